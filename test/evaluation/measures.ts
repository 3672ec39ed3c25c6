/** The measures of docs/accuracy.md. */
import { bare, type Case } from './cases.ts';

/** `part` out of `whole`. */
export type Share = [part: number, whole: number];

export const shareOf = (outcomes: boolean[]): Share => [outcomes.filter(Boolean).length, outcomes.length];

/** The even cases were looked at while rules and thresholds were chosen; the odd ones never were. */
export const seenHalf = (cases: Case[]) => cases.filter((_, index) => index % 2 === 0);
export const unseenHalf = (cases: Case[]) => cases.filter((_, index) => index % 2 === 1);

export interface Checked {
  corrected: string;
  isFlagged: boolean;
}

/** Calque, or a peer. Answers are in the order of the sentences. */
export type Checker = (sentences: string[], target: string, native: string) => Promise<Checked[]>;

/** The predicted mistakes for each sentence, likeliest first. */
export type Predictor = (sentences: string[], target: string, native: string) => Promise<string[][]>;

/** Stands in where a case names no native language. */
export const usualNative = (target: string) => (target === 'en' ? 'fr' : 'en');

type Sentences = Pick<Case, 'native' | 'learner' | 'correct'>;

/** Asks about each case with its own native language. */
export async function ask<Answer>(
  question: (sentences: string[], target: string, native: string) => Promise<Answer[]>,
  cases: Sentences[],
  target: string,
  field: 'learner' | 'correct',
): Promise<Answer[]> {
  const answers = new Map<Sentences, Answer>();
  for (const [native, group] of Map.groupBy(cases, (item) => item.native ?? usualNative(target)))
    (
      await question(
        group.map((item) => item[field]),
        target,
        native,
      )
    ).forEach((answer, index) => answers.set(group[index], answer));
  return cases.map((item) => answers.get(item) as Answer);
}

export async function fixes(
  check: Checker,
  cases: Case[],
  target: string,
): Promise<Record<'fixed' | 'precision', Share>> {
  const answers = await ask(check, cases, target, 'learner');
  const isFixed = cases.map(({ correct, also = [] }, index) =>
    [correct, ...also].some((right) => bare(right) === bare(answers[index].corrected)),
  );
  return { fixed: shareOf(isFixed), precision: shareOf(isFixed.filter((_, index) => answers[index].isFlagged)) };
}

export const flagged = async (check: Checker, cases: Case[], target: string) =>
  shareOf((await ask(check, cases, target, 'learner')).map(({ isFlagged }) => isFlagged));

export async function predicted(predict: Predictor, cases: Case[], target: string): Promise<Share> {
  const answers = await ask(predict, cases, target, 'correct');
  return shareOf(cases.map(({ learner }, index) => answers[index].slice(0, 3).map(bare).includes(bare(learner))));
}

export async function wrongAdvice(predict: Predictor, cases: Case[], target: string): Promise<Share> {
  const answers = await ask(predict, cases, target, 'correct');
  return shareOf(
    cases.flatMap(({ also = [] }, index) => also.map((variant) => answers[index].map(bare).includes(bare(variant)))),
  );
}

/**
 * A learner's own sentence has other mistakes, so it cannot equal the correction. It counts as fixed when a finding
 * puts the words that it shares with the correction into the correction's order.
 */
export async function fixedUntouched(check: Checker, cases: Case[], target: string): Promise<Share> {
  const untouched = cases.flatMap((item) => (item.original ? { ...item, learner: item.original } : []));
  const answers = await ask(check, untouched, target, 'learner');
  const wordsOf = (sentence: string) => sentence.split(/\s+/).map(bare).filter(Boolean);
  return shareOf(
    untouched.map(({ correct }, index) => {
      const [got, wanted] = [wordsOf(answers[index].corrected), wordsOf(correct)];
      const timesIn = (words: string[], word: string) => words.filter((other) => other === word).length;
      const shared = (words: string[]) =>
        words.filter((word) => timesIn(got, word) === timesIn(wanted, word)).join(' ');
      return answers[index].isFlagged && shared(got) === shared(wanted);
    }),
  );
}
