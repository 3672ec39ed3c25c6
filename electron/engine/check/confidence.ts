/** How sure a correction is: a logistic regression over what the reader and the rules say of it, before and after it is made. */
import type { Reading } from '../reader/reading.ts';
import type { Span } from '../syntax/tree.ts';
import type { Proposal, Signals } from './correction.ts';

export type EditClass = 'move' | 'word';

/** In log-odds: how sure a move, and an edit to a word, must be. */
export type Thresholds = Record<EditClass, number>;

/** `npm run calibrate` fits it. The weights are the same for all languages. */
export interface Calibration {
  /** Those `before` choose what is worth reading, and those `after` decide. */
  weights: Record<EditClass, Record<'before' | 'after', Signals>>;
  /** A sentence's first finding is held to a limit on false alarms, and those that follow it to one on wrong corrections. */
  first: Thresholds;
  further: Thresholds;
}

/** Edits that the reader or a rule suggests, and what speaks for them before their result is read. */
export type Suggestion = Omit<Proposal, 'margin'> & { editClass: EditClass; signals: Signals };

/** In log-odds. Reading the result seldom raises the confidence by more. */
export const LIKELY_RISE: Thresholds = { move: 1.5, word: 0.9 };

/**
 * These are not fitted. `freedom` is what an order that the language allows must make up for. `loneClash` is a
 * sentence's only mistake, on which the lexicon and the reader agree: the tuning texts have such slips, and call them right.
 */
export const FIXED_WEIGHTS: Signals = { freedom: -1, loneClash: 1.2 };

export const confidenceOf = (signals: Signals, weights: Signals) =>
  Object.entries(signals).reduce(
    (sum, [name, value = 0]) => sum + value * (weights[name] ?? FIXED_WEIGHTS[name] ?? 0),
    0,
  );

export const clamped = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** All the reader's doubt about the words of a stretch. */
export const doubtIn = ({ doubts }: Reading, { from, to }: Span = { from: 0, to: Infinity }) =>
  doubts.slice(Math.max(0, from), to).reduce((sum, doubt) => sum + doubt.replace + doubt.delete + doubt.insert, 0);

/** Learners' mistakes come together, in plain words. The reader's come in long sentences, among rare words. */
export function surroundingsOf(reading: Reading, { from, to }: Span, corrected: number): Signals {
  const elsewhere = doubtIn(reading) - doubtIn(reading, { from: from - 1, to: to + 1 });
  return {
    bias: 1,
    otherMistakes: Math.log(0.25 + corrected + Math.max(0, elsewhere)),
    length: Math.log(reading.tokens.length),
    piecesPerWord: Math.min(3, reading.pieces / reading.tokens.length),
    opensSentence: Number(from === 0),
  };
}

/** Nothing, if it has no chance of passing the threshold. */
export function weighed(suggestion: Suggestion, { weights }: Calibration, thresholds: Thresholds): Proposal | [] {
  const { edits, editClass, signals } = suggestion;
  const margin = confidenceOf(signals, weights[editClass].before) - thresholds[editClass];
  if (margin < -LIKELY_RISE[editClass]) return [];
  return {
    edits,
    margin,
    judge(...outcome) {
      const correction = suggestion.judge(...outcome);
      const confidence = confidenceOf({ ...signals, ...correction?.signals }, weights[editClass].after);
      return confidence > thresholds[editClass] ? correction : undefined;
    },
  };
}
