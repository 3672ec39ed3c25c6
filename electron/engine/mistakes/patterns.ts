/** Reads the notation of languages/pitfalls.ts. */
import { TAGS } from '../text/tags.ts';
import { remembered } from '../text/remembered.ts';

/** One side of a slot: the words that may stand there, and what must be true of them. */
export interface Term {
  options: string[];
  qualifiers: string[];
}

export type Side = 'wrong' | 'right';

/** A place in a pattern. A word that is missing on one side has no term there. */
export interface Slot extends Partial<Record<Side, Term>> {
  isEdited: boolean;
  isNegated: boolean;
}

/** Groups of slots that stand side by side. */
export type Pattern = Slot[][];

export const START = '^';

function termOf(text: string): Term | undefined {
  const [options, ...qualifiers] = text.split('/');
  return text === '' ? undefined : { options: options.split('|'), qualifiers };
}

function slotOf(text: string): Slot {
  const isNegated = /^!./.test(text);
  const sides = text.slice(Number(isNegated)).split('>');
  const [wrong, right] = [sides[0], sides.at(-1) ?? ''].map(termOf);
  // The reader gives a wrong word the relation that the right one would have.
  if (wrong && right && sides.length > 1)
    wrong.qualifiers.push(...right.qualifiers.filter((each) => /^[a-z]/.test(each)));
  return { wrong, right, isEdited: sides.length > 1, isNegated };
}

export const patternOf = remembered((text): Pattern =>
  text.split(' ... ').map((group) => group.split(' ').map(slotOf)),
);

export const isTag = (option: string) => (TAGS as readonly string[]).includes(option);
export const isLiteral = (option: string) => !/^[~*@_^]/.test(option) && !isTag(option);
