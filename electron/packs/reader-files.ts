import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Calibration } from '../engine/check/confidence.ts';
import type { RuleWeights } from '../engine/check/rules.ts';
import { Network, type AnyNetwork, type ReaderPack } from '../engine/reader/network.ts';
import { Reader } from '../engine/reader/reader.ts';
import { Speller } from '../engine/mistakes/spelling/speller.ts';
import { openModel } from './onnx-runtime.ts';
import { boundariesOf, grammarOf, PACKS_FOLDER, readPack } from './packs.ts';

export const READER_FOLDER = process.env.CALQUE_READER ?? join(PACKS_FOLDER, '../reader');
export const READER_FILES = {
  graph: 'reader.onnx',
  weights: ['weights-1.bin', 'weights-2.bin', 'weights-3.bin'],
  pack: 'reader.pack',
  calibration: 'calibration.pack',
  rules: 'rules.pack',
  manifest: 'manifest.json',
};

/** More threads than this gain little on sentences. */
const MOST_THREADS = 4;

export async function openNetwork(folder = READER_FOLDER, threads = Math.min(MOST_THREADS, availableParallelism())) {
  const pack = readPack(join(folder, READER_FILES.pack)) as ReaderPack;
  return new Network(await openModel(join(folder, READER_FILES.graph), READER_FILES.weights, { threads }), pack);
}

/** What reads and checks one language. */
export function toolsFor(network: AnyNetwork, code: string) {
  const grammar = grammarOf(code);
  const { language, lexicon, usage } = grammar;
  const speller = language.spelling && lexicon && usage && new Speller(language, lexicon, usage);
  return { ...grammar, speller, reader: new Reader(network, language, boundariesOf(code), lexicon) };
}

export interface CalibrationPack extends Pick<Calibration, 'weights'> {
  thresholds: Record<string, Omit<Calibration, 'weights'>>;
}

export function calibrationOf(code: string): Calibration {
  const { weights, thresholds } = readPack(join(READER_FOLDER, READER_FILES.calibration)) as CalibrationPack;
  return { weights, ...thresholds[code] };
}

export const ruleWeightsOf = (code: string) =>
  (readPack(join(READER_FOLDER, READER_FILES.rules)) as Record<string, RuleWeights>)[code];
