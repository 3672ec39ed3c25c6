/** Fits the ranker's weights: logistic regression over traits, on TensorFlow.js. */
import '@tensorflow/tfjs'; // Registers the gradients.
import * as tf from '@tensorflow/tfjs-core';
import type { Trait } from './occasion.ts';

export interface Example {
  traits: Trait[];
  /** In log-odds, what is believed already. */
  prior: number;
  wasMade: boolean;
  /** How many occasions it stands for. */
  weight: number;
}

export interface FitSettings {
  steps: number;
  rate: number;
  /** Each weight is pulled towards 0 as by a Gaussian prior with this precision. */
  pull: number;
}

/** A weight smaller than this changes no ranking. */
const NEGLIGIBLE = 0.01;
/** A trait of no mistake can be learned from only if it is common. */
const FEWEST_USES = 8;

function usefulTraits(examples: Example[]): Trait[] {
  const uses = new Map<Trait, number>();
  for (const { traits, wasMade } of examples)
    for (const trait of traits) uses.set(trait, (uses.get(trait) ?? 0) + (wasMade ? FEWEST_USES / 2 : 1));
  return [...uses].flatMap(([trait, count]) => (count >= FEWEST_USES ? trait : []));
}

/** The sum of each example's weights. The gradient of `gather` is missing on WebAssembly. */
const summed = (weights: tf.Tensor, places: tf.Tensor2D) =>
  tf.customGrad((input) => ({
    value: tf.sum(tf.gather(input as tf.Tensor, places), 1),
    gradFunc: (slope: tf.Tensor) => {
      const slopes = tf.tile(tf.expandDims(slope, 1), [1, places.shape[1]]); // [example, place]
      return tf.scatterND(tf.reshape(places, [-1, 1]), tf.reshape(slopes, [-1]), weights.shape);
    },
  }))(weights);

export function fitWeights(examples: Example[], { steps, rate, pull }: FitSettings): [Trait, number][] {
  const traits = usefulTraits(examples);
  // Place 0 is padding.
  const placeOf = new Map(traits.map((trait, index) => [trait, index + 1]));
  const rows = examples.map((example) => example.traits.flatMap((trait) => placeOf.get(trait) ?? []));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const padded = new Int32Array(rows.length * width);
  rows.forEach((row, index) => padded.set(row, index * width));

  const fitted = tf.tidy(() => {
    const places = tf.tensor2d(padded, [rows.length, width], 'int32'); // [example, place]
    const column = (valueOf: (example: Example) => number) => tf.tensor1d(Float32Array.from(examples, valueOf));
    const [priors, made, counts] = [
      column(({ prior }) => prior),
      column(({ wasMade }) => Number(wasMade)),
      column(({ weight }) => weight),
    ];
    const isTrait = tf.concat([tf.zeros([1]), tf.ones([traits.length])]);
    const weights = tf.variable(tf.zerosLike(isTrait));
    const loss = () => {
      const scores = tf.add(priors, summed(tf.mul(weights, isTrait), places));
      const surprise = tf.sub(tf.softplus(scores), tf.mul(made, scores));
      return tf.add<tf.Scalar>(tf.sum(tf.mul(counts, surprise)), tf.mul(tf.sum(tf.square(weights)), pull / 2));
    };
    const adam = tf.train.adam(rate, 0.9, 0.95);
    for (let step = 0; step < steps; step++) {
      Object.assign(adam, { learningRate: rate * (1 - step / steps) });
      adam.minimize(loss, false, [weights]);
    }
    const values = Array.from(weights.dataSync());
    weights.dispose();
    adam.dispose();
    return values;
  });
  return traits
    .map((trait, index): [Trait, number] => [trait, Number(fitted[index + 1].toFixed(3))])
    .filter(([, weight]) => Math.abs(weight) >= NEGLIGIBLE);
}
