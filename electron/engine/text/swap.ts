import { isPunctuation, type Token } from './token.ts';

/** Every move is two neighbouring stretches changing places: `from`…`middle` and `middle`…`to`. */
export interface Swap {
  from: number;
  middle: number;
  to: number;
}

/** The swap that puts things back. */
export const undone = ({ from, middle, to }: Swap): Swap => ({ from, middle: from + to - middle, to });

/** Where the word at `position` stands after the swap. */
export function positionAfter({ from, middle, to }: Swap, position: number): number {
  if (position < from || position >= to) return position;
  return position < middle ? position + to - middle : position - middle + from;
}

const isInnerHyphen = (tokens: readonly Token[], at: number) => tokens[at]?.form === '-' && tokens[at].gap === '';

/** Punctuation stays where it is: a swap may carry a comma or a hyphen only inside one of its stretches. */
export function respectsPunctuation(tokens: readonly Token[], { from, middle, to }: Swap): boolean {
  if (isInnerHyphen(tokens, from - 1) || isInnerHyphen(tokens, to)) return false;
  for (let at = from; at < to; at++) {
    if (!isPunctuation(tokens[at])) continue;
    const isAtEdge = at === from || at === middle - 1 || at === middle || at === to - 1;
    if (isAtEdge || !/^[-,、，]$/.test(tokens[at].form)) return false;
  }
  return true;
}
