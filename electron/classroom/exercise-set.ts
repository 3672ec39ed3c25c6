/** Turns right sentences and their mistakes into exercises that have one answer each. */
import type { Explanation } from '../engine/mistakes/explanation.ts';
import { Random } from '../engine/random.ts';
import { kindOf } from './categories.ts';

export const EXERCISE_KINDS = ['choose', 'order', 'find'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

/** A sentence that is known to be right, and one mistake to practise with it. */
export interface Drill extends Pick<Explanation, 'title' | 'message' | 'rule'> {
  construction: string;
  right: string;
  /** The first is the one that is practised; the others make the same mistake in another way. */
  wrong: string[];
}

export interface Exercise extends Drill {
  kind: ExerciseKind;
  /** Other answers that the teacher accepts. */
  alsoRight: string[];
  /** Shuffles its options. */
  seed: number;
}

/** A sentence in three parts. Those around the middle keep their spaces. */
export interface Frame {
  before: string;
  words: string[];
  after: string;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const [FEWEST_TILES, MOST_TILES] = [3, 6];

export const spaceIn = (sentence: string) => (UNSPACED.test(sentence) ? '' : ' ');
export const isWord = (piece: string) => /[\p{L}\p{N}]/u.test(piece);

/** Words, each with what is tied to it by an apostrophe or a hyphen, and whatever stands between them. */
export const piecesIn = (sentence: string): string[] =>
  UNSPACED.test(sentence)
    ? Array.from(segmenter.segment(sentence), ({ segment }) => segment)
    : (sentence.match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*|[^]/gu) ?? []);

/** The pieces of `sentence` that `other` does not have at its start or end. Where words are missing, their neighbours. */
export function differenceOf(sentence: string, other: string): { pieces: string[]; from: number; to: number } {
  const [pieces, others] = [piecesIn(sentence), piecesIn(other)];
  const room = Math.min(pieces.length, others.length);
  const same = (a = '', b = '') => a.toLowerCase() === b.toLowerCase();
  let [head, tail] = [0, 0];
  while (head < room && same(pieces[head], others[head])) head++;
  while (head + tail < room && same(pieces.at(-1 - tail), others.at(-1 - tail))) tail++;
  const words = [...pieces.keys()].filter((at) => isWord(pieces[at]));
  const changed = words.filter((at) => at >= head && at < pieces.length - tail);
  const around = [words.findLast((at) => at < head), words.find((at) => at >= head)].filter((at) => at !== undefined);
  const meant = changed.length > 0 ? changed : around;
  return { pieces, from: meant.at(0) ?? 0, to: (meant.at(-1) ?? -1) + 1 };
}

const frameOf = (pieces: string[], from: number, to: number): Frame => ({
  before: pieces.slice(0, from).join(''),
  words: pieces.slice(from, to),
  after: pieces.slice(to).join(''),
});

/** Sets off the part of `sentence` that differs from `other`. */
export function changedPart(sentence: string, other: string): Frame {
  const { pieces, from, to } = differenceOf(sentence, other);
  return frameOf(pieces, from, to);
}

/**
 * Only the words around the mistake are loose, and the rest of the sentence is given: all the words of a long sentence
 * can be put into several right orders, and Calque could not tell those from the wrong ones.
 */
export function tilesOf({ right, wrong }: Drill): Frame | undefined {
  const difference = differenceOf(right, wrong[0]);
  const { pieces } = difference;
  let { from, to } = difference;
  const step = spaceIn(right).length + 1;
  const loose = () => pieces.slice(from, to).filter((piece) => piece !== ' ');
  const joins = (at: number, gap: number) => isWord(pieces[at] ?? '') && (step === 1 || pieces[gap] === ' ');
  while (loose().length < FEWEST_TILES) {
    if (joins(from - step, from - 1)) from -= step;
    else if (joins(to + step - 1, to)) to += step;
    else return undefined;
  }
  const words = loose();
  return words.length <= MOST_TILES && words.every(isWord) && new Set(words).size > 1
    ? { ...frameOf(pieces, from, to), words }
    : undefined;
}

export const sentenceIn = ({ before, after }: Frame, words: string[], space: string) =>
  before + words.join(space) + after;

/** “Il ouvrent” could become “Ils ouvrent” as well as “Il ouvre”, so such an exercise says which words to change. */
export const pointsAtMistake = ({ construction }: Drill) => !['order', 'spelling'].includes(kindOf(construction));

const compared = (sentence: string) =>
  sentence
    .normalize('NFC')
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/ (?=[.,])/g, '')
    .trim();

export const accepts = ({ right, alsoRight }: Exercise, answer: string) =>
  [right, ...alsoRight].some((sentence) => compared(sentence) === compared(answer));

/** Shuffled: the sentences to choose from, or the words to put in order, which are never left in it. */
export function optionsOf(exercise: Exercise): string[] {
  const random = new Random(exercise.seed);
  if (exercise.kind === 'choose') return random.shuffled([exercise.right, ...exercise.wrong]);
  const tiles = tilesOf(exercise)?.words ?? [];
  const options = random.shuffled(tiles);
  return options.join() === tiles.join() ? [...options.slice(1), ...options.slice(0, 1)] : options;
}

/** Whether an exercise can be set as it stands. */
export const isWorkable = (exercise: Exercise) =>
  exercise.right.trim() !== '' &&
  exercise.wrong.length > 0 &&
  new Set(exercise.wrong).size === exercise.wrong.length &&
  exercise.wrong.every((sentence) => !accepts(exercise, sentence)) &&
  (exercise.kind !== 'order' || tilesOf(exercise) !== undefined);

/** Deals the drills out over the kinds. A sentence is used once, so that none gives away the answer to another. */
export function exerciseSet(
  drills: Drill[],
  kinds: readonly ExerciseKind[],
  count: number,
  random: Random,
): Exercise[] {
  const exercises: Exercise[] = [];
  const timesUsed = ({ kind }: Exercise) => exercises.filter((other) => other.kind === kind).length;
  for (const drill of drills) {
    if (exercises.length === count) break;
    if (exercises.some(({ right }) => right === drill.right)) continue;
    const fitting = kinds
      .filter((kind) => kind !== 'order' || kindOf(drill.construction) === 'order')
      .map((kind) => ({ ...drill, kind, alsoRight: [], seed: random.below(2 ** 31) }))
      .filter(isWorkable)
      // Only a mistake of order can be put in order, so that kind has first pick.
      .sort((a, b) => timesUsed(a) - timesUsed(b) || +(b.kind === 'order') - +(a.kind === 'order'));
    exercises.push(...fitting.slice(0, 1));
  }
  return exercises;
}
