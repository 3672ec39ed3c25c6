import { checkSentences, type Checker } from '../check/checker.ts';
import type { Finding } from '../check/findings.ts';
import type { Explanation } from '../mistakes/explanation.ts';
import { KINDS, type Kind } from '../mistakes/kinds.ts';
import type { TransferModel } from '../mistakes/order/transfer.ts';
import type { Reading } from '../reader/reading.ts';
import { flipped } from '../text/crossing.ts';
import { plain } from '../text/letters.ts';
import { textOf } from '../text/token.ts';
import { wordsIn } from '../text/words.ts';
import { likelihoodOf } from './likelihood.ts';
import { withMistake, type Occasion } from './ranker/occasion.ts';
import { probabilityOf, type Ranker } from './ranker/ranker.ts';

/** All that predicting for one pair needs. */
export interface Predictor extends Checker<TransferModel> {
  ranker: Ranker;
}

/** A wrong sentence that a learner may produce. */
export interface Mistake extends Explanation {
  kind: Kind;
  text: string;
  /** Between 0 and 1. It ranks mistakes; it is not a calibrated probability. */
  likelihood: number;
}

/** Accents and typing slips are not predicted. */
export const PREDICTED_KINDS = KINDS.filter((kind) => kind !== 'spelling');

/** How many occasions are put to the checker, each at the cost of a reading, and how likely they must be. */
export interface Search {
  kinds: readonly Kind[];
  order: { tried: number; least: number };
  words: { tried: number; least: number };
  /** A word's less likely wrong places are given too. Learners seldom write those, but they serve as wrong answers. */
  hasVariants?: true;
  /** In log-odds. The checker must undo a mistake also with its thresholds raised by this. */
  surerBy?: number;
}

const USUAL_SEARCH: Search = {
  kinds: PREDICTED_KINDS,
  order: { tried: 4, least: 0.0012 },
  words: { tried: 6, least: 0.003 },
};

/** Whoever asks for order alone gets all the tries for it, and its rarer mistakes too. */
export function searchFor(wanted: readonly Kind[] = KINDS): Search {
  const kinds = PREDICTED_KINDS.filter((kind) => wanted.includes(kind));
  return {
    ...USUAL_SEARCH,
    kinds,
    ...(kinds.join() === 'order' && { order: { tried: 10, least: 0.0003 }, hasVariants: true }),
  };
}

/** A second mistake of one topic says less than a first of another. */
const ANOTHER_ALIKE = 0.5;
/** A mistake that the checker is less likely to find than this is not tried. */
const HOPELESS = 0.08;
/** Besides a word's likeliest wrong place, learners choose only one that their own language nearly always gives it. */
const NATIVE_PLACE = Math.log(0.8);

const groupOf = ({ kind }: Occasion) => (kind === 'order' ? kind : 'words');

/** Of those that are given, the ones that the checker finds, and mends in one finding. */
export async function undoneByChecker<Tried extends { reading: Reading; occasion: Occasion }>(
  tried: Tried[],
  checker: Checker,
): Promise<(Tried & { text: string; finding: Finding })[]> {
  const texts = tried.map(({ reading, occasion }) => textOf(withMistake(reading.tree, occasion, checker.language)));
  const checked = await checkSentences(
    texts.map((text) => checker.reader.tokenize(text)),
    checker,
  );
  return tried.flatMap((each, index) => {
    const { findings, reading } = checked[index];
    const isUndone = findings.length === 1 && plain(textOf(reading.tokens)) === plain(textOf(each.reading.tokens));
    return isUndone ? { ...each, text: texts[index], finding: findings[0] } : [];
  });
}

/** The occasions that are worth putting to the checker. */
export function likeliestIn(reading: Reading, predictor: Predictor, search: Search) {
  const { ranker } = predictor;
  const ranked = ranker
    .occasionsIn(reading, predictor, search.kinds)
    .map((occasion) => ({ reading, occasion, probability: probabilityOf(ranker.scoreOf(occasion)) }))
    .filter(({ occasion, probability }) => probability >= search[groupOf(occasion)].least)
    .map((each) => ({ ...each, claim: each.probability * ranker.chanceOfFinding(each.occasion) }))
    .filter(({ claim, probability }) => claim >= HOPELESS * probability)
    .sort((a, b) => b.claim - a.claim);
  // Two neighbours changing places is one mistake, whichever is said to move.
  const distinct = Map.groupBy(ranked, ({ occasion }) => JSON.stringify(occasion.edits));
  const varied = [...Map.groupBy(distinct.values(), ([{ occasion }]) => occasion.topic).values()]
    .flatMap((alike) => alike.map(([each], rank) => ({ ...each, claim: each.claim * ANOTHER_ALIKE ** rank })))
    .sort((a, b) => b.claim - a.claim);
  return (['order', 'words'] as const).flatMap((group) =>
    varied.filter(({ occasion }) => groupOf(occasion) === group).slice(0, search[group].tried),
  );
}

function stricter({ calibration, ...checker }: Checker, by: number): Checker {
  const raised = { move: calibration.first.move + by, word: calibration.first.word + by };
  return { ...checker, calibration: { ...calibration, first: raised, further: raised } };
}

/** Of the moves that no construction names, learners hardly make any but that of two words changing places. */
const isStray = ({ construction, replacement }: Finding) => construction === 'other' && wordsIn(replacement).length > 2;

/** For each correct sentence, the mistakes that the pair invites and the checker would undo, the likeliest first. */
export async function mistakesIn(
  readings: Reading[],
  predictor: Predictor,
  search = searchFor(),
): Promise<Mistake[][]> {
  const tried = readings.flatMap((reading) => likeliestIn(reading, predictor, search));
  const checker = { ...predictor, reader: predictor.reader.knowing(readings) };
  const found = await undoneByChecker(tried, checker);
  const undone = (search.surerBy ? await undoneByChecker(found, stricter(checker, search.surerBy)) : found).filter(
    ({ finding }) => search.kinds.includes(finding.kind) && (search.hasVariants ?? !isStray(finding)),
  );
  const byReading = Map.groupBy(
    undone.sort((a, b) => b.probability - a.probability),
    ({ reading }) => reading,
  );
  return readings.map((reading) => {
    const distinct = Array.from(
      Map.groupBy(byReading.get(reading) ?? [], ({ text }) => text).values(),
      ([each]) => each,
    );
    const alike = Map.groupBy(distinct, ({ finding }) => finding.construction);
    const isWritten = ({ finding, occasion }: (typeof distinct)[number]) =>
      alike.get(finding.construction)?.[0].occasion === occasion || (occasion.exposure ?? 0) >= NATIVE_PLACE;
    return distinct
      .filter((each) => each.finding.kind !== 'order' || (search.hasVariants ?? isWritten(each)))
      .map(({ text, probability, finding }) => {
        const { start, end, replacement, also, crossing, ...explanation } = finding;
        return { ...explanation, crossing: flipped(crossing), text, likelihood: likelihoodOf(probability) };
      });
  });
}
