import type { Tag } from './tags.ts';

export interface Token {
  form: string;
  /** The white space before it. */
  gap: string;
  /** Where it stood in the untouched input, in UTF-16 code units. A word keeps these when it moves. */
  start: number;
  end: number;
  /** A class that the user has given it, and the word that the reader is shown in its place. */
  given?: { tag: Tag; standIn: string };
}

/** The `start` and `end` of a word that an edit has added. */
export const ADDED = { start: -1, end: -1 };
export const isAdded = ({ start }: Token) => start === ADDED.start;

export const textOf = (tokens: readonly Pick<Token, 'form' | 'gap'>[]) =>
  tokens.map(({ form, gap }, position) => (position === 0 ? form : gap + form)).join('');

export const isPunctuation = ({ form }: Pick<Token, 'form'>) => /^\p{P}+$/u.test(form);

/** Where a sentence lies in the input. */
export const extentOf = (tokens: readonly Token[]) => ({ start: tokens[0].start, end: tokens[tokens.length - 1].end });
