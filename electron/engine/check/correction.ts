import type { Advice } from '../mistakes/word-kind.ts';
import type { Kind } from '../mistakes/kinds.ts';
import type { Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Edit } from '../text/edit.ts';
import { plain } from '../text/letters.ts';
import type { Token } from '../text/token.ts';

/** The edits that mended one mistake. */
export interface Correction {
  kind: Kind;
  edits: Edit[];
  wrong: Tree;
  right: Tree;
  /** What it is known by in other sentences: the same correction of the same words has the same key. */
  key: string;
  /** In log-odds, as it was held against its threshold. A listed spelling or phrase has none. */
  score?: number;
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

/** In log-odds: what a move, and an edit to a word, must score. */
export type Thresholds = Record<'move' | 'word', number>;

/**
 * Flagging a correct sentence is worse than missing a wrong one, so a sentence's first finding needs more than those
 * that follow it. `npm run calibrate` fits both for each language.
 */
export type Calibration = Record<'first' | 'further', Thresholds>;
