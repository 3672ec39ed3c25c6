import type { Input } from './input.ts';
import type { Inventory } from './inventory.ts';
import { pieceCutter, type Vocabulary } from './pieces.ts';
import type { Scores } from './reading.ts';
import { Traits, type PackedTraits } from './traits.ts';

/** All that ships beside the network's graph and weights. */
export interface ReaderPack extends PackedTraits {
  inventory: Inventory;
  vocabulary: Vocabulary;
}

/** The graph, on whatever runs it. build/reader/python/network.py gives its inputs and outputs. */
export interface Model {
  run(
    inputs: Record<string, { data: Int32Array; dims: number[] }>,
  ): Promise<Record<string, { data: Float32Array; dims: readonly number[] }>>;
}

/** Pieces in one pass: enough to keep the matrix products efficient, few enough to stay in the processor's cache. */
const BATCH_PIECES = 320;
/** The encoder knows no more positions. Pieces past them share the last. */
const POSITIONS = 512;

/** The one network that reads all target languages. */
export class Network {
  readonly inventory: Inventory;
  readonly traits: Traits;
  readonly piecesOf: (word: string) => number[];
  readonly #model: Model;

  constructor(model: Model, pack: ReaderPack) {
    this.#model = model;
    this.inventory = pack.inventory;
    this.traits = new Traits(pack, pack.inventory.languages);
    this.piecesOf = pieceCutter(pack.vocabulary);
  }

  /** Sentences of like length go through together, so that little is padding. */
  async run(inputs: Input[]): Promise<Scores[]> {
    const longestFirst = inputs.toSorted((a, b) => b.pieces.length - a.pieces.length);
    const scores = new Map<Input, Scores>();
    for (let from = 0; from < inputs.length;) {
      const batch = longestFirst.slice(from, (from += Math.ceil(BATCH_PIECES / longestFirst[from].pieces.length)));
      (await this.#runBatch(batch)).forEach((own, row) => scores.set(batch[row], own));
    }
    return inputs.map((input) => scores.get(input) as Scores);
  }

  async #runBatch(batch: Input[]): Promise<Scores[]> {
    const padded = (rowOf: (input: Input) => number[], padding = 0) => {
      const rows = batch.map(rowOf);
      const width = Math.max(...rows.map(({ length }) => length));
      const data = new Int32Array(rows.length * width).fill(padding);
      rows.forEach((row, index) => data.set(row, index * width));
      return { data, dims: [rows.length, width] };
    };
    const outputs = await this.#model.run({
      pieces: padded(({ pieces }) => pieces),
      positions: padded(({ pieces }) => pieces.map((_, position) => Math.min(position, POSITIONS - 1))),
      marks: padded(({ marks }) => marks),
      firsts: padded(({ firsts }) => firsts),
      lasts: padded(({ firsts, pieces }) => firsts.map((_, word) => (firsts[word + 1] ?? pieces.length) - 1), -1),
    });

    return batch.map(({ firsts }, row) => {
      const rowsOf = (name: keyof Scores, length?: number) => {
        const {
          data,
          dims: [, words, width],
        } = outputs[name];
        return firsts.map((_, word) => data.subarray((row * words + word) * width).subarray(0, length ?? width));
      };
      return {
        labels: rowsOf('labels'),
        relations: rowsOf('relations'),
        queries: rowsOf('queries'),
        heads: rowsOf('heads', firsts.length),
        successors: rowsOf('successors', firsts.length),
      };
    });
  }
}

/** The network, or what stands in front of it. */
export type AnyNetwork = Pick<Network, keyof Network>;
