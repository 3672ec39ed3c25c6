/** `npm run calibrate -- --data FOLDER`: fits the confidence of corrections to the reader that ships. See docs/reader.md. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Checker } from '../../electron/engine/check/checker.ts';
import type { Calibration, EditClass } from '../../electron/engine/check/confidence.ts';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { allEvidence } from '../../electron/engine/mistakes/order/evidence.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { orderPack, profiles } from '../../electron/packs/packs.ts';
import {
  openNetwork,
  READER_FILES,
  READER_FOLDER,
  ruleWeightsOf,
  toolsFor,
  type CalibrationPack,
} from '../../electron/packs/reader-files.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { CODES, targetOf } from '../reader/sources.ts';
import { fitSignals } from './regression.ts';
import { samplesFor, spreadOver } from './samples.ts';
import { atLeast, bestThresholds, firstThresholds, UNTRIED } from './thresholds.ts';
import { tryAll } from './trials.ts';

/** What a suggestion counts for, by where it was made. A false alarm is the worse mistake. */
const COUNTS_FOR = { everyday: 2, prose: 2, learners: 1.5, madeUp: 1.2 };
/** Further thresholds are tried on at most so many of learners' sentences. */
const LEARNERS = 800;
const [NO_WEIGHTS, NEVER] = [
  { before: {}, after: {} },
  { move: Infinity, word: Infinity },
];
const UNFITTED: Calibration = { weights: { move: NO_WEIGHTS, word: NO_WEIGHTS }, first: NEVER, further: NEVER };

const options = new Command('npm run calibrate --')
  .requiredOption('--data <folder>', 'sentences, prose and corrected sentences')
  .parse()
  .opts<{ data: string }>();
const data = new DataFolder(options.data);
const network = await openNetwork();

async function trialsFor(code: (typeof CODES)[number]) {
  const sides = { target: { code, evidence: allEvidence(orderPack(code).statistics, code), habits: {} } };
  const checker: Checker = {
    ...toolsFor(network, code),
    sides,
    profiles: profiles(),
    ruleWeights: ruleWeightsOf(code),
    calibration: UNFITTED,
  };
  const samples = await samplesFor(data, targetOf(code), checker);
  const tried = {
    everyday: await tryAll(samples.everyday, checker),
    prose: await tryAll(samples.prose, checker),
    learners: await tryAll(samples.learners, checker),
    madeUp: await tryAll(samples.madeUp, checker),
  };
  return { code, checker, tried, learners: samples.learners };
}

const languages: Awaited<ReturnType<typeof trialsFor>>[] = [];
for (const code of CODES) languages.push(await trialsFor(code));

function weightsFor(editClass: EditClass) {
  const trials = languages.flatMap(({ tried }) =>
    Object.entries(tried).flatMap(([set, sentences]) =>
      sentences
        .flatMap(({ trials }) => trials)
        .filter((trial) => trial.editClass === editClass)
        .map((trial) => ({ ...trial, weight: COUNTS_FOR[set as keyof typeof tried] })),
    ),
  );
  const fit = (when: 'before' | 'after') =>
    fitSignals(
      trials.flatMap(({ [when]: signals, isRight, weight }) =>
        signals && isRight !== undefined ? { signals, isRight, weight } : [],
      ),
    );
  return { before: fit('before'), after: fit('after') };
}

await startBackend('wasm');
const weights: Calibration['weights'] = { move: weightsFor('move'), word: weightsFor('word') };

const fitted = [];
for (const { code, checker, tried, learners } of languages) {
  const unmarked = tried.learners.filter((_, index) => learners[index].learner === learners[index].correct);
  const first = firstThresholds({ everyday: tried.everyday, prose: tried.prose, unmarked }, weights);
  const tuned = { ...checker, reader: checker.reader.knowing([]), calibration: { weights, first, further: first } };
  const best = learners.length > 0 ? await bestThresholds(spreadOver(learners, LEARNERS), tuned) : undefined;
  fitted.push({ code, first, best });
}

const thresholds = Object.fromEntries(
  fitted.map(({ code, first, best }) => [
    code,
    { first: best?.first ?? first, further: best?.further ?? atLeast(first, UNTRIED) },
  ]),
);
writePackFile(join(READER_FOLDER, READER_FILES.calibration), { weights, thresholds } satisfies CalibrationPack);

const scores = fitted.flatMap(({ code, best }) =>
  best ? [[code, { 'F0.5': best.score, precision: best.precision, recall: best.recall }] as const] : [],
);
const manifest = join(READER_FOLDER, READER_FILES.manifest);
const record = {
  ...(JSON.parse(readFileSync(manifest, 'utf8')) as object),
  confidence: weights,
  thresholds,
  scoresOnTuningSentences: Object.fromEntries(scores),
};
const rounded = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
writeFileSync(manifest, `${JSON.stringify(record, rounded, 2)}\n`);
console.log(`The weights, thresholds and scores are in ${manifest}.`);
