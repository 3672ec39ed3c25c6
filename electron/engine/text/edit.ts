import type { Swap } from './swap.ts';

/** A change to a sentence, by the positions of its words. A `form` may be several words. */
export type Edit =
  | ({ type: 'move' } & Swap)
  | { type: 'replace'; at: number; form: string }
  /** Before the word at `at`. */
  | { type: 'insert'; at: number; form: string }
  | { type: 'delete'; at: number };

export type WordEdit = Exclude<Edit, { type: 'move' }>;

export const move = ({ from, middle, to }: Swap): Edit => ({ type: 'move', from, middle, to });
export const replace = (at: number, form: string): WordEdit => ({ type: 'replace', at, form });
export const insert = (at: number, form: string): WordEdit => ({ type: 'insert', at, form });
export const remove = (at: number): WordEdit => ({ type: 'delete', at });

/** The positions that an edit is about. That of an insertion is the word after it. */
export const spanOf = (edit: Edit) => (edit.type === 'move' ? edit : { from: edit.at, to: edit.at + 1 });
