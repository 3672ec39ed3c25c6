import '@tensorflow/tfjs'; // Registers the gradients.
import * as tf from '@tensorflow/tfjs-core';
import { confidenceOf, FIXED_WEIGHTS } from '../../electron/engine/check/confidence.ts';
import type { Signals } from '../../electron/engine/check/correction.ts';

export interface Observation {
  signals: Signals;
  isRight: boolean;
  /** How many it counts for. */
  weight: number;
}

const [STEPS, RATE] = [600, 0.1];
/** Each weight is pulled towards 0 as by a Gaussian prior with this precision. */
const PULL = 4;

/** The weights of a logistic regression. */
export function fitSignals(observations: Observation[]): Signals {
  const names = [...new Set(observations.flatMap(({ signals }) => Object.keys(signals)))]
    .filter((name) => !(name in FIXED_WEIGHTS))
    .sort();
  const values = tf.tidy(() => {
    const column = (valueOf: (observation: Observation) => number) => tf.tensor1d(observations.map(valueOf));
    const inputs = tf.tensor2d(observations.map(({ signals }) => names.map((name) => signals[name] ?? 0))); // [observation, signal]
    const fixed = column(({ signals }) => confidenceOf(signals, {}));
    const [right, counts] = [column(({ isRight }) => Number(isRight)), column(({ weight }) => weight)];
    const [weights, adam] = [tf.variable(tf.zeros([names.length])), tf.train.adam(RATE)];
    for (let step = 0; step < STEPS; step++) {
      Object.assign(adam, { learningRate: RATE * (1 - step / STEPS) });
      adam.minimize(() => {
        const scores = tf.add(fixed, tf.sum(tf.mul(inputs, weights), 1));
        const loss = tf.sum(tf.mul(counts, tf.sub(tf.softplus(scores), tf.mul(right, scores))));
        return tf.add<tf.Scalar>(loss, tf.mul(tf.sum(tf.square(weights)), PULL / 2));
      });
    }
    return Array.from(weights.dataSync());
  });
  return Object.fromEntries(names.map((name, index) => [name, Number(values[index].toFixed(3))]));
}
