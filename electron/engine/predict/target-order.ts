import type { Explanation } from '../mistakes/explanation.ts';
import { explain } from '../mistakes/order/explain.ts';
import { reasonFor, type Reason } from '../mistakes/order/reason.ts';
import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import { CONSTRUCTIONS } from '../mistakes/order/constructions.ts';
import { movesOf, oddsOf, orderingsOf, type Move } from '../mistakes/order/moves.ts';
import { reordered } from '../languages/rewrite.ts';
import { habitsOf, type Side, type TransferModel } from '../mistakes/order/transfer.ts';
import type { Tree, Word } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';

/** A word stays where it is unless the target prefers another place by these odds. */
const LEAST_ODDS = 1.3;
/** An order that the target keeps this often has few exceptions, and no step breaks it for a later one to mend. */
const FIRM = 0.85;
const USUAL = 0.55;

/** Exceptions are listed by their dictionary form, and a gloss may be another. */
const isFormOf = (gloss: string, word: string) => gloss.startsWith(word.slice(0, Math.max(4, word.length - 2)));

/** A move needs a rule of the target that a teacher could point to, and that holds for these very words. */
function isCalledFor(tree: Tree, move: Move, reason: Reason, language: Language, target: Side, gloss = ''): boolean {
  const { construction: id, dependent, target: share = 0 } = reason;
  const evidence = target.evidence[id];
  if (share <= USUAL || evidence?.decidedBy === 'choice') return false;
  if (id === 'adjective')
    return (
      (dependent.role === 'adjective' || !reason.dependentFirst) &&
      tree[reason.head.word].tag !== 'PRON' &&
      !evidence?.exceptions.some((word) => isFormOf(gloss, word))
    );

  const mayVary =
    CONSTRUCTIONS.some((construction) => construction.id === id && construction.goesByWord) ||
    languageOf(target.code).variableOrders?.includes(id) ||
    (id === 'possessor' && tree[dependent.word].tag === 'PROPN');
  const { units, head } = move.phrase;
  const asksFirst = (target.evidence['question-word']?.share ?? 0) > 0.5;
  const passesQuestionWord = asksFirst && move.from === units[0].from && language.questionWords?.has(tree[move.from]);
  const hasEmptySubject = units.filter(({ role }) => role.startsWith('subject')).length > 1;
  const hasEmptyHelper = units.some(
    ({ role, word }) => role === 'auxiliary' && language.isEmptyHelper?.(tree[word], tree[head]),
  );
  return !(
    (mayVary && share < FIRM) ||
    passesQuestionWord ||
    (id === 'subject' && hasEmptySubject) ||
    (id === 'verb-bracket' && hasEmptyHelper)
  );
}

/** Puts a native sentence's own words in the target's order, one explained move at a time. */
export function inTargetOrder(
  sentence: Tree,
  language: Language,
  model: TransferModel,
  glossOf?: (word: Word) => string | undefined,
): { tree: Tree; steps: Explanation[] } {
  const habits = habitsOf(model.target);
  const steps: Explanation[] = [];
  const seen = new Set([textOf(sentence)]);
  let tree = sentence;
  while (steps.length < sentence.length) {
    const current = tree;
    const next = movesOf(current, language)
      .flat()
      .filter((move) => orderingsOf(move).every((ordering) => habits(ordering) < FIRM))
      .map((move) => ({ move, odds: oddsOf(move, habits) }))
      .filter(({ odds }) => odds >= LEAST_ODDS)
      .sort((a, b) => b.odds - a.odds)
      .values()
      .filter(({ move }) => {
        const reason = reasonFor(current, move, language, model, 'after');
        return (
          reason &&
          isCalledFor(current, move, reason, language, model.target, glossOf?.(current[reason.dependent.word]))
        );
      })
      .map(({ move }) => ({ move, result: reordered(current, move, language) }))
      .find(({ result }) => !seen.has(textOf(result)));
    if (!next) break;
    steps.push(explain(current, next.result, next.move, language, model, 'after'));
    tree = next.result;
    seen.add(textOf(tree));
  }
  return { tree, steps };
}
