import { bucketOf } from './hash.ts';

/** Finds the words of Chinese and Japanese: a linear model weighs, at each gap between characters, what stands near. */
export interface Segmenter {
  /** One weight for each hashed feature; a positive sum is a word boundary. */
  weights: ArrayLike<number>;
  /** Maps traditional characters to the simplified ones that the model has seen. */
  simplify: (text: string) => string;
}

export const SEGMENTER_SIZE = 2 ** 18;

const dictionary = new Intl.Segmenter('und', { granularity: 'word' });

const scriptOf = (character: string) =>
  /\p{sc=Hiragana}/u.test(character) ? 'h' : /\p{sc=Han}/u.test(character) ? 'k' : character === ' ' ? ' ' : 'a';

/** For each gap in a run of characters, its offset and the indices of its features. */
export function gapsIn(run: string, simplify: Segmenter['simplify']): { offset: number; features: number[] }[] {
  const typed = run.match(/\P{M}\p{M}*/gu) ?? [];
  const characters = typed.map((character) => simplify(character.normalize('NFC')));
  const padded = [' ', ' ', ' ', ...characters, ' ', ' ', ' '];
  const scripts = padded.map(scriptOf);

  // The platform's dictionary knows far more words than a treebank does, but cuts by other rules: it is one more feature.
  const entries: { entry: string; at: number }[] = [];
  for (const { segment: entry } of dictionary.segment(characters.join('')))
    Array.from(entry).forEach((_, at) => entries.push({ entry, at }));

  let offset = 0;
  return typed.slice(1).map((_, previous) => {
    offset += typed[previous].length;
    const near = (from: number, to: number, of = padded) => of.slice(previous + 4 + from, previous + 4 + to).join('');
    const [before, after] = [entries[previous], entries[previous + 1]];
    const verdict = `${after.at}${before.entry.length}${after.entry.length}`;
    const isCut = String(after.at === 0);
    // prettier-ignore
    const features = [
      near(-2, -1), near(-1, 0), near(0, 1), near(1, 2),
      near(-3, -1), near(-2, 0), near(-1, 1), near(0, 2), near(1, 3),
      near(-3, 0), near(-2, 1), near(-1, 2), near(0, 3),
      near(-1, 1, scripts), near(-2, 2, scripts), near(-1, 0) + near(0, 1, scripts), near(-1, 0, scripts) + near(0, 1),
      isCut, verdict, verdict + near(-1, 1, scripts), verdict + near(-1, 0), verdict + near(0, 1),
      isCut + near(-1, 0), isCut + near(0, 1), `${before.at}${before.entry}`, `${after.at}${after.entry}`,
    ];
    return { offset, features: features.map((feature, kind) => bucketOf(kind, feature, SEGMENTER_SIZE)) };
  });
}

/** The offsets inside `run` at which a word begins. */
export const segment = (run: string, { weights, simplify }: Segmenter) =>
  gapsIn(run, simplify)
    .filter(({ features }) => features.reduce((sum, feature) => sum + weights[feature], 0) > 0)
    .map(({ offset }) => offset);
