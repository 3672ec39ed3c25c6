/** Where the sentences of exercises come from. */
import { cardsOf } from '../engine/predict/likelihood.ts';
import { plain } from '../engine/text/letters.ts';
import { constructionTitle, kindOf, ruleForMistake } from './categories.ts';
import { changedPart, type Drill } from './exercise-set.ts';
import type { Material } from './exercises.ts';
import { corrects, isMistake, isWithin, withCorrections, type Mark } from './marks.ts';

const LONGEST_SENTENCE = 160;

/** A drill for each construction that the sentence can be got wrong in: those of order, then the most realistic. */
export const drillsFrom = ({ right, mistakes }: Material): Drill[] =>
  cardsOf(mistakes).map(({ construction, title, message }) => ({
    construction,
    title,
    message,
    right,
    wrong: mistakes.flatMap((other) => (other.construction === construction ? other.text : [])).slice(0, 2),
  }));

/** A reviewed essay's own sentence, with this one mistake left in it. */
export function ownDrill(mark: Mark, marks: Mark[], target: string): Drill | undefined {
  if (!corrects(mark) || !mark.isAllCorrected || mark.corrected.length > LONGEST_SENTENCE) return undefined;
  const start = mark.start - mark.offset;
  const sentence = { start, end: start + mark.sentence.length };
  const others = marks.filter((other) => other !== mark && corrects(other) && isWithin(other, sentence));
  return {
    construction: mark.construction,
    title: constructionTitle(mark.construction, target),
    // The teacher's comment was for one learner, and a worksheet is for all.
    message: ruleForMistake(mark.construction, target),
    right: mark.corrected,
    wrong: [withCorrections(mark.sentence, start, others)],
  };
}

/** Of drills on known-good sentences, those for the same mistake; first any that get the very same words wrong. */
export function standInsFor(mark: Mark, known: Drill[]): Drill[] {
  if (!isMistake(mark)) return [];
  const hasSameWords = ({ right, wrong }: Drill) =>
    plain(changedPart(wrong[0], right).words.join('')) === plain(mark.written);
  // A teacher's “word order” does not say which construction it was.
  const isAlike = ({ construction }: Drill) =>
    construction === mark.construction ? construction !== 'other' : mark.also.includes(construction);
  return known
    .filter((drill) => isAlike(drill) || (kindOf(drill.construction) === mark.kind && hasSameWords(drill)))
    .sort((a, b) => +hasSameWords(b) - +hasSameWords(a));
}
