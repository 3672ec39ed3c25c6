/** How sure the reader must be before Calque calls an order wrong. Flagging a correct sentence is worse than missing a wrong one. */
import { reasonFor } from '../mistakes/order/reason.ts';
import type { Language } from '../languages/language.ts';
import type { Swap } from '../text/swap.ts';
import type { Side } from '../mistakes/order/transfer.ts';
import { isVerbal, type Tree } from '../syntax/tree.ts';

/** The reader knows only what is rare. Where a language allows both orders, rare is not yet wrong. */
const FREE = 2.7;
/** In words and marks. */
const GREETING = 4;

/** In log-odds, what a mistake needs on top of the threshold. It is infinite where the language allows that order. */
export function freedomOf(right: Tree, mistake: Swap, language: Language, target: Side, isHyphenated = false): number {
  const { from, middle, to } = mistake;
  if (language.allowsSwap?.(right.slice(from, middle), right.slice(middle, to), right.slice(0, from))) return Infinity;
  // A greeting or a signature has an order of its own: "Querida Ana".
  if (!right.some(isVerbal) && right.slice(from, to).some(({ tag }) => tag === 'PROPN') && right.length <= GREETING)
    return Infinity;
  const reason = reasonFor(right, mistake, language, { target }, 'before');
  if (language.onlyFixed && !(reason && language.onlyFixed.includes(reason.construction))) return Infinity;
  const isVerbSecond = (target.evidence['verb-second']?.share ?? 0) <= 0.5;
  const opensWithTime = from === 0 && to === middle + 1 && language.senses?.time.has(right[middle]);
  if (!reason) return opensWithTime && !isVerbSecond ? FREE : 0;
  const followsNoun = reason.construction === 'adjective' && reason.dependentFirst;
  if (followsNoun && language.mayFollowNoun?.(right[reason.dependent.word], right[reason.head.word])) return Infinity;
  const isAskedByVoice = language.asksByVoice && reason.construction === 'yes-no-question';
  const isVariable = isAskedByVoice || language.variableOrders?.includes(reason.construction);
  // Where the voice alone can ask, a question in the order of a statement is always right. A verb in third place is neither.
  const isThird = isVerbSecond && from > 0 && /^(ADV|NOUN)$/.test(right[from - 1].tag);
  if (isAskedByVoice && !reason.dependentFirst) return isThird ? 0 : Infinity;
  // A verb that opens its sentence, or has its subject tied on, was put there on purpose: "Was it so", "aussi faut-il".
  const isInverted = /^(subject|verb-second)$/.test(reason.construction) && reason.dependentFirst;
  if (isInverted && (from === 0 || isHyphenated)) return FREE;
  // Outside the verb-second languages, a time or a place can always open the sentence.
  const setsScene = from === 0 && reason.dependent.from === middle && /^(adverb|oblique)$/.test(reason.dependent.role);
  if ((setsScene || opensWithTime) && !isVerbSecond) return setsScene ? Infinity : FREE;
  return isVariable || target.evidence[reason.construction]?.decidedBy === 'choice' ? FREE : 0;
}
