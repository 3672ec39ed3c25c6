import '@tensorflow/tfjs'; // Registers the gradients.
import * as tf from '@tensorflow/tfjs-core';
import type { Lexicon } from '../../electron/engine/lexicon/lexicon.ts';
import { cluesOf, WHOLE_WORD } from '../../electron/engine/network/clues.ts';
import { Embeddings } from '../../electron/engine/network/embeddings.ts';
import { columnsOf, type Columns, type Inventory } from '../../electron/engine/network/labels.ts';
import { matricesOf, runNetwork, type Shape } from '../../electron/engine/network/network.ts';
import type { Model } from '../../electron/engine/reader/reader.ts';
import {
  packMatrix,
  unpackMatrix,
  unpackSpelling,
  type PackedSpelling,
  type ReadingPack,
} from '../../electron/engine/network/reading-pack.ts';
import type { Random } from '../../electron/engine/random.ts';
import type { Batch } from './lessons.ts';
import { lossOf } from './loss.ts';
import { embeddingStep, muonStep } from './optimisers.ts';
import type { Recipe } from './recipe.ts';

/** What is settled from the data before training starts. */
export interface Syllabus {
  inventory: Inventory;
  spelling: PackedSpelling;
  lexicon?: Lexicon;
  /** With how often each was seen. */
  clues: [string, number][];
}

/** Every number that training changes, as little-endian float32s. */
export type StudentState = Record<string, Uint8Array>;

type Matrices = Record<string, tf.Variable<tf.Rank.R2>>;
const mapValues = <From, To>(record: Record<string, From>, change: (value: From, name: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

/** Dropout masks are slices of one long random mask: drawing fresh ones would cost more than the network does. */
const MASK_LENGTH = 2 ** 21;

/** A network in training. */
export class Student {
  readonly model: Omit<Model, 'embeddings'> & { embeddings: Embeddings<Float32Array> };
  readonly #recipe: Recipe;
  readonly #syllabus: Syllabus;
  readonly #columns: Columns;
  readonly #weights: Matrices;
  readonly #momenta: Matrices;
  readonly #squares: Float32Array;
  /** For each clue, the chance that it is hidden, so that the network learns to read unknown words. */
  readonly #hiding: number[];
  readonly #mask: tf.Tensor1D;

  constructor(syllabus: Syllabus, recipe: Recipe, random: Random) {
    const { inventory, clues, spelling, lexicon } = syllabus;
    this.#recipe = recipe;
    this.#syllabus = syllabus;
    this.#columns = columnsOf(inventory);
    const shape: Shape = { ...recipe.shape, labels: this.#columns.count };
    // Blocks start by adding nothing, which lets the network do without normalisation.
    this.#weights = mapValues(matricesOf(shape), ([rows, columns], name) =>
      tf.variable(
        tf.tensor2d(random.normals(rows * columns, name.endsWith('.in') ? rows ** -0.5 : 0), [rows, columns]),
      ),
    );
    this.#momenta = mapValues(this.#weights, (weight) => tf.variable(tf.zerosLike(weight)));
    this.#squares = new Float32Array(clues.length);
    this.#hiding = clues.map(([clue, count]) =>
      clue.startsWith('#') ? 0 : 0.03 + (clue.startsWith(WHOLE_WORD) ? 2 : 1) / (3 + count),
    );
    this.#mask = tf.tensor1d(
      Float32Array.from({ length: MASK_LENGTH }, () => (random.chance(recipe.dropout) ? 0 : 1 / (1 - recipe.dropout))),
    );

    const { simplify, boundaries } = unpackSpelling(spelling);
    const embeddings = new Embeddings(
      clues.map(([clue]) => clue),
      random.normals(clues.length * shape.width, 0.1),
      (form) => cluesOf(simplify(form), lexicon),
    );
    this.model = { shape, inventory, boundaries, lexicon, embeddings, weights: this.#weights };
  }

  /** One step, at `pace` times the recipe's learning rates. Returns the losses a token. */
  learn(batch: Batch, pace: number, random: Random): { syntax: number; order: number } {
    const { shape, embeddings } = this.model;
    const groups = batch.map((lessons) => ({ count: lessons.length, length: lessons[0].tree.length + 1 }));
    const visibleRows = ({ form }: { form: string }) =>
      embeddings.rowsOf(form).filter((row) => !random.chance(this.#hiding[row]));
    const rows = batch.flat().flatMap(({ tree }) => [embeddings.boundary, ...tree.map(visibleRows)]);
    const dropout = tf.customGrad((input) => {
      const { size, shape: dimensions } = input as tf.Tensor2D;
      // Offsets keep the alignment that lets a slice share the mask's memory.
      const offset = 64 * random.below((MASK_LENGTH - size) / 64);
      const masked = (x: tf.Tensor2D) =>
        tf.mul<tf.Tensor2D>(x, tf.reshape(tf.slice(this.#mask, offset, size), dimensions));
      return { value: masked(input as tf.Tensor2D), gradFunc: masked };
    });

    const names = Object.keys(this.#weights);
    const losses = { syntax: 0, order: 0 };
    // A scalar whose gradient at the network's output is the loss's own.
    const objective = (words: tf.Tensor) => {
      const { labels, pointers } = runNetwork(shape, this.#weights, dropout(words), groups, dropout);
      return tf.customGrad((...inputs) => {
        const outputs = inputs.slice(0, -1) as tf.Tensor[];
        const { gradients, syntax, order } = lossOf(
          batch,
          outputs.map((output) => output.dataSync<'float32'>()),
          this.#columns,
        );
        Object.assign(losses, { syntax: syntax / rows.length, order: order / rows.length });
        return {
          value: tf.scalar(syntax + order),
          gradFunc: () => gradients.map((values, index) => tf.tensor(values, outputs[index].shape)),
        };
      })(labels, ...pointers);
    };

    tf.tidy(() => {
      const words = tf.tensor2d(embeddings.sum(rows), [rows.length, shape.width]);
      const [ofWords, ...ofWeights] = tf.grads(objective)([words, ...Object.values(this.#weights)]);
      const { matrixRate, distanceRate, embeddingRate } = this.#recipe;
      embeddingStep(embeddings, this.#squares, rows, ofWords.dataSync<'float32'>(), pace * embeddingRate);
      names.forEach((name, index) => {
        const rate = name.endsWith('.distance') ? distanceRate : matrixRate;
        muonStep(this.#weights[name], this.#momenta[name], ofWeights[index] as tf.Tensor2D, pace * rate);
      });
    });
    return losses;
  }

  #variables(): Matrices {
    return {
      ...this.#weights,
      ...Object.fromEntries(Object.entries(this.#momenta).map(([name, momentum]) => [`${name}.momentum`, momentum])),
    };
  }

  save(): StudentState {
    const arrays = {
      ...mapValues(this.#variables(), (variable) => variable.dataSync<'float32'>()),
      vectors: this.model.embeddings.vectors,
      squares: this.#squares,
    };
    return mapValues(arrays, ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
  }

  restore(state: StudentState): void {
    const arrays = mapValues(state, (bytes) => new Float32Array(Uint8Array.from(bytes).buffer));
    this.model.embeddings.vectors.set(arrays.vectors);
    this.#squares.set(arrays.squares);
    for (const [name, variable] of Object.entries(this.#variables()))
      tf.tidy(() => variable.assign(tf.tensor2d(arrays[name], variable.shape)));
  }

  /** Takes over the weights of a network whose clues and labels begin this one's. The rest start by adding nothing. */
  adopt({ shape, embeddings, matrices }: ReadingPack): void {
    this.model.embeddings.vectors.fill(0).set(unpackMatrix(embeddings));
    for (const [name, size] of Object.entries(matricesOf(shape))) {
      const variable = this.#weights[name];
      const padding: [number, number][] = [
        [0, 0],
        [0, variable.shape[1] - size[1]],
      ];
      tf.tidy(() => variable.assign(tf.pad(tf.tensor2d(unpackMatrix(matrices[name]), size), padding)));
    }
  }

  pack(): ReadingPack {
    const { shape, inventory, embeddings } = this.model;
    return {
      shape,
      inventory,
      spelling: this.#syllabus.spelling,
      clues: [...embeddings.clues],
      embeddings: packMatrix(embeddings.vectors, embeddings.clues.length),
      matrices: mapValues(this.#weights, (weight) => packMatrix(weight.dataSync<'float32'>(), weight.shape[0])),
    };
  }
}
