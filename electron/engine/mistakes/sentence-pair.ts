/** A sentence as a learner wrote it, or might have, beside the correct one; and what should become of each word. */
import type { Language } from '../languages/language.ts';
import type { Tree } from '../syntax/tree.ts';
import { aligned, spellingOf } from '../text/align.ts';
import { isCapitalised } from '../text/letters.ts';
import { isPunctuation, type Token } from '../text/token.ts';

export interface SentencePair {
  wrong: readonly Token[];
  right: readonly Token[];
  /** For each word of `wrong`, its position in `right`. */
  places: (number | undefined)[];
  /** Words of `wrong` that differ only because of a neighbour, and come right when that does. */
  respelt?: ReadonlySet<number>;
  syntax?: Syntax;
  /** Whether `right` is a model of order, and free of mistakes. */
  isExemplary: boolean;
  /** Its order is not taught, though its words are. */
  hasDoubtfulOrder?: boolean;
}

export interface Syntax {
  /** Over the words of `wrong`. */
  tree: Tree;
  weight: number;
  hasFeatures: boolean;
}

export const pairOf = (wrong: readonly Token[], right: readonly Token[]): SentencePair => ({
  wrong,
  right,
  places: aligned(wrong, right),
  isExemplary: true,
});

export interface Target {
  isExtra: boolean;
  replacement?: Token;
  /** Of several words that are missing before it, the last. The others are found when the sentence is read again. */
  missing?: Token;
}

/** For each word, and then for the end of the sentence. Punctuation is never edited. */
export function targetsOf({ wrong, right, places, respelt }: SentencePair, { spelling }: Language): Target[] {
  const present = new Set(places);
  const opensSentence = (tokens: readonly Token[], at: number) =>
    at === 0 || /^[^\p{L}\p{N},]/u.test(tokens[at - 1].form);
  const missingBefore = (place: number) => {
    const before = right.findLastIndex((token, at) => at < place && (present.has(at) || !isPunctuation(token)));
    return present.has(before) ? undefined : right[before];
  };
  const targets = wrong.map((token, at): Target => {
    const place = places[at];
    if (place === undefined) return { isExtra: !isPunctuation(token) };
    const hasWrongCapital =
      spelling?.nounCapitals &&
      isCapitalised(token.form) !== isCapitalised(right[place].form) &&
      !opensSentence(wrong, at) &&
      !opensSentence(right, place);
    const differs = spellingOf(token) !== spellingOf(right[place]) && !respelt?.has(at);
    return {
      isExtra: false,
      replacement: differs || hasWrongCapital ? right[place] : undefined,
      missing: missingBefore(place),
    };
  });
  return [...targets, { isExtra: false, missing: missingBefore(right.length) }];
}

/** The positions of `wrong` in their true order. A word too many stays behind the one that it follows. */
export function trueOrderOf({ places }: SentencePair): number[] {
  let last = -1;
  const ranks = places.map((place) => (last = place ?? last + 1 / (places.length + 1)));
  return [...places.keys()].sort((a, b) => ranks[a] - ranks[b]);
}
