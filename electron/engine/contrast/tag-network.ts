/**
 * One recurrent network learns the tag sequences of both languages. A tag's vector is a shared part plus an offset that
 * starts at zero and is pulled back to it, so it moves only where a language needs it to.
 *
 * Each language's corpus is given as two halves with offsets of their own. How far those drift apart is how much a
 * language differs from itself: the noise floor.
 */
import '@tensorflow/tfjs'; // Registers the gradients.
import * as tf from '@tensorflow/tfjs-core';
import { Random } from '../random.ts';
import type { TagSettings } from './tag-settings.ts';
import { VECTOR_TAGS, WINDOW } from './tag-windows.ts';

export interface TagRun {
  /** [half * tag][size], for the native language's two halves and then the target's. */
  vectors: number[][];
  /** At even intervals. */
  losses: number[];
}

const HALVES = 4;
const TAGS = VECTOR_TAGS.length;
const ROWS = HALVES * TAGS;
const WINDOWS_A_HALF = 32;
const BATCH = HALVES * WINDOWS_A_HALF;
/** Tags read at a time, from anywhere in a window. A step's cost grows with this, and a tag tells little beyond it. */
const SPAN = 5;
const STEPS = 400;
const STEPS_A_LOSS = 10;
const RATE = 0.04;
const OFFSET_PULL = 0.005;

/** A matrix product whose gradient transposes first: on WebAssembly, a transposed product is 11 times slower. */
const product = (first: tf.Tensor, second: tf.Tensor) =>
  tf.customGrad((...inputs) => {
    const [a, b, save] = inputs as [tf.Tensor, tf.Tensor, tf.GradSaveFunc];
    save([a, b]);
    return {
      value: tf.matMul<tf.Tensor2D>(a, b),
      gradFunc: (slope, saved) => [tf.matMul(slope, tf.transpose(saved[1])), tf.matMul(tf.transpose(saved[0]), slope)],
    };
  })(first, second);

/** A batch, one-hot: [time * window, half * tag]. */
function sample(corpora: Uint8Array[], random: Random): tf.Tensor2D {
  const oneHot = new Float32Array(SPAN * BATCH * ROWS);
  for (let window = 0; window < BATCH; window++) {
    const half = window % HALVES;
    const corpus = corpora[half >> 1];
    const perHalf = Math.floor(corpus.length / WINDOW / 2);
    const start = ((half % 2) * perHalf + random.below(perHalf)) * WINDOW + random.below(WINDOW - SPAN + 1);
    for (let time = 0; time < SPAN; time++)
      oneHot[(time * BATCH + window) * ROWS + half * TAGS + corpus[start + time]] = 1;
  }
  return tf.tensor2d(oneHot, [SPAN * BATCH, ROWS]);
}

/** Keeps each window's predictions to the tags of its own half. */
const otherHalvesMask = () =>
  tf.tensor2d(
    Float32Array.from({ length: SPAN * BATCH * ROWS }, (_, at) =>
      Math.floor(at / ROWS) % HALVES === Math.floor((at % ROWS) / TAGS) ? 0 : -30,
    ),
    [SPAN * BATCH, ROWS],
  );

/** One run. `pause` is awaited between steps. */
export async function trainTagVectors(
  corpora: [Uint8Array, Uint8Array],
  settings: TagSettings,
  run: number,
  pause: () => Promise<void>,
): Promise<TagRun> {
  const { vectorSize, cellSize, objective } = settings;
  const random = new Random(settings.seed, run);
  const variables: tf.Variable[] = [];
  const matrix = (rows: number, columns: number, deviation = rows ** -0.5) => {
    const variable = tf.tidy(() =>
      tf.variable(tf.tensor2d(random.normals(rows * columns, deviation), [rows, columns])),
    );
    variables.push(variable);
    return variable;
  };

  /** A gated recurrent unit. Given the vectors and a batch, it gives the state after each of `steps` tags. */
  const recurrentCell = () => {
    // A matrix for each gate: on WebAssembly, cutting one wide product into three costs more than making three.
    const gates = [0, 1, 2].map(() => ({
      ofInput: matrix(vectorSize, cellSize, 0.3),
      ofState: matrix(cellSize, cellSize),
      bias: matrix(1, cellSize, 0),
    }));
    return (vectors: tf.Tensor2D, tags: tf.Tensor2D, state: tf.Tensor2D, steps: number) => {
      const inputs = gates.map(({ ofInput, bias }) =>
        tf.split(product(tags, tf.add(product(vectors, ofInput), bias)), SPAN),
      ); // [gate][time][window, cell]
      return Array.from({ length: steps }, (_, time) => {
        const [ofReset, ofUpdate, ofCandidate] = gates.map(({ ofState }) => product(state, ofState));
        const reset = tf.sigmoid(tf.add(inputs[0][time], ofReset));
        const update = tf.sigmoid(tf.add(inputs[1][time], ofUpdate));
        const candidate = tf.tanh(tf.add(inputs[2][time], tf.mul(reset, ofCandidate)));
        return (state = tf.add(state, tf.mul(update, tf.sub(candidate, state))));
      });
    };
  };

  const [shared, offsets] = [matrix(TAGS, vectorSize, 0.1), matrix(ROWS, vectorSize, 0)];
  const [toVector, tagBias] = [matrix(cellSize, vectorSize, 0.3), matrix(1, ROWS, 0)];
  const decoder = recurrentCell();
  const encoder = objective === 'reconstruction' ? recurrentCell() : undefined;
  const [mask, ones] = [otherHalvesMask(), tf.ones([SPAN * BATCH, 1])];
  const vectorsNow = () => tf.add<tf.Tensor2D>(tf.concat(new Array<tf.Tensor2D>(HALVES).fill(shared)), offsets);

  const lossOn = (tags: tf.Tensor2D) => {
    const vectors = vectorsNow();
    const blank = tf.zeros<tf.Rank.R2>([BATCH, cellSize]);
    const first = encoder?.(vectors, tags, blank, SPAN).at(-1) ?? blank;
    const states = tf.concat([first, ...decoder(vectors, tags, first, SPAN - 1)]); // [time * window, cell]
    // The output is tied to the vectors, so that they must also say what can come next.
    const scores = tf.add(
      product(product(states, toVector), tf.transpose(vectors)),
      tf.add(product(ones, tagBias), mask),
    );
    const surprise = tf.customGrad((input, save) => {
      const shares = tf.softmax(input as tf.Tensor2D);
      (save as tf.GradSaveFunc)([shares]);
      return {
        value: tf.neg(tf.mean(tf.log(tf.sum(tf.mul(shares, tags), 1)))),
        gradFunc: (_, [saved]) => tf.mul(tf.sub(saved, tags), 1 / (SPAN * BATCH)),
      };
    })(scores);
    return tf.add<tf.Scalar>(surprise, tf.mul(tf.sum(tf.square(offsets)), OFFSET_PULL));
  };

  const adam = tf.train.adam(RATE);
  const losses: number[] = [];
  for (let step = 0, recent = 0; step < STEPS; step++) {
    Object.assign(adam, { learningRate: RATE * (1 - step / STEPS) });
    recent += tf.tidy(() => {
      const tags = sample(corpora, random);
      return adam.minimize(() => lossOn(tags), true, variables)?.dataSync()[0] ?? NaN;
    });
    if ((step + 1) % STEPS_A_LOSS > 0) continue;
    losses.push(recent / STEPS_A_LOSS);
    recent = 0;
    await pause();
  }

  const vectors = tf.tidy(() => vectorsNow().arraySync());
  tf.dispose([mask, ones, ...variables]);
  adam.dispose();
  return { vectors, losses };
}
