import * as tf from '@tensorflow/tfjs-core';
import type { Language } from '../languages/language.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { bestTree } from '../syntax/spanning-tree.ts';
import type { Features, Tag, Tree } from '../syntax/tree.ts';
import type { Token } from '../text/token.ts';
import { tokenize, type WordBoundaries } from '../text/tokenize.ts';
import type { Embeddings } from '../network/embeddings.ts';
import { columnsOf, type Choice, type Columns, type Inventory } from '../network/labels.ts';
import {
  HEAD_POINTER,
  runNetwork,
  SUCCESSOR_POINTER,
  type Group,
  type Shape,
  type Weights,
} from '../network/network.ts';

export interface Model {
  shape: Shape;
  inventory: Inventory;
  embeddings: Embeddings;
  weights: Weights;
  boundaries: WordBoundaries;
  lexicon?: Lexicon;
}

/** What the network made of one sentence. In the scores, position 0 is the boundary and word `i` is at `i + 1`. */
export interface Reading {
  tokens: readonly Token[];
  /** `successors[from * (tokens.length + 1) + to]`: how strongly `to` is the word that should follow `from`. */
  successors: Float32Array;
  /** For each word, the log-odds that its form does not agree. Empty in a language whose agreement is not checked. */
  doubts: number[];
  /** Decoded when first asked for: checking a correct sentence never needs it. */
  readonly tree: Tree;
  /** For each word, its second likeliest class, and by how much in log-odds that lost. */
  readonly runnersUp: { tag: Tag; margin: number }[];
}

/** Tokens in one pass: enough to keep the matrix products efficient, few enough to stay in the processor's cache. */
const BATCH_TOKENS = 768;

/** Reads one language's text: words, labels, tree and successors. */
export class Reader {
  readonly language: Language;
  readonly lexicon: Lexicon | undefined;
  readonly #model: Model;
  readonly #columns: Columns;

  constructor(language: Language, model: Model) {
    this.language = language;
    this.lexicon = model.lexicon;
    this.#model = model;
    this.#columns = columnsOf(model.inventory);
  }

  tokenize(text: string): Token[] {
    return tokenize(text, this.language.writing ?? {}, this.#model.boundaries);
  }

  read(sentences: readonly (readonly Token[])[]): Reading[] {
    const readings = new Array<Reading>(sentences.length);
    const shortestFirst = sentences.map((_, index) => index).sort((a, b) => sentences[a].length - sentences[b].length);
    let [first, tokens] = [0, 0];
    shortestFirst.forEach((index, rank) => {
      tokens += sentences[index].length + 1;
      if (tokens < BATCH_TOKENS && rank < sentences.length - 1) return;
      const batch = shortestFirst.slice(first, rank + 1);
      this.#readBatch(batch.map((member) => sentences[member])).forEach(
        (reading, at) => (readings[batch[at]] = reading),
      );
      [first, tokens] = [rank + 1, 0];
    });
    return readings;
  }

  #readBatch(sentences: (readonly Token[])[]): Reading[] {
    const { shape, weights, embeddings } = this.#model;
    const byLength = [...Map.groupBy(sentences, ({ length }) => length + 1)];
    const groups: Group[] = byLength.map(([length, members]) => ({ length, count: members.length }));
    const rows = sentences.flatMap((tokens) => [
      embeddings.boundary,
      ...tokens.map(({ form, given }) => embeddings.rowsOf(given?.standIn ?? form)),
    ]);

    const tensors = tf.tidy(() => {
      const output = runNetwork(shape, weights, tf.tensor2d(embeddings.sum(rows), [rows.length, shape.width]), groups);
      return [output.labels, ...output.pointers];
    });
    const [labels, ...pointers] = tensors.map((tensor) => tensor.dataSync<'float32'>());
    tf.dispose(tensors);

    const columns = this.#columns;
    let row = 0;
    return byLength.flatMap(([size, members], group) =>
      members.map((tokens, member) => {
        const scores = (pointer: number) => {
          const start = (pointer * members.length + member) * size * size;
          return pointers[group].subarray(start, start + size * size);
        };
        const ownLabels = labels.subarray(row * shape.labels, (row += size) * shape.labels);
        const decode = () => decodeTree(tokens, ownLabels, scores(HEAD_POINTER), columns);
        let tree: Tree | undefined;
        let runnersUp: Reading['runnersUp'] | undefined;
        return {
          tokens,
          successors: scores(SUCCESSOR_POINTER),
          doubts: doubtsIn(ownLabels, columns),
          get tree() {
            return (tree ??= decode());
          },
          get runnersUp() {
            return (runnersUp ??= runnersUpIn(ownLabels, columns));
          },
        };
      }),
    );
  }
}

function doubtsIn(labels: Float32Array, { agreement, count }: Columns): number[] {
  const doubts: number[] = [];
  if (agreement.values.length > 0)
    for (let at = count + agreement.column; at < labels.length; at += count) doubts.push(labels[at + 1] - labels[at]);
  return doubts;
}

function runnersUpIn(labels: Float32Array, { tag, count }: Columns): Reading['runnersUp'] {
  return Array.from({ length: labels.length / count - 1 }, (_, position) => {
    const scoreOf = (index: number) => labels[(position + 1) * count + tag.column + index];
    const [first, second] = [...tag.values.keys()].sort((a, b) => scoreOf(b) - scoreOf(a));
    return { tag: tag.values[second], margin: scoreOf(first) - scoreOf(second) };
  });
}

function decodeTree(tokens: readonly Token[], labels: Float32Array, arcs: Float32Array, columns: Columns): Tree {
  const heads = bestTree(arcs, tokens.length + 1);
  const best = <Value extends string>({ values }: Choice<Value>, scoreOf: (index: number) => number) => {
    let [winner, top] = [0, -Infinity];
    for (let index = 0; index < values.length; index++) {
      const score = scoreOf(index);
      if (score > top) [winner, top] = [index, score];
    }
    return values[winner];
  };

  return tokens.map(({ form, gap, start, end, given }, position) => {
    const [own, head] = [(position + 1) * columns.count, heads[position + 1] * columns.count];
    const label = <Value extends string>(choice: Choice<Value>) =>
      best(choice, (index) => labels[own + choice.column + index]);
    const features: Features = {};
    for (const choice of columns.features) {
      const value = label(choice);
      if (value) features[choice.name] = value;
    }
    const { relation, relationOfDependent } = columns;
    const relationScore = (index: number) =>
      relation.values[index] === 'root'
        ? -Infinity
        : labels[own + relation.column + index] + labels[head + relationOfDependent.column + index];
    return {
      form,
      gap,
      start,
      end,
      given,
      tag: given?.tag ?? label(columns.tag),
      features,
      head: heads[position + 1] - 1,
      relation: head === 0 ? 'root' : best(relation, relationScore),
    };
  });
}
