/** Runs an ONNX model: on ONNX Runtime's addon, or on its WebAssembly build where the addon cannot load. */
import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Model } from '../engine/reader/network.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';

interface Runtime {
  Tensor: typeof Tensor;
  open(file: string, externalData: string[], threads: number): Promise<InferenceSession>;
}

const OPTIONS: InferenceSession.SessionOptions = {
  // The arena never gives memory back, and asks for blocks so large that Electron's allocator ends the process.
  enableCpuMemArena: false,
  // Idle threads would otherwise spin, and take the cores from the other workers.
  extra: { session: { intra_op: { allow_spinning: '0' }, inter_op: { allow_spinning: '0' } } },
  // Failures are thrown; they need not be logged too.
  logSeverityLevel: 4,
};

/** There is none for Intel Macs, and on Windows it needs the Visual C++ runtime. */
async function addon(): Promise<Runtime> {
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  return {
    Tensor,
    // Native code cannot see into Electron's archive.
    open: (file, _, threads) =>
      InferenceSession.create(file.replace(/(?<=[\\/]app\.asar)(?=[\\/])/, '.unpacked'), {
        ...OPTIONS,
        intraOpNumThreads: threads,
      }),
  };
}

async function webAssembly(): Promise<Runtime> {
  const { env, InferenceSession, Tensor } = await import('onnxruntime-web');
  return {
    Tensor,
    async open(file, externalData, threads) {
      env.wasm.numThreads = threads;
      const read = async (name: string) => ({
        path: basename(name),
        data: await readFile(resolve(dirname(file), name)),
      });
      return InferenceSession.create(await readFile(file), {
        ...OPTIONS,
        externalData: await Promise.all(externalData.map(read)),
      });
    },
  };
}

const cannotRun = ({ message }: Error) =>
  new Refusal('storage', strings.refusals.storage.noRuntime({ cause: message.split('\n')[0] }));

/** `externalData` are the files of weights beside `file`, by name or by path. */
export async function openModel(
  file: string,
  externalData: string[],
  { threads }: { threads: number },
): Promise<Model> {
  const runtime = await addon()
    .catch(webAssembly)
    .catch((error: Error) => Promise.reject(cannotRun(error)));
  const session = await runtime.open(file, externalData, threads).catch((error: Error) => {
    if (/no available backend|bad_alloc|bad allocation/.test(error.message)) throw cannotRun(error);
    throw new Refusal('storage', strings.refusals.storage.model({ folder: dirname(file) }));
  });
  return {
    async run(inputs) {
      const feeds = Object.entries(inputs).map(
        ([name, { data, dims }]) => [name, new runtime.Tensor('int32', data, dims)] as const,
      );
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, dims }]));
    },
  };
}
