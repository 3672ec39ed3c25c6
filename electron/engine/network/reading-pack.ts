import * as tf from '@tensorflow/tfjs-core';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { cluesOf } from './clues.ts';
import { Embeddings } from './embeddings.ts';
import type { Inventory } from './labels.ts';
import { matricesOf, type Shape } from './network.ts';
import type { Model } from '../reader/reader.ts';

/** A matrix in 8 bits, with a scale for each row. */
export interface PackedMatrix {
  /** Little-endian float32s. */
  scales: Uint8Array;
  values: Uint8Array;
}

/** What a pack has learned about the written words of its language. */
export interface PackedSpelling {
  segmenter?: Uint8Array;
  /** Pairs of characters: a traditional one, then its simplified form. */
  simplified?: string;
  encliticExceptions?: string[];
}

export interface ReadingPack {
  shape: Shape;
  inventory: Inventory;
  clues: string[];
  embeddings: PackedMatrix;
  matrices: Record<string, PackedMatrix>;
  spelling: PackedSpelling;
}

const signed = (bytes: Uint8Array) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);

export function packMatrix(matrix: Float32Array, rows: number): PackedMatrix {
  const columns = matrix.length / rows;
  const largest = (row: number) =>
    matrix.subarray(row * columns, (row + 1) * columns).reduce((a, b) => Math.max(a, Math.abs(b)), 1e-9);
  const scales = Float32Array.from({ length: rows }, (_, row) => largest(row) / 127);
  const values = Int8Array.from(matrix, (value, index) => Math.round(value / scales[Math.floor(index / columns)]));
  return { scales: new Uint8Array(scales.buffer), values: new Uint8Array(values.buffer) };
}

const scalesOf = ({ scales }: PackedMatrix) => new Float32Array(Uint8Array.from(scales).buffer);

export function unpackMatrix(packed: PackedMatrix): Float32Array {
  const [scales, values] = [scalesOf(packed), new Float32Array(signed(packed.values))];
  const columns = values.length / scales.length;
  scales.forEach((scale, row) => {
    for (let at = row * columns; at < (row + 1) * columns; at++) values[at] *= scale;
  });
  return values;
}

export function unpackSpelling({ segmenter, simplified = '', encliticExceptions }: PackedSpelling) {
  const simplifications = new Map(
    Array.from(simplified.matchAll(/(.)(.)/gu), ([, traditional, simple]) => [traditional, simple]),
  );
  const simplify = (text: string) =>
    simplified ? text.replace(/./gu, (character) => simplifications.get(character) ?? character) : text;
  const boundaries = {
    segmenter: segmenter && { weights: signed(segmenter), simplify },
    encliticExceptions: new Set(encliticExceptions),
  };
  return { simplify, boundaries };
}

/** Needs a started backend. */
export function unpackModel(
  { shape, inventory, clues, embeddings, matrices, spelling }: ReadingPack,
  lexicon?: Lexicon,
): Model {
  const { simplify, boundaries } = unpackSpelling(spelling);
  const weights = Object.entries(matricesOf(shape)).map(
    ([name, size]) => [name, tf.tensor2d(unpackMatrix(matrices[name]), size)] as const,
  );
  return {
    shape,
    inventory,
    boundaries,
    lexicon,
    embeddings: new Embeddings(
      clues,
      signed(embeddings.values),
      (form) => cluesOf(simplify(form), lexicon),
      scalesOf(embeddings),
    ),
    weights: Object.fromEntries(weights),
  };
}
