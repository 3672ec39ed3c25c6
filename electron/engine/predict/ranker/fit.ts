/** Fits the ranker's weights: logistic regression over traits, on TensorFlow.js. */
import '@tensorflow/tfjs'; // Registers the gradients.
import * as tf from '@tensorflow/tfjs-core';
import { CAUSES } from './contrast.ts';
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
  /** A step sees one of so many parts of the examples. */
  parts: number;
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

/** The loss of some weights on some examples. Place 0 is padding. */
function lossOn(examples: Example[], placeOf: Map<Trait, number>) {
  const rows = examples.map(({ traits }) => traits.flatMap((trait) => placeOf.get(trait) ?? []));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const padded = new Int32Array(rows.length * width);
  rows.forEach((row, index) => padded.set(row, index * width));
  const places = tf.tensor2d(padded, [rows.length, width], 'int32'); // [example, place]
  const column = (valueOf: (example: Example) => number) => tf.tensor1d(Float32Array.from(examples, valueOf));
  const [priors, made, counts] = [
    column(({ prior }) => prior),
    column(({ wasMade }) => Number(wasMade)),
    column(({ weight }) => weight),
  ];
  return (weights: tf.Tensor) => {
    const scores = tf.add(priors, summed(weights, places));
    return tf.sum(tf.mul(counts, tf.sub(tf.softplus(scores), tf.mul(made, scores))));
  };
}

export function fitWeights(examples: Example[], { steps, rate, pull, parts }: FitSettings): [Trait, number][] {
  const traits = usefulTraits(examples);
  const placeOf = new Map(traits.map((trait, index) => [trait, index + 1]));
  const adam = tf.train.adam(rate, 0.9, 0.95);
  const fitted = tf.tidy(() => {
    const losses = Array.from(Map.groupBy(examples, (_, index) => index % parts).values(), (part) =>
      lossOn(part, placeOf),
    );
    // A greater difference between the languages never makes a mistake rarer, whatever a few writers may suggest.
    const least = tf.tensor1d([0, ...traits.map((trait) => (CAUSES.has(trait) ? 0 : -Infinity))]);
    const most = tf.tensor1d([0, ...traits.map(() => Infinity)]);
    const weights = tf.variable(tf.zerosLike(least));
    for (let step = 0; step < steps && losses.length > 0; step++) {
      Object.assign(adam, { learningRate: rate * (1 - step / steps) });
      const pulled = () => tf.mul(tf.sum(tf.square(weights)), pull / parts / 2);
      adam.minimize(() => tf.add<tf.Scalar>(losses[step % losses.length](weights), pulled()), false, [weights]);
      tf.tidy(() => weights.assign(tf.maximum(least, tf.minimum(most, weights))));
    }
    const values = Array.from(weights.dataSync());
    weights.dispose();
    return values;
  });
  adam.dispose();
  return traits
    .map((trait, index): [Trait, number] => [trait, Number(fitted[index + 1].toFixed(3))])
    .filter(([, weight]) => Math.abs(weight) >= NEGLIGIBLE);
}
