import { join } from 'node:path';
import { applyEdits, type Splice } from '../../../electron/engine/check/apply.ts';
import { differInAgreement } from '../../../electron/engine/languages/lexicon/inflect.ts';
import { plain } from '../../../electron/engine/text/letters.ts';
import { lexiconOf } from '../../../electron/packs/packs.ts';
import type { Pair } from '../../../electron/engine/languages/pair.ts';
import { bare } from '../cases.ts';
import type { Checker } from '../measures.ts';

/** Peers are fetched when they are first run, and are no dependency of the project. */
export const PEERS_FOLDER = join(import.meta.dirname, '../../../.cache/peers');

export interface Peer {
  /** The process that does its work. */
  pid?: number;
  knows(target: string): boolean;
  suggest(sentences: string[], target: string, native: string, withSpelling?: boolean): Promise<Splice[][]>;
  stop(): void;
}

const unitsOf = (text: string) =>
  (text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? []).sort().join(' ');

const BATCH = 200;

/** Of all a peer's suggestions, not just its first, the first of a kind for each place. */
export async function editsBy(
  peer: Peer,
  sentences: string[],
  { target, native }: Pair,
  isOfKind: (written: string, replacement: string) => boolean,
  withSpelling = false,
): Promise<Splice[][]> {
  const suggestions: Splice[][] = [];
  for (let from = 0; from < sentences.length; from += BATCH)
    suggestions.push(...(await peer.suggest(sentences.slice(from, from + BATCH), target, native, withSpelling)));
  return sentences.map((sentence, index) => {
    const edits: Splice[] = [];
    for (const edit of suggestions[index].toSorted((a, b) => a.start - b.start))
      if (isOfKind(sentence.slice(edit.start, edit.end), edit.replacement) && edit.start >= (edits.at(-1)?.end ?? 0))
        edits.push(edit);
    return edits;
  });
}

const checkerOf =
  (
    peer: Peer,
    kindIn: (target: string) => (written: string, replacement: string) => boolean,
    withSpelling = false,
  ): Checker =>
  async (sentences, target, native) =>
    (await editsBy(peer, sentences, { target, native }, kindIn(target), withSpelling)).map((edits, index) => ({
      corrected: applyEdits(sentences[index], edits),
      isFlagged: edits.length > 0,
    }));

/** Each first suggestion, with spelling on. */
export const correctionsOf = (peer: Peer) => checkerOf(peer, () => () => true, true);

/** A peer's `--only order`: the suggestions that put the same words in another order. */
export const reorderingsOf = (peer: Peer) =>
  checkerOf(
    peer,
    () => (written, replacement) => unitsOf(written) === unitsOf(replacement) && bare(written) !== bare(replacement),
  );

/** A peer's `--only agreement`: the suggestions that give words other forms of themselves. */
export const reinflectionsOf = (peer: Peer) =>
  checkerOf(peer, (target) => {
    const lexicon = lexiconOf(target);
    const isFormOf = (word: string, other: string) =>
      word === other ||
      lexicon
        ?.entriesOf(word)
        .some((entry) => lexicon.formsOf(entry).some((each) => each.form === other && differInAgreement(entry, each)));
    return (written, replacement) => {
      const [before, after] = [written, replacement].map(
        (text) => plain(text).match(/\p{L}+?(?=n't)|\p{L}+'?/gu) ?? [],
      );
      return (
        before.length === after.length &&
        before.join() !== after.join() &&
        before.every((word, at) => isFormOf(word, after[at]))
      );
    };
  });
