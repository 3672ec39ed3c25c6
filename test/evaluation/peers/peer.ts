import { join } from 'node:path';
import { applyEdits, type Edit } from '../../../electron/engine/check/apply.ts';
import { bare } from '../cases.ts';
import type { Checker } from '../measures.ts';

/** Peers are fetched when they are first run, and are no dependency of the project. */
export const PEERS_FOLDER = join(import.meta.dirname, '../../../.cache/peers');

export interface Peer {
  /** The process that does its work. */
  pid?: number;
  knows(target: string): boolean;
  suggest(sentences: string[], target: string, native: string): Promise<Edit[][]>;
  stop(): void;
}

const unitsOf = (text: string) =>
  (text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? []).sort().join(' ');

const BATCH = 200;

/** A peer's `--only order`: of all its suggestions, not just its first, those that put the same words in another order. */
export const reorderingsOf =
  (peer: Peer): Checker =>
  async (sentences, target, native) => {
    const suggestions: Edit[][] = [];
    for (let from = 0; from < sentences.length; from += BATCH)
      suggestions.push(...(await peer.suggest(sentences.slice(from, from + BATCH), target, native)));
    return sentences.map((sentence, index) => {
      const edits: Edit[] = [];
      for (const edit of suggestions[index].toSorted((a, b) => a.start - b.start)) {
        const written = sentence.slice(edit.start, edit.end);
        const reorders = unitsOf(written) === unitsOf(edit.replacement) && bare(written) !== bare(edit.replacement);
        if (reorders && edit.start >= (edits.at(-1)?.end ?? 0)) edits.push(edit);
      }
      return { corrected: applyEdits(sentence, edits), isFlagged: edits.length > 0 };
    });
  };
