import type { DataFolder } from '../../build/packs/data-folder.ts';
import { withoutAccents } from '../../electron/engine/text/letters.ts';
import { readCases, type Case, type MinimalPair } from './cases.ts';
import {
  fixedUntouched,
  fixes,
  flagged,
  predicted,
  shareOf,
  unseenHalf,
  usualNative,
  wrongAdvice,
} from './measures.ts';
import type { Checker, Predictor } from './measures.ts';
import type { Scores } from './tables.ts';

const careless = (sentence: string) =>
  withoutAccents(sentence)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}'’ ]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();

const asClean = (sentences: string[]) =>
  sentences.map((sentence): Case => ({ native: null, kind: 'clean', learner: sentence, correct: sentence }));

export function casesFor(data: DataFolder, target: string) {
  const ofKind = (set: string, kind: Case['kind']) =>
    readCases(data.path, set, target).filter((item) => item.kind === kind);
  return {
    textbook: ofKind('textbook', 'order'),
    lookAlikes: ofKind('textbook', 'clean'),
    learner: ofKind('learner', 'order'),
    learnerClean: ofKind('learner', 'clean'),
    everyday: asClean(data.everyday(target).evaluation),
    prose: asClean(data.prose(target).evaluation),
  };
}

/** What Calque and its peers are both scored on. */
export async function checkingScores(check: Checker, data: DataFolder, target: string): Promise<Scores> {
  const { textbook, lookAlikes, learner, learnerClean, everyday } = casesFor(data, target);
  const real = await fixes(check, learner, target);
  return {
    'textbook fixed': (await fixes(check, textbook, target)).fixed,
    'look-alikes flagged': await flagged(check, lookAlikes, target),
    'everyday false alarms': await flagged(check, everyday, target),
    'learners fixed': real.fixed,
    'learners precision': real.precision,
    'learners false alarms': await flagged(check, learnerClean, target),
  };
}

export async function furtherCheckingScores(check: Checker, data: DataFolder, target: string): Promise<Scores> {
  const { textbook, learner } = casesFor(data, target);
  const typed = /^(fr|es|de|it|pt)$/.test(target) ? textbook : [];
  const carelessCases = typed.map((item) => ({
    ...item,
    learner: careless(item.learner),
    correct: careless(item.correct),
    also: item.also?.map(careless),
  }));
  const pairs = readCases<MinimalPair>(data.path, 'agreement', target).filter(({ template }) =>
    template.startsWith('word_order:'),
  );
  const judge = (side: 'good' | 'bad') =>
    pairs.length > 0
      ? check(
          pairs.map((pair) => pair[side]),
          target,
          usualNative(target),
        )
      : [];
  const [good, bad] = [await judge('good'), await judge('bad')];
  return {
    'textbook fixed, typed carelessly': (await fixes(check, carelessCases, target)).fixed,
    'learners fixed, unseen half': (await fixes(check, unseenHalf(learner), target)).fixed,
    'learners fixed, untouched': await fixedUntouched(check, target === 'zh' ? [] : learner, target),
    'minimal pairs': shareOf(pairs.map((_, index) => bad[index].isFlagged && !good[index].isFlagged)),
  };
}

/** Languages of very different orders, to stand in wrongly for a learner's own. */
const WRONG_NATIVES = ['tr', 'ar', 'zh', 'fi'];

export async function predictionScores(
  predict: Predictor,
  data: DataFolder,
  target: string,
  known: Set<string>,
): Promise<Scores> {
  const { textbook, lookAlikes, learner } = casesFor(data, target);
  const withNative = learner.filter(({ native }) => native && known.has(native) && native !== target);
  const misassigned = WRONG_NATIVES.filter((native) => native !== target).flatMap((native) =>
    withNative.filter((item) => item.native !== native).map((item) => ({ ...item, native })),
  );
  return {
    'textbook predicted': await predicted(predict, textbook, target),
    'wrong advice': await wrongAdvice(predict, lookAlikes, target),
    'learners predicted': await predicted(predict, learner, target),
    'with the true native': await predicted(predict, withNative, target),
    'with a wrong native': await predicted(predict, misassigned, target),
  };
}
