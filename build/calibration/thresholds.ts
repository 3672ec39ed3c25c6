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
const LEAST: Thresholds = { move: -1.6, word: -1.2 };
/** The thresholds that are tried for a sentence's further edits to words. */
const FURTHER = [-1, -0.7, -0.4, -0.1];
/** A first edit may be so much less sure than that. A learner's only mistake is the one that a reference oftenest leaves. */
const LEEWAY = 0.5;
/** Where no real mistakes bear out another: a further edit must be likelier right than wrong. */
export const UNTRIED: Thresholds = { move: -1, word: 0 };
/** F0.5 is not bought with less precision than this, where that can be had at all. */
const LEAST_PRECISION = 0.665;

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

export const atLeast = (thresholds: Thresholds, least: Thresholds): Thresholds => ({
  move: Math.max(thresholds.move, least.move),
  word: Math.max(thresholds.word, least.word),
});

/** The thresholds that do best on learners' sentences, with their scores. The first are never below the checker's own. */
export async function bestThresholds(learners: Sample[], checker: Checker) {
  const { calibration, reader } = checker;
  const sentences = learners.map(({ learner }) => sentencesOf(reader.tokenize(learner)));
  const tried: (ReturnType<typeof changeScores> & Omit<Calibration, 'weights'>)[] = [];
  for (const word of FURTHER) {
    const first = atLeast(calibration.first, { move: -Infinity, word: word - LEEWAY });
    const further = { ...atLeast(first, UNTRIED), word };
    const tuned = { ...checker, calibration: { ...calibration, first, further } };
    const corrected = (await correctSentences(sentences.flat(), tuned)).values();
    const outputs = sentences.map(({ length }) =>
      Array.from(corrected.take(length), ({ reading }) => textOf(reading.tokens)).join(' '),
    );
    tried.push({ first, further, ...changeScores(learners, outputs) });
  }
  tried.sort((a, b) => b.score - a.score);
  return tried.find(({ precision }) => precision >= LEAST_PRECISION) ?? tried[0];
}
