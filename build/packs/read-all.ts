import { setImmediate } from 'node:timers/promises';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { startBackend } from '../../electron/engine/network/backend.ts';
import { Reader } from '../../electron/engine/reader/reader.ts';
import { unpackModel } from '../../electron/engine/network/reading-pack.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import { lexiconOf, readingPack } from '../../electron/packs/packs.ts';

const SLICE = 4000;
const readers = new Map<string, Reader>();

/** Reads sentences with a language's pack; in slices, so that native memory is freed along the way. */
export async function readAll(code: string, sentences: string[]): Promise<Tree[]> {
  await startBackend('native');
  const reader = readers.get(code) ?? new Reader(languageOf(code), unpackModel(readingPack(code), lexiconOf(code)));
  readers.set(code, reader);
  const trees: Tree[] = [];
  for (let from = 0; from < sentences.length; from += SLICE) {
    const tokens = sentences.slice(from, from + SLICE).map((sentence) => reader.tokenize(sentence));
    for (const { tree } of reader.read(tokens)) trees.push(tree);
    await setImmediate();
  }
  return trees;
}
