import type { Network } from '../../electron/engine/reader/network.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import { openNetwork, toolsFor } from '../../electron/packs/reader-files.ts';

const SLICE = 2000;
let network: Network | undefined;

/** Parses sentences with the reader that ships; in slices, since a reading holds far more than its tree. */
export async function readAll(code: string, sentences: string[]): Promise<Tree[]> {
  network ??= await openNetwork();
  const { reader } = toolsFor(network, code);
  const trees: Tree[] = [];
  for (let from = 0; from < sentences.length; from += SLICE) {
    const tokens = sentences.slice(from, from + SLICE).map((sentence) => reader.tokenize(sentence));
    for (const { tree } of await reader.read(tokens)) trees.push(tree);
  }
  return trees;
}
