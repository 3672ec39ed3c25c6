/** Correct sentences, with the trees that an earlier stage's reader gives them. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Network } from '../../electron/engine/reader/network.ts';
import { Reader } from '../../electron/engine/reader/reader.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import { readPackFile, writePackFile } from '../../electron/packs/pack-file.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import type { TargetLanguage } from './sources.ts';

/** Sentences are read, and kept for later stages, in blocks of this many. */
const BLOCK = 250;
const LONGEST_PROSE = 45;
/** Of the words, where a language has prose. */
const PROSE_SHARE = 0.3;
/** Everyday sentences are very short, and learners' are not. Only one in three of those below this many words is kept. */
const SHORT = 6;

export class ParsedText {
  readonly #data: DataFolder;
  readonly #network: Network;
  readonly #folder: string;

  constructor(data: DataFolder, network: Network, folder: string) {
    this.#data = data;
    this.#network = network;
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /** About so many words, or all that there are. The later `start` is, the farther into the files they begin. */
  async trees(target: TargetLanguage, words: number, start: number): Promise<Record<'prose' | 'everyday', Tree[]>> {
    const { code } = target.language;
    const everyday = this.#data.everyday(code).training;
    const isShort = (line: string) => !target.language.writing?.unspaced && line.split(' ').length < SHORT;
    const prose = await this.#read(target, this.#data.prose(code).training, PROSE_SHARE * words, start);
    const rest = words - prose.reduce((sum, { length }) => sum + length, 0);
    const kept = everyday.filter((line, index) => index % 3 === 0 || !isShort(line));
    return { prose, everyday: await this.#read(target, kept, rest, start) };
  }

  /** Real learners' sentences, as they were corrected. */
  corrected(target: TargetLanguage, words: number, start: number): Promise<Tree[]> {
    const lines = this.#data.corrected(target.language.code, 'train').map(({ correct }) => correct);
    return this.#read(target, lines, words, start);
  }

  async #read(target: TargetLanguage, lines: string[], words: number, start: number): Promise<Tree[]> {
    const reader = new Reader(this.#network, target.language, target.script.boundaries, target.lexicon);
    const blocks = Math.ceil(lines.length / BLOCK);
    const trees: Tree[] = [];
    for (let [done, count] = [0, 0]; done < blocks && count < words; done++) {
      const from = BLOCK * ((Math.floor(start * blocks) + done) % blocks);
      const sentences = lines
        .slice(from, from + BLOCK)
        .map((line) => reader.tokenize(line))
        .filter(({ length }) => length <= LONGEST_PROSE);
      const file = join(
        this.#folder,
        createHash('sha256').update(JSON.stringify(sentences)).digest('hex').slice(0, 16),
      );
      if (!existsSync(file))
        writePackFile(
          file,
          (await reader.read(sentences)).map(({ tree }) => tree),
          1,
        );
      for (const tree of readPackFile(file) as Tree[]) count += trees[trees.push(tree) - 1].length;
    }
    return trees;
  }
}
