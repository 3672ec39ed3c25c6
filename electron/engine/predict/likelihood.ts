import type { Kind } from '../mistakes/kinds.ts';

/** A mistake that is made on 3% of its occasions has a likelihood of 0.25, and counts as likely. */
export const likelihoodOf = (probability: number) => probability / (probability + 0.09);

/** How often learners go wrong depends on their level, so people are told only "likely" or "possible". */
export const isLikely = ({ likelihood }: { likelihood: number }) => likelihood >= 0.25;

/** What people are shown: word order first, and a construction only once. Release 0.1.0 saved mistakes of order, with no kind. */
export function cardsOf<Predicted extends { kind?: Kind; construction: string }>(mistakes: Predicted[]): Predicted[] {
  const isOfWords = ({ kind = 'order' }: Predicted) => Number(kind !== 'order');
  const byConstruction = Map.groupBy(mistakes, ({ construction }) => construction);
  return Array.from(byConstruction.values(), ([likeliest]) => likeliest).sort((a, b) => isOfWords(a) - isOfWords(b));
}
