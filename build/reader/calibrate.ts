/** `npm run calibrate -- --data FOLDER`: fits each language's thresholds to the reader that ships. See docs/reader.md. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { correctSentences, type Checker } from '../../electron/engine/check/checker.ts';
import type { Calibration, Thresholds } from '../../electron/engine/check/correction.ts';
import { allEvidence } from '../../electron/engine/mistakes/order/evidence.ts';
import { sentencesOf } from '../../electron/engine/text/sentences.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { orderPack, profiles } from '../../electron/packs/packs.ts';
import {
  openNetwork,
  READER_FILES,
  READER_FOLDER,
  ruleWeightsOf,
  toolsFor,
} from '../../electron/packs/reader-files.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { rereading } from '../../electron/engine/reader/rereading.ts';
import { CODES } from './sources.ts';
import { changeScores } from './word-changes.ts';

/** The shares of correct sentences that may be flagged: for their order, and for anything. A few do hold a mistake. */
const ALARMS = {
  everyday: { move: 0.011, all: 0.017 },
  prose: { move: 0.018, all: 0.026 },
  learners: { move: 0.014, all: 1 },
};
/** Below these, a correction is too often the wrong one. */
const LEAST = { move: 0.5, word: 0 };
/** The thresholds that are tried for a sentence's further findings, on at most so many of learners' sentences. */
const FURTHER = [-1, -0.5, 0, 0.5];
const LEARNERS = 900;
/** Each point of precision below this costs a point of F0.5. */
const LEAST_PRECISION = 0.68;
const NEVER: Thresholds = { move: Infinity, word: Infinity };

const options = new Command('npm run calibrate --')
  .requiredOption('--data <folder>', 'sentences, prose and corrected sentences')
  .parse()
  .opts<{ data: string }>();
const data = new DataFolder(options.data);
const network = await openNetwork();

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

const evenHalfOf = (code: string) => data.corrected(code, 'dev').filter((_, index) => index % 2 === 0);

/** For each text, the correctors of its sentences. */
async function correctTexts(texts: string[], checker: Checker) {
  const sentences = texts.map((text) => sentencesOf(checker.reader.tokenize(text)));
  const correctors = (await correctSentences(sentences.flat(), checker)).values();
  return sentences.map(({ length }) => [...correctors.take(length)]);
}

/** For each text, the threshold below which it is flagged. */
async function alarmScores(texts: string[], checker: Checker, first: Thresholds): Promise<number[]> {
  const correctors = await correctTexts(texts, { ...checker, calibration: { first, further: NEVER } });
  return correctors.map((own) =>
    Math.max(...own.flatMap(({ corrections }) => corrections.map(({ score = Infinity }) => score))),
  );
}

/** The threshold that so great a share of the scores pass. */
const passedBy = (share: number, scores: number[]) =>
  scores.toSorted((a, b) => b - a)[Math.floor(share * scores.length)] ?? -Infinity;

async function firstThresholds(code: string, checker: Checker): Promise<Thresholds> {
  const sets = [
    { ...ALARMS.everyday, texts: data.everyday(code).tuning },
    { ...ALARMS.prose, texts: data.prose(code).tuning },
    {
      ...ALARMS.learners,
      texts: evenHalfOf(code)
        .flatMap(({ learner, correct }) => (learner === correct ? learner : []))
        .slice(0, LEARNERS),
    },
  ];
  const first = { ...LEAST };
  const scored = [];
  for (const set of sets) {
    const moves = await alarmScores(set.texts, checker, { ...NEVER, move: LEAST.move });
    scored.push({ ...set, moves, words: await alarmScores(set.texts, checker, { ...NEVER, word: LEAST.word }) });
    first.move = Math.max(
      first.move,
      passedBy(
        set.move,
        moves.filter((score) => score < Infinity),
      ),
    );
  }
  for (const { all, moves, words } of scored) {
    // What word lists flag is flagged at any threshold, and in some texts takes up all the room.
    const room = Math.max(all / 3, all - moves.filter((score) => score > first.move).length / moves.length);
    first.word = Math.max(
      first.word,
      passedBy(
        room,
        words.filter((_, index) => moves[index] <= first.move),
      ),
    );
  }
  return first;
}

/** The best threshold, with its scores; nothing, for a language without corrected sentences. */
async function furtherThreshold(code: string, checker: Checker, first: Thresholds) {
  const even = evenHalfOf(code);
  const cases = even.filter((_, index) => index % Math.ceil(even.length / LEARNERS) === 0);
  const tried: (ReturnType<typeof changeScores> & { word: number })[] = [];
  for (const word of cases.length > 0 ? FURTHER : []) {
    const correctors = await correctTexts(
      cases.map(({ learner }) => learner),
      { ...checker, calibration: { first, further: { ...first, word } } },
    );
    tried.push({
      word,
      ...changeScores(
        cases,
        correctors.map((own) => own.map(({ reading }) => textOf(reading.tokens)).join(' ')),
      ),
    });
  }
  const merit = ({ score, precision }: (typeof tried)[number]) => score - Math.max(0, LEAST_PRECISION - precision);
  return tried.sort((a, b) => merit(b) - merit(a)).at(0);
}

const fitted = [];
for (const code of CODES) {
  const sides = { target: { code, evidence: allEvidence(orderPack(code).statistics, code), habits: {} } };
  const checker = {
    ...toolsFor(rereading(network), code),
    sides,
    profiles: profiles(),
    ruleWeights: ruleWeightsOf(code),
    calibration: { first: NEVER, further: NEVER },
  };
  const first = await firstThresholds(code, checker);
  fitted.push({ code, first, learners: await furtherThreshold(code, checker, first) });
  console.log(JSON.stringify(fitted.at(-1), rounded));
}

// Made-up mistakes alone leave the reader too sure of itself, so those languages get the strictest that any needs.
const strictest = Math.max(...fitted.flatMap(({ learners }) => learners?.word ?? []));
const calibrations = fitted.map(({ code, first, learners }): [string, Calibration] => [
  code,
  { first, further: { ...first, word: Math.min(first.word, learners?.word ?? strictest) } },
]);
writePackFile(join(READER_FOLDER, READER_FILES.calibration), Object.fromEntries(calibrations));

const manifest = join(READER_FOLDER, READER_FILES.manifest);
const scores = Object.fromEntries(
  fitted.flatMap(({ code, learners }) =>
    learners ? [[code, { 'F0.5': learners.score, precision: learners.precision, recall: learners.recall }]] : [],
  ),
);
const record = {
  ...(JSON.parse(readFileSync(manifest, 'utf8')) as object),
  thresholds: Object.fromEntries(calibrations),
  scoresOnTuningSentences: scores,
};
writeFileSync(
  manifest,
  `${JSON.stringify(record, rounded, 2)}
`,
);
