import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { languageName } from '../engine/wording/formats.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Pair } from '../engine/languages/pair.ts';
import { covers, isGroup, languageIn } from './known-models.ts';

/** How Transformers.js is to load a folder, and what the model wants in front of each sentence. */
export interface ModelFolder {
  folder: string;
  subfolder: string;
  dtype: 'q8' | 'fp32';
  prefix: string;
  /** Tells a model with several target languages which to write, as `>>pt<<` does. */
  targetToken?: string;
}

/** The hub keeps a model's weights in `onnx`, and Optimum exports them beside its configuration. */
const LAYOUTS = ['onnx', ''].flatMap((subfolder) => [
  { subfolder, dtype: 'q8' as const, suffix: '_quantized' },
  { subfolder, dtype: 'fp32' as const, suffix: '' },
]);

interface Configuration {
  task_specific_params?: Partial<Record<string, { prefix: string }>>;
  source_lang?: string;
  target_lang?: string;
}

/** Of `>>pt_BR<<` and `>>pt<<` the plainer, and of Chinese the simplified Mandarin. */
function targetTokenIn(tokenizer: string, target: string): string | undefined {
  const codes = Array.from(tokenizer.matchAll(/">>(\w+)<<"/g), ([, code]) => code).filter((code) =>
    covers(code, target),
  );
  const code = codes.includes('cmn_Hans') ? 'cmn_Hans' : codes.sort((a, b) => a.length - b.length).at(0);
  return code && `>>${code}<<`;
}

/** An OPUS-MT model names its sides: a language, several joined by "+", or a group, which Calque may not know. */
function isOther(wanted: string, named = wanted): boolean {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const isUnknown = (side: string) => !isGroup(side) && (side === 'mul' || !names.of(languageIn(side) ?? 'qaa'));
  return !named.split('+').some((side) => covers(side, wanted)) && !isUnknown(named.split('+')[0]);
}

/** Refuses a folder that holds no model for the pair. */
export function modelIn(folder: string, { native, target }: Pair): ModelFolder {
  const words = strings.refusals.translator;
  const read = <Content>(file: string, parse: (text: string) => Content) => {
    try {
      return parse(readFileSync(join(folder, file), 'utf8'));
    } catch {
      throw new Refusal('input', words.notAModel({ folder, file }));
    }
  };
  const settingsIn = (text: string) => ({ ...(JSON.parse(text) as Configuration) });
  const { task_specific_params: tasks } = read('config.json', settingsIn);
  const { source_lang: from, target_lang: into } = read('tokenizer_config.json', settingsIn);
  const targetToken = read('tokenizer.json', (text) => targetTokenIn(text, target));
  const layout = LAYOUTS.find(({ subfolder, suffix }) =>
    ['encoder_model', 'decoder_model_merged'].every((part) =>
      existsSync(join(folder, subfolder, `${part}${suffix}.onnx`)),
    ),
  );
  if (!layout) throw new Refusal('input', words.notAModel({ folder, file: 'decoder_model_merged.onnx' }));

  // T5 lists its pairs as tasks.
  const task = tasks?.[`translation_${native}_to_${target}`];
  if (tasks ? !task : isOther(native, from) || (!targetToken && isOther(target, into)))
    throw new Refusal('input', words.otherPair({ native: languageName(native), target: languageName(target) }));
  return { folder, subfolder: layout.subfolder, dtype: layout.dtype, prefix: task?.prefix ?? '', targetToken };
}
