/** How much of a sentence a listener must hold at once: a link stays open from its first word until its second. */
import { ROOT, type Tree } from '../../syntax/tree.ts';
import { isPunctuation } from '../../text/token.ts';

export interface MemoryLoad {
  /** Punctuation is left out. */
  words: { form: string; open: number }[];
  /** The most links that are open at once. */
  peak: number;
  /** In words. */
  meanLength: number;
  longest: number;
}

export function memoryLoadOf(tree: Tree): MemoryLoad {
  const kept = tree.filter((word) => !isPunctuation(word) && word.form !== '');
  const places = new Map(kept.map((word, place) => [word, place]));
  const links = kept.flatMap(({ head }, place) => {
    const other = head === ROOT ? undefined : places.get(tree[head]);
    return other === undefined ? [] : { from: Math.min(place, other), to: Math.max(place, other) };
  });
  const words = kept.map(({ form }, place) => ({
    form,
    open: links.filter(({ from, to }) => from <= place && place < to).length,
  }));
  const lengths = links.map(({ from, to }) => to - from);
  return {
    words,
    peak: Math.max(0, ...words.map(({ open }) => open)),
    meanLength: lengths.reduce((sum, length) => sum + length, 0) / (lengths.length || 1),
    longest: Math.max(0, ...lengths),
  };
}

/** One number to sort by: the links that are open after a word, on average. */
export function loadOf(tree: Tree): number {
  const { words } = memoryLoadOf(tree);
  return Math.round((10 * words.reduce((sum, { open }) => sum + open, 0)) / (words.length || 1)) / 10;
}
