/** Where two languages differ in something other than order. */
import { WORD_EXAMPLES } from '../../../resources/word-examples.ts';
import { gapOn, markingOf, type Marking } from '../languages/marking.ts';
import type { TransferModel } from '../mistakes/order/transfer.ts';
import { PREDICTED_KINDS, type Predictor } from '../predict/mistakes.ts';
import { madeIn } from '../predict/ranker/made.ts';
import { withMistake } from '../predict/ranker/occasion.ts';
import { crossingBetween } from '../text/crossing.ts';
import { textOf } from '../text/token.ts';
import type { WordTopic } from '../mistakes/topics.ts';
import type { Example } from './examples.ts';

/** The count that says most about a topic. Prepositions, expressions and the like differ between any two languages. */
const POINTS: Partial<Record<WordTopic, keyof Marking>> = {
  article: 'articles',
  pronoun: 'subjects',
  'determiner-agreement': 'genders',
  'adjective-agreement': 'genders',
  'noun-number': 'plurals',
  case: 'cases',
};
/** Where two languages are alike on these points, the topic's habit carries over. */
const DECISIVE: (keyof Marking)[] = ['articles', 'genders', 'plurals', 'cases'];
/** Smaller gaps come from genre as easily as from grammar. */
const LEAST_GAP = 0.25;

/** How often each language marks something. */
export interface Shares {
  point: keyof Marking;
  native: number;
  target: number;
}

export const wordTopicsOf = (code: string) => Object.keys(WORD_EXAMPLES[code] ?? {}) as WordTopic[];

export function differenceOn(topic: WordTopic, sides: TransferModel): { differs: boolean; shares?: Shares } {
  const point = POINTS[topic];
  const [native, target] = [sides.native, sides.target].map((side) => point && markingOf(side, point));
  if (!point || native === undefined || target === undefined) return { differs: true };
  const gap = gapOn(point, sides);
  const isFar = gap >= LEAST_GAP || (gap <= -LEAST_GAP && /^(articles|subjects)$/.test(point));
  // A target that has none of what is counted, as English has no gender, has the topic for another reason.
  if (target === 0) return { differs: true };
  return { differs: isFar || !DECISIVE.includes(point), shares: { point, native, target } };
}

/** For each topic, the example whose mistake this pair invites most. */
export async function wordExamplesFor(predictor: Predictor): Promise<Partial<Record<WordTopic, Example>>> {
  const { language, reader, ranker, pitfalls, sides } = predictor;
  const phrases = pitfalls.phrases
    .filter(([, , natives]) => natives.split(' ').includes(sides.native.code))
    .slice(0, 2)
    .map(([, , , wrong, right]) => [right, wrong]);
  const entries = wordTopicsOf(language.code).map(async (topic) => {
    const written = topic === 'phrase' && phrases.length > 0 ? phrases : (WORD_EXAMPLES[language.code]?.[topic] ?? []);
    const readings = await reader.read(written.map(([right]) => reader.tokenize(right)));
    const invited = readings.flatMap((reading, index) => {
      const [right, wrong] = written[index];
      const wasMade = madeIn(reader.tokenize(wrong), reading.tokens);
      return ranker
        .occasionsIn(reading, predictor, PREDICTED_KINDS)
        .filter(({ edits }) => edits.every(wasMade))
        .map((occasion) => {
          const result = withMistake(reading.tree, occasion, language);
          const crossing = textOf(result) === wrong ? crossingBetween(reading.tree, result) : undefined;
          return { example: { right, wrong, crossing }, score: ranker.scoreOf(occasion) };
        });
    });
    const [[right, wrong]] = written;
    return [topic, invited.sort((a, b) => b.score - a.score).at(0)?.example ?? { right, wrong }] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
