/** Corrections of single words, from the reader's doubts and from rules. Their kind is seen from the result. */
import { agreesBySense } from '../mistakes/agreement.ts';
import { helpsReflexive } from '../mistakes/auxiliary.ts';
import { isOptionalSubject } from '../mistakes/pronoun.ts';
import { kindOf, WORD_KINDS } from '../mistakes/word-kinds.ts';
import type { Change } from '../mistakes/word-kind.ts';
import type { Reading } from '../reader/reading.ts';
import { spellingOf } from '../text/align.ts';
import type { WordEdit } from '../text/edit.ts';
import { clamped, doubtIn, surroundingsOf, type Suggestion } from './confidence.ts';
import { correctionKey, type Signals } from './correction.ts';
import { doubtedEdits } from './doubts.ts';
import { ruledEdits, type RuleWeights } from './rules.ts';
import { changeOf, logOdds, mainOf, placeOf, type WordContext } from './word-edits.ts';

/** In log-odds. An edit that neither the reader nor a rule rates above this is not considered. */
const LEAST_SCORE = -1.2;
/** A correction that leaves more doubt than this is no correction. */
const STILL_WRONG = 0.6;
const RESPELT_DOUBT = 0.1;
/** The words on either side of an edit whose doubt it should lessen. */
const NEAR = 2;
/** In log-odds, enough of the reader's doubt to bear a clash out. */
const SUSPECTED = -1;
/** In corrections. */
const MUCH_MENDING = 2;

const around = (at: number) => ({ from: at - NEAR, to: at + NEAR + 1 });

/** How much the reader would like to take an edit back, or to change its word again. */
function doubtAfter(edit: WordEdit, { right, before, after }: Change, { doubts }: Reading): number {
  if (!right) return doubts[placeOf(before, edit.at, after)].insert;
  const doubt = doubts[after.indexOf(right)];
  // The rules of joining know better than the reader which of "il" and "lo" it is.
  const isRespelt = edit.type !== 'delete' && spellingOf(edit) !== spellingOf(right);
  return doubt.delete + (isRespelt ? Math.min(doubt.replace, RESPELT_DOUBT) : doubt.replace);
}

function suggestionOf(edits: WordEdit[], signals: Signals, reading: Reading, context: WordContext): Suggestion {
  const [{ tree }, main] = [reading, mainOf(edits)];
  return {
    edits,
    editClass: 'word',
    signals,
    judge(wrong, right, result) {
      const change = changeOf(main, tree, result.tree);
      const doubtLeft = doubtAfter(main, change, result);
      if (doubtLeft > STILL_WRONG) return undefined;
      const kind = kindOf(change, context);
      if (kind === 'agreement' && change.wrong && agreesBySense(tree, change.wrong, context)) return undefined;
      if (kind === 'auxiliary' && change.right && change.wrong && helpsReflexive(tree, change.wrong, context))
        return undefined;
      const [previous, next] = [tree[main.at - 1], tree[main.at + Number(main.type !== 'insert')]];
      const doubtNear = doubtIn(result, around(placeOf(tree, main.at, result.tree)));
      return {
        kind,
        edits,
        wrong,
        right,
        key: correctionKey(kind, [previous, change.wrong, change.right, next]),
        signals: {
          doubtLeft: Math.max(-7, logOdds(doubtLeft)),
          moreDoubt: clamped(doubtNear - doubtIn(reading, around(main.at)), -2, 2),
          [kind]: 1,
        },
        explain: () => WORD_KINDS[kind].explain(change, context, context.sides),
      };
    },
  };
}

/** For a sentence that has had so many corrections. */
export function wordSuggestions(
  reading: Reading,
  context: WordContext & { ruleWeights: RuleWeights },
  corrected: number,
): Suggestion[] {
  const scored = [...doubtedEdits(reading, context, LEAST_SCORE), ...ruledEdits(reading, context, context.ruleWeights)];
  const alike = Map.groupBy(scored, ({ edits }) => JSON.stringify(edits));
  return [...alike.values()].flatMap((sources) => {
    const { edits } = sources[0];
    const { type, at } = mainOf(edits);
    // It is no mistake by itself, but a teacher strikes it out of a sentence that needs much mending anyway.
    const isNeedless = type === 'delete' && isOptionalSubject(reading.tree, at, context.language);
    if (sources.every(({ score }) => score <= LEAST_SCORE) || (isNeedless && corrected < MUCH_MENDING)) return [];
    const signals: Signals = {
      ...surroundingsOf(reading, { from: at, to: at + 1 }, corrected),
      [type]: 1,
      doubt: clamped(logOdds(reading.doubts[at][type]), -7, 7),
      choice: LEAST_SCORE,
    };
    for (const [name, value = 0] of sources.flatMap((source) => Object.entries(source.signals)))
      signals[name] = Math.max(value, signals[name] ?? value);
    const { agreementRule, doubt = 0, choice = 0, otherMistakes = 0 } = signals;
    if (agreementRule && Math.min(doubt, choice) > SUSPECTED && otherMistakes < 0) signals.loneClash = 1;
    return suggestionOf(edits, signals, reading, context);
  });
}
