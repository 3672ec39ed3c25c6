import { correctSentences, type Checker } from '../../electron/engine/check/checker.ts';
import {
  confidenceOf,
  LIKELY_RISE,
  type Calibration,
  type EditClass,
  type Thresholds,
} from '../../electron/engine/check/confidence.ts';
import { sentencesOf } from '../../electron/engine/text/sentences.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import type { Sample, TriedSentence } from './trials.ts';
import { changeScores } from './word-changes.ts';

/** The shares of correct sentences that may be flagged: for their order, and for anything. A few do hold a mistake. */
const ALARMS = {
  everyday: { move: 0.008, all: 0.015 },
  prose: { move: 0.012, all: 0.022 },
  unmarked: { move: 0.02, all: 1 },
};
/** Below these, a correction is too often the wrong one. */
const LEAST: Thresholds = { move: -1.2, word: -0.6 };
/** The thresholds that are tried for a sentence's further edits to words. */
const FURTHER = [-0.9, -0.6, -0.3, 0.1];
/** Each point of precision below this costs a point of F0.5. */
const LEAST_PRECISION = 0.67;

/** The threshold below which a sentence is flagged. */
const alarmLevel = ({ trials }: TriedSentence, editClass: EditClass, { [editClass]: own }: Calibration['weights']) =>
  Math.max(
    ...trials.flatMap(({ editClass: its, before, after }) =>
      after && its === editClass
        ? Math.min(confidenceOf(before, own.before) + LIKELY_RISE[editClass], confidenceOf(after, own.after))
        : [],
    ),
  );

/** The threshold that so great a share of the levels pass. */
const passedBy = (share: number, levels: number[]) =>
  levels.toSorted((a, b) => b - a)[Math.floor(share * levels.length)] ?? -Infinity;

export function firstThresholds(
  correct: Record<keyof typeof ALARMS, TriedSentence[]>,
  weights: Calibration['weights'],
): Thresholds {
  const sets = Object.entries(correct)
    .filter(([, sentences]) => sentences.length > 0)
    .map(([name, sentences]) => ({ ...ALARMS[name as keyof typeof ALARMS], sentences }));
  const levels = (sentences: TriedSentence[], editClass: EditClass) =>
    sentences.map((sentence) => alarmLevel(sentence, editClass, weights));

  const move = Math.max(LEAST.move, ...sets.map((set) => passedBy(set.move, levels(set.sentences, 'move'))));
  const words = sets.map(({ all, sentences }) => {
    const others = sentences.filter((each) => !each.isListed && alarmLevel(each, 'move', weights) <= move);
    // What word lists flag is flagged at any threshold, and in some texts takes up all the room.
    const room = Math.max(all / 3, all - 1 + others.length / sentences.length);
    return passedBy(room, levels(others, 'word'));
  });
  return { move, word: Math.max(LEAST.word, ...words) };
}

/** The best threshold for further edits to words, with its scores. */
export async function furtherThreshold(learners: Sample[], checker: Checker) {
  const { calibration, reader } = checker;
  const sentences = learners.map(({ learner }) => sentencesOf(reader.tokenize(learner)));
  const tried: (ReturnType<typeof changeScores> & { word: number })[] = [];
  for (const word of FURTHER) {
    const first = { ...calibration.first, word: Math.max(calibration.first.word, word) };
    const tuned = { ...checker, calibration: { ...calibration, first, further: { ...first, word } } };
    const corrected = (await correctSentences(sentences.flat(), tuned)).values();
    const outputs = sentences.map(({ length }) =>
      Array.from(corrected.take(length), ({ reading }) => textOf(reading.tokens)).join(' '),
    );
    tried.push({ word, ...changeScores(learners, outputs) });
  }
  const merit = ({ score, precision }: (typeof tried)[number]) => score - Math.max(0, LEAST_PRECISION - precision);
  return tried.sort((a, b) => merit(b) - merit(a))[0];
}
