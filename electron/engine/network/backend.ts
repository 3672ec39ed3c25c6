import util from 'node:util';
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';

export type Backend = 'native' | 'wasm';
type KernelCall = Parameters<tf.KernelFunc>[0];

/** Puts `faster` in front of a WebAssembly kernel, for the cases that it knows a better way for. */
function speedUp(name: string, faster: (call: KernelCall, original: tf.KernelFunc) => tf.TensorInfo | tf.TensorInfo[]) {
  const kernel = tf.getKernel(name, 'wasm');
  tf.unregisterKernel(name, 'wasm');
  tf.registerKernel({ ...kernel, kernelFunc: (call) => faster(call, kernel.kernelFunc) });
}

async function startWasm(): Promise<Backend> {
  await import('@tensorflow/tfjs-backend-wasm');
  await tf.setBackend('wasm');
  const wasm = tf.backend() as BackendWasm;

  // Multiplying by a transposed matrix is 11 times slower than transposing it first.
  speedUp(tf.BatchMatMul, (call, multiply) => {
    const { a, b } = call.inputs as Record<'a' | 'b', tf.Tensor>;
    if (a.rank > 2 || b.rank > 2 || !(call.attrs?.transposeA || call.attrs?.transposeB)) return multiply(call);
    const inputs = {
      a: call.attrs.transposeA ? tf.transpose(a) : tf.clone(a),
      b: call.attrs.transposeB ? tf.transpose(b) : tf.clone(b),
    };
    const product = multiply({ ...call, inputs, attrs: { transposeA: false, transposeB: false } });
    tf.dispose(inputs);
    return product;
  });

  // The kernel gathers number by number; whole rows can be copied at once.
  speedUp(tf.GatherV2, (call, gather) => {
    const { x, indices } = call.inputs as Record<'x' | 'indices', tf.Tensor>;
    if (x.rank !== 2 || indices.rank !== 1 || call.attrs?.axis !== 0) return gather(call);
    const width = x.shape[1] ?? 0;
    const result = wasm.makeOutput([indices.size, width], x.dtype);
    const [source, rows, target] = [x, indices, result].map((tensor) => wasm.typedArrayFromHeap(tensor));
    rows.forEach((row, at) => target.set(source.subarray(row * width, (row + 1) * width), at * width));
    return result;
  });

  // The kernel copies the whole tensor out once for every part.
  speedUp(tf.SplitV, (call, split) => {
    const { x } = call.inputs as Record<'x', tf.Tensor>;
    const { axis, numOrSizeSplits } = call.attrs as unknown as tf.SplitVAttrs;
    if (axis !== 0) return split(call);
    let start = 0;
    return tf.backend_util.prepareSplitSize(x, numOrSizeSplits).map((rows) => {
      const part = wasm.makeOutput([rows, ...x.shape.slice(1)], x.dtype);
      const target = wasm.typedArrayFromHeap(part);
      target.set(wasm.typedArrayFromHeap(x).subarray(start, (start += target.length)));
      return part;
    });
  });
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
