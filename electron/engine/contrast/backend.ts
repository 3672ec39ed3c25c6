import util from 'node:util';
import * as tf from '@tensorflow/tfjs-core';

export type Backend = 'native' | 'wasm';

async function startWasm(): Promise<Backend> {
  await import('@tensorflow/tfjs-backend-wasm');
  await tf.setBackend('wasm');
  return 'wasm';
}

async function startNative(): Promise<Backend> {
  // tfjs-node 4.22 calls two functions that Node 23 removed.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // An optional dependency, so neither the type checker nor the bundler may count on it.
  const addon = '@tensorflow/tfjs-node';
  await import(/* @vite-ignore */ addon);
  await tf.setBackend('tensorflow');
  return 'native';
}

let started: Promise<Backend> | undefined;

/** Starts TensorFlow.js, once a process. `native` falls back to WebAssembly where the addon does not load. */
export function startBackend(wanted: Backend): Promise<Backend> {
  tf.env().set('PROD', true);
  return (started ??= wanted === 'native' ? startNative().catch(startWasm) : startWasm());
}
