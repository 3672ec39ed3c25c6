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
import { crossingOf } from '../text/crossing.ts';
import { textOf } from '../text/token.ts';
import { nameOf } from '../wording/formats.ts';
import { strings } from '../wording/strings.ts';
import { slotVerdicts } from './clause-slots.ts';
import { hasClitics, hasVerbBracket, nextEmptyHelper, restatedFor } from './restate.ts';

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

  // "Friday night", "vendredi soir"
  if (dependent.role === 'noun-modifier' && language.senses?.time?.has(tree[dependent.word])) return false;
  // The past has a helping verb there, and the adverb follows that: "j'ai toujours pensé".
  if (id === 'adverb' && hasClitics(target) && tree[reason.head.word].features.Tense === 'Past') return false;
  // "Toms Zimmer"
  if (id === 'possessor' && tree[dependent.word].tag === 'PROPN' && hasVerbBracket(target)) return false;

  const mayVary =
    CONSTRUCTIONS.some((construction) => construction.id === id && construction.goesByWord) ||
    languageOf(target.code).variableOrders?.includes(id) ||
    (id === 'possessor' && tree[dependent.word].tag === 'PROPN');
  const { units } = move.phrase;
  const asksFirst = (target.evidence['question-word']?.share ?? 0) > 0.5;
  const passesQuestionWord = asksFirst && move.from === units[0].from && language.questionWords?.has(tree[move.from]);
  const hasEmptySubject = units.filter(({ role }) => role.startsWith('subject')).length > 1;
  return !((mayVary && share < FIRM) || passesQuestionWord || (id === 'subject' && hasEmptySubject));
}

/** The verbs join the helping verbs that the target does without. */
function withVerbsJoined(sentence: Tree, language: Language, target: Side): { tree: Tree; steps: Explanation[] } {
  const next = nextEmptyHelper(sentence, language, target);
  if (!next) return { tree: sentence, steps: [] };
  const { tree, helper, verb, swap } = next;
  if (!swap) return withVerbsJoined(tree, language, target);
  const moved = reordered(tree, swap, language);
  const step: Explanation = {
    construction: 'other',
    title: strings.kinds.auxiliary,
    message: strings.analysis.emptyHelper({
      language: nameOf(target),
      verb: tree[verb].form,
      helper: tree[helper].form,
    }),
    matchesNative: false,
    crossing: crossingOf(tree, moved, { from: verb, to: verb + 1 }),
  };
  const rest = withVerbsJoined(moved, language, target);
  return { tree: rest.tree, steps: [step, ...rest.steps] };
}

/** Puts a native sentence's own words in the target's order, one explained move at a time. */
export function inTargetOrder(
  sentence: Tree,
  native: Language,
  model: TransferModel,
  glossOf?: (word: Word) => string | undefined,
): { tree: Tree; steps: Explanation[] } {
  const { target } = model;
  const habits = habitsOf(target);
  // A negation that is written onto its verb moves by itself, and is written out when it does.
  const language: Language = {
    ...native,
    leansOn: (word, head) => (native.negation?.has(word) ? undefined : native.leansOn?.(word, head)),
  };
  const { steps, tree: joined } = withVerbsJoined(restatedFor(target, sentence, language), language, target);
  const seen = new Set([textOf(joined)]);
  let tree = joined;

  const isCounted = (move: Move) => {
    if (orderingsOf(move).some((ordering) => habits(ordering) >= FIRM) || oddsOf(move, habits) < LEAST_ODDS)
      return false;
    const reason = reasonFor(tree, move, language, model, 'after');
    return reason && isCalledFor(tree, move, reason, language, target, glossOf?.(tree[reason.dependent.word]));
  };
  const slotsOf = (move: Move) => slotVerdicts(move, tree, language, target);

  while (steps.length < sentence.length) {
    const moves = movesOf(tree, language).flat();
    const next = [
      ...moves
        .filter((move) => slotsOf(move).every((verdict) => verdict > 0))
        .sort((a, b) => b.passed.length - a.passed.length),
      ...moves
        .filter((move) => slotsOf(move).every((verdict) => verdict >= 0) && isCounted(move))
        .sort((a, b) => oddsOf(b, habits) - oddsOf(a, habits)),
    ]
      .values()
      .map((move) => ({ move, result: reordered(tree, move, language) }))
      .find(({ result }) => !seen.has(textOf(result)));
    if (!next) break;
    steps.push(explain(tree, next.result, next.move, language, model, 'after'));
    tree = next.result;
    seen.add(textOf(tree));
  }
  return { tree, steps };
}
