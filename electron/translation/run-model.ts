/** Runs a translation model from a folder, inside a worker. */
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { ModelFolder } from './model-folder.ts';

interface Tensor {
  tolist(): bigint[][];
}

interface Loaded {
  tokenizer: {
    encode(text: string): number[];
    decode(ids: bigint[], options: object): string;
    get_vocab(): Map<string, number>;
  };
  model: { generate(inputs: object): Promise<Tensor> };
}

interface Transformers {
  env: { allowRemoteModels: boolean; useFSCache: boolean };
  Tensor: new (type: 'int64', data: BigInt64Array, dims: number[]) => Tensor;
  pipeline(task: 'text2text-generation', folder: string, options: object): Promise<Loaded>;
}

/** These models know no position past this. */
const MOST_TOKENS = 512;

/** Translators are given a worker each, so one model is all that is ever loaded. */
let translate: ((sentence: string) => Promise<string>) | undefined;

async function runtime(): Promise<Transformers> {
  // An optional dependency, so neither the type checker nor the bundler may count on it.
  const library = '@huggingface/transformers';
  const transformers = (await import(/* @vite-ignore */ library).catch(() => {
    throw new Refusal('input', strings.refusals.translator.noRuntime);
  })) as Transformers;
  Object.assign(transformers.env, { allowRemoteModels: false, useFSCache: false });
  return transformers;
}

async function load(transformers: Transformers, { folder, subfolder, dtype, prefix, targetToken }: ModelFolder) {
  const { tokenizer, model } = await transformers.pipeline('text2text-generation', folder, {
    subfolder,
    dtype,
    session_options: { enableCpuMemArena: false },
  });
  // As part of the text, Transformers.js would split it into letters, and the model would choose a language by itself.
  const opening = targetToken === undefined ? [] : [tokenizer.get_vocab().get(targetToken) ?? 0];
  const row = (values: number[]) =>
    new transformers.Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
  return async (sentence: string) => {
    const ids = [...opening, ...tokenizer.encode(prefix + sentence)];
    // The last one ends the sentence.
    ids.splice(MOST_TOKENS - 1, ids.length - MOST_TOKENS);
    const output = await model.generate({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      max_new_tokens: Math.min(MOST_TOKENS - 1, 20 + 3 * ids.length),
    });
    return tokenizer.decode(output.tolist()[0], { skip_special_tokens: true });
  };
}

/** With no sentences, it only shows that the runtime loads. */
export async function runModel(model: ModelFolder, sentences: string[]): Promise<string[]> {
  const transformers = await runtime();
  try {
    const translations: string[] = [];
    for (const sentence of sentences)
      translations.push(await (translate ??= await load(transformers, model))(sentence));
    return translations;
  } catch (error) {
    throw new Refusal('input', strings.refusals.translator.failed({ cause: (error as Error).message }));
  }
}
