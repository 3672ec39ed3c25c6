import type { Swap } from './swap.ts';
import type { Span, Tree } from '../syntax/tree.ts';
import { plain } from './letters.ts';
import { isAdded, type Token } from './token.ts';

export interface DrawnWord {
  form: string;
  gap: string;
  /** It has moved, or has another form. */
  isMarked: boolean;
  /** It is what the marked word agrees with. */
  isCue?: true;
}

/** One sentence in two orders, to be drawn with a line from each word to its other place. */
export interface Crossing {
  before: DrawnWord[];
  after: DrawnWord[];
  /** For each word of `before`, its position in `after`, or -1 if it is not there. */
  links: number[];
}

/** The stretch that a reader would say has moved: the one that holds `word`, or else the shorter. */
export function movedStretch({ from, middle, to }: Swap, word?: number): Span {
  const isFirst = word === undefined ? middle - from <= to - middle : word < middle;
  return isFirst ? { from, to: middle } : { from: middle, to };
}

export const crossingOf = (before: Tree, after: Tree, { from, to }: Span) =>
  crossingBetween(before, after, { moved: before.slice(from, to) });

/** Two versions of a sentence, whose words are known by where they were typed. */
export function crossingBetween(
  before: readonly Token[],
  after: readonly Token[],
  { cue, moved = [] }: { cue?: Token; moved?: readonly Token[] } = {},
): Crossing {
  const isOne = (a: Token, b: Token) => a === b || (a.start === b.start && !isAdded(a));
  const drawn = (words: readonly Token[], others: readonly Token[]) =>
    words.map((word, position) => {
      const other = others.find((each) => isOne(word, each));
      // A capital that a word owes to its place is no change of its own.
      const isInPlace = position > 0 && other !== others[0];
      const isChanged = !other || (isInPlace ? other.form !== word.form : plain(other.form) !== plain(word.form));
      return {
        form: word.form,
        gap: position === 0 ? '' : word.gap,
        isMarked: moved.length > 0 ? moved.some((each) => isOne(word, each)) : isChanged,
        ...(cue && isOne(word, cue) && { isCue: true as const }),
      };
    });
  const links = before.map((word) => after.findIndex((other) => isOne(word, other)));
  return { before: drawn(before, after), after: drawn(after, before), links };
}

/** Whether it is about the places of words, rather than their forms. */
export const moves = ({ links }: Crossing) => links.filter((to) => to >= 0).some((to, at, kept) => to < kept[at - 1]);

export const flipped = ({ before, after, links }: Crossing): Crossing => ({
  before: after,
  after: before,
  links: after.map((_, position) => links.indexOf(position)),
});
