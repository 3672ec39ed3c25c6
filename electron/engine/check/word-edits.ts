/** What corrections of single words have in common. */
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Change, Grammar } from '../mistakes/word-kind.ts';
import type { Reader } from '../reader/reader.ts';
import type { Tree } from '../syntax/tree.ts';
import type { WordEdit } from '../text/edit.ts';
import { isAdded } from '../text/token.ts';
import type { Signals } from './correction.ts';

export interface WordContext extends Grammar {
  reader: Reader;
  sides: KnownSides;
}

/** Edits that mend one mistake, as one source rates them in log-odds. */
export interface Scored {
  edits: WordEdit[];
  score: number;
  signals: Signals;
}

export const logOdds = (probability: number) => Math.log(probability / (1 - probability + 1e-9));

/** The edit that a teacher would speak of. */
export const mainOf = (edits: WordEdit[]) => edits.find(({ type }) => type === 'replace') ?? edits[0];

/** Where in `after` the word that was at `at` has gone, or else the next that is still there. */
export function placeOf(before: Tree, at: number, after: Tree): number {
  const kept = before.slice(at).find((word) => !isAdded(word) && after.some(({ start }) => start === word.start));
  return kept ? after.findIndex(({ start }) => start === kept.start) : after.length;
}

export function changeOf(edit: WordEdit, before: Tree, after: Tree): Change {
  const place = placeOf(before, edit.at, after);
  if (edit.type === 'delete') return { wrong: before[edit.at], before, after };
  const isThere = after[place]?.start === before[edit.at]?.start && edit.type === 'replace';
  // A word that has fused with the one before it is found there.
  return {
    wrong: edit.type === 'replace' ? before[edit.at] : undefined,
    right: after[isThere ? place : Math.max(0, place - 1)],
    before,
    after,
  };
}
