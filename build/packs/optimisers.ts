import * as tf from '@tensorflow/tfjs-core';
import type { Embeddings } from '../../electron/engine/network/embeddings.ts';

/** The nearest matrix whose singular values are all about 1, by Newton-Schulz iteration. */
function orthogonalised(matrix: tf.Tensor2D): tf.Tensor2D {
  const isTall = matrix.shape[0] > matrix.shape[1];
  let x = tf.div<tf.Tensor2D>(
    isTall ? tf.transpose(matrix) : matrix,
    tf.add(tf.sqrt(tf.sum(tf.square(matrix))), 1e-12),
  );
  const identity = tf.mul(tf.eye(x.shape[0]), 3.4445);
  for (let iteration = 0; iteration < 5; iteration++) {
    const gram = tf.matMul(x, x, false, true);
    x = tf.matMul(tf.addN([identity, tf.mul(gram, -4.775), tf.mul(tf.matMul(gram, gram), 2.0315)]), x);
  }
  return isTall ? tf.transpose(x) : x;
}

const MOMENTUM = 0.9;
const WEIGHT_DECAY = 0.03;

/** One step of Muon (Jordan et al., 2024): momentum, with every direction of the update made equally large. */
export function muonStep(
  weight: tf.Variable<tf.Rank.R2>,
  momentum: tf.Variable<tf.Rank.R2>,
  gradient: tf.Tensor2D,
  rate: number,
) {
  tf.tidy(() => {
    momentum.assign(tf.add(tf.mul(momentum, MOMENTUM), gradient));
    const update = orthogonalised(tf.add(tf.mul(momentum, MOMENTUM), gradient));
    const [inputs, outputs] = weight.shape;
    const size = rate * Math.sqrt(Math.max(1, outputs / inputs));
    weight.assign(tf.sub(tf.mul(weight, 1 - rate * WEIGHT_DECAY), tf.mul(update, size)));
  });
}

/** RMSProp with one running square for each row, touching only the rows that a batch used. */
export function embeddingStep(
  { vectors, width }: Embeddings<Float32Array>,
  squares: Float32Array,
  tokens: number[][],
  gradient: Float32Array,
  rate: number,
) {
  const slots = new Map<number, number>();
  for (const rows of tokens) for (const row of rows) if (!slots.has(row)) slots.set(row, slots.size * width);
  const sums = new Float32Array(slots.size * width);
  tokens.forEach((rows, token) => {
    for (const row of rows) {
      const slot = slots.get(row) ?? 0;
      for (let at = 0; at < width; at++) sums[slot + at] += gradient[token * width + at];
    }
  });
  for (const [row, slot] of slots) {
    let square = 0;
    for (let at = 0; at < width; at++) square += sums[slot + at] ** 2 / width;
    squares[row] = squares[row] === 0 ? square : 0.95 * squares[row] + 0.05 * square;
    const step = rate / (Math.sqrt(squares[row]) + 1e-3);
    for (let at = 0; at < width; at++) vectors[row * width + at] -= step * sums[slot + at];
  }
}
