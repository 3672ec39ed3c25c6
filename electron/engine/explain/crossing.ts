import { positionAfter, type Swap } from '../mistakes/order/swap.ts';
import type { Span, Tree } from '../syntax/tree.ts';
import type { Token } from '../text/token.ts';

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
  /** For each word of `before`, its position in `after`. */
  links: number[];
}

/** The stretch that a reader would say has moved: the one that holds `word`, or else the shorter. */
export function movedStretch({ from, middle, to }: Swap, word?: number): Span {
  const isFirst = word === undefined ? middle - from <= to - middle : word < middle;
  return isFirst ? { from, to: middle } : { from: middle, to };
}

export function crossingOf(before: Tree, after: Tree, swap: Swap, moved: Span): Crossing {
  const links = before.map((_, position) => positionAfter(swap, position));
  const isMoved = (position: number) => position >= moved.from && position < moved.to;
  return {
    before: before.map(({ form, gap }, position) => ({
      form,
      gap: position === 0 ? '' : gap,
      isMarked: isMoved(position),
    })),
    after: after.map(({ form, gap }, position) => ({
      form,
      gap: position === 0 ? '' : gap,
      isMarked: isMoved(links.indexOf(position)),
    })),
    links,
  };
}

type Written = readonly Pick<Token, 'form' | 'gap'>[];

/** Two versions of a sentence in which no word changes place. */
export function inPlace(before: Written, after: Written, cue?: number): Crossing {
  const drawn = (words: Written) =>
    words.map(({ form, gap }, position) => ({
      form,
      gap: position === 0 ? '' : gap,
      isMarked: before[position].form !== after[position].form,
      ...(position === cue && { isCue: true as const }),
    }));
  return { before: drawn(before), after: drawn(after), links: [...before.keys()] };
}

/** Whether it is about the places of words, rather than their forms. */
export const moves = ({ links }: Crossing) => links.some((to, from) => to !== from);

export const flipped = ({ before, after, links }: Crossing): Crossing => ({
  before: after,
  after: before,
  links: after.map((_, position) => links.indexOf(position)),
});
