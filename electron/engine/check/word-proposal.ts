/** A correction of single words holds if the reader likes the words that it leaves. Its kind is seen from the result. */
import { agreesBySense } from '../mistakes/agreement.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Change, Grammar } from '../mistakes/word-kind.ts';
import { kindOf, WORD_KINDS } from '../mistakes/word-kinds.ts';
import type { Reader } from '../reader/reader.ts';
import type { Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import type { WordEdit } from '../text/edit.ts';
import { isAdded } from '../text/token.ts';
import { correctionKey, type Proposal } from './correction.ts';

export interface WordContext extends Grammar {
  reader: Reader;
  sides: KnownSides;
}

/** Edits that mend one mistake, and the log-odds that they are right. */
export interface Scored {
  edits: WordEdit[];
  score: number;
}

export const logOdds = (probability: number) => Math.log(probability / (1 - probability + 1e-9));

/** The edit that a teacher would speak of. */
export const mainOf = (edits: WordEdit[]) => edits.find(({ type }) => type === 'replace') ?? edits[0];

/** Where in `after` the word that was at `at` has gone, or else the next that is still there. */
function placeOf(before: Tree, at: number, after: Tree): number {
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

/** How much the reader would like to take an edit back, or to change its word again. */
function doubtAfter(edit: WordEdit, { right, before, after }: Change, { doubts }: Reading): number {
  if (!right) return doubts[placeOf(before, edit.at, after)].insert;
  const doubt = doubts[after.indexOf(right)];
  return doubt.delete + doubt.replace;
}

/** A correction that leaves more doubt than this is no correction. */
const STILL_WRONG = 0.6;

export const wordProposal = (
  { edits, score }: Scored,
  threshold: number,
  { tree }: Reading,
  context: WordContext,
): Proposal => ({
  edits,
  margin: score - threshold,
  judge(wrong, right, result) {
    const main = mainOf(edits);
    const change = changeOf(main, tree, result.tree);
    if (doubtAfter(main, change, result) > STILL_WRONG) return undefined;
    const kind = kindOf(change, context);
    if (kind === 'agreement' && change.wrong && agreesBySense(tree, change.wrong, context)) return undefined;
    const key = correctionKey(kind, [
      tree[main.at - 1],
      change.wrong,
      change.right,
      tree[main.at + Number(main.type !== 'insert')],
    ]);
    return {
      kind,
      edits,
      wrong,
      right,
      key,
      score,
      explain: () => WORD_KINDS[kind].explain(change, context, context.sides),
    };
  },
});
