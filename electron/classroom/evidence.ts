/** What a teacher has confirmed in a class's essays, for the pair's model to learn from. */
import type { Analysis } from '../engine/predict/analysis.ts';
import type { Corrected } from '../engine/predict/ranker/examples.ts';
import { Tally } from '../engine/tally.ts';
import { corrects, isMistake, isWithin, marksOf, withCorrections, type Mark, type Review } from './marks.ts';

export interface ClassEvidence {
  essays: number;
  /** How many mistakes were confirmed, by construction. */
  made: Record<string, number>;
  sentences: Corrected[];
}

interface Essay {
  analysis: Analysis;
  review: Review;
  isReviewed: boolean;
}

/** The newest are kept. Training takes about a second for each hundred. */
const MOST_SENTENCES = 2000;

function confirmedIn({ analysis, review, isReviewed }: Essay) {
  const marks = marksOf(analysis, review).filter(isMistake);
  // To mark an essay as reviewed is to accept the findings that stand in it.
  const isConfirmed = ({ status }: Mark) => isReviewed || status !== 'open';
  const sentences = analysis.sentences.flatMap((extent) => {
    const own = marks.filter((mark) => isWithin(mark, extent) && corrects(mark));
    if (!isReviewed && !own.some(isConfirmed)) return [];
    const mended = (chosen: Mark[]) =>
      withCorrections(analysis.text.slice(extent.start, extent.end), extent.start, chosen);
    return { written: mended(own.filter((mark) => !isConfirmed(mark))), right: mended(own) };
  });
  return {
    sentences,
    constructions: marks.filter(isConfirmed).flatMap(({ construction, also }) => [construction, ...also]),
  };
}

/** `essays` are newest first. */
export function evidenceIn(essays: Essay[]): ClassEvidence {
  let count = 0;
  const used = essays
    .map(confirmedIn)
    .filter(({ sentences, constructions }) => sentences.length + constructions.length > 0)
    .filter(({ sentences }) => (count += sentences.length) - sentences.length < MOST_SENTENCES);
  return {
    essays: used.length,
    made: Object.fromEntries(Tally.of(used.flatMap(({ constructions }) => constructions))),
    sentences: used.flatMap(({ sentences }) => sentences).slice(0, MOST_SENTENCES),
  };
}
