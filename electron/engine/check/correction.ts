import type { Advice } from '../mistakes/word-kind.ts';
import type { Kind } from '../mistakes/kinds.ts';
import type { Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Edit } from '../text/edit.ts';
import { plain } from '../text/letters.ts';
import type { Token } from '../text/token.ts';

/** Named numbers that speak for a correction, or against it; or their weights. */
export type Signals = Partial<Record<string, number>>;

/** The edits that mended one mistake. */
export interface Correction {
  kind: Kind;
  edits: Edit[];
  wrong: Tree;
  right: Tree;
  /** What it is known by in other sentences: the same correction of the same words has the same key. */
  key: string;
  /** What its result says for it. A listed spelling or phrase needs none. */
  signals?: Signals;
  /** `moved` are the words that a teacher would say have changed place. */
  explain(): Advice & { moved?: readonly Token[] };
}

export const correctionKey = (kind: Kind, words: readonly (Pick<Token, 'form'> | undefined)[]) =>
  [kind, ...words.map((word) => plain(word?.form ?? ''))].join(' ');

/** Edits that are worth trying on a sentence. */
export interface Proposal {
  edits: Edit[];
  /** By how much it passes its threshold, in log-odds. The surest is tried first. */
  margin: number;
  /** Sees the edits made, and how the result reads. Gives nothing if that is no better. */
  judge(wrong: Tree, right: Tree, result: Reading): Correction | undefined;
}
