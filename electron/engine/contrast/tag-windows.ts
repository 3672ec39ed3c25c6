import type { Language } from '../languages/language.ts';
import { phrasesOf } from '../mistakes/order/phrases.ts';
import type { Role } from '../mistakes/order/terms.ts';
import type { Tree } from '../syntax/tree.ts';
import { TAGS, type Tag } from '../text/tags.ts';

/** The word classes that get a vector: all but interjections, symbols and the unclassifiable. */
export const VECTOR_TAGS = TAGS.slice(0, 14);

/** A corpus's tags are kept as runs of this many, laid end to end in one array of indices into `VECTOR_TAGS`. */
export const WINDOW = 10;
const MOST_WINDOWS = 12_000;

/** Treebanks file these under different classes, which would pass for a difference between languages. */
const CLASS_OF_ROLE: Partial<Record<Role, Tag>> = {
  negation: 'PART',
  'negative-particle': 'PART',
  possessive: 'DET',
  demonstrative: 'DET',
};

export function tagsOf(tree: Tree, language: Language): number[] {
  const tags = tree.map((word) => language.restate?.(word, tree)?.tag ?? word.tag);
  for (const { units } of phrasesOf(tree, language))
    for (const { role, word } of units) tags[word] = CLASS_OF_ROLE[role] ?? tags[word];
  return tags.map((tag) => VECTOR_TAGS.indexOf(tag)).filter((index) => index >= 0);
}

/** Cuts running tags into windows, and keeps an even sample of them. */
export function windowsOf(tags: readonly number[]): Uint8Array[] {
  const available = Math.floor(tags.length / WINDOW);
  const count = Math.min(available, MOST_WINDOWS);
  return Array.from({ length: count }, (_, window) => {
    const start = Math.floor((window * available) / count) * WINDOW;
    return Uint8Array.from(tags.slice(start, start + WINDOW));
  });
}

export const joined = (windows: Uint8Array[]) => Uint8Array.from(windows.flatMap((window) => [...window]));

/** How often each run of `length` tags occurs, in a thousand. The keys are tag names with spaces between. */
export function sequenceRates(windows: Uint8Array, length: number): Map<string, number> {
  const counts = new Float64Array(VECTOR_TAGS.length ** length);
  const codeAt = (start: number) =>
    windows.subarray(start, start + length).reduce((code, tag) => code * VECTOR_TAGS.length + tag, 0);
  for (let start = 0; start < windows.length; start++) if ((start % WINDOW) + length <= WINDOW) counts[codeAt(start)]++;
  const total = counts.reduce((sum, count) => sum + count);
  const nameOf = (code: number) =>
    Array.from(
      code.toString(VECTOR_TAGS.length).padStart(length, '0'),
      (digit) => VECTOR_TAGS[parseInt(digit, VECTOR_TAGS.length)],
    ).join(' ');
  return new Map(Array.from(counts, (count, code) => [nameOf(code), (1000 * count) / total]));
}
