/** Which of the target's own rules, if any, is about these very words and says what the advice says. */
import { wordsOfRule } from '../../languages/all-rules.ts';
import { languageOf } from '../../languages/languages.ts';
import type { Tree } from '../../syntax/tree.ts';
import { spellingOf } from '../../text/align.ts';
import { positionAfter, type Swap } from '../../text/swap.ts';
import { moverOf, sideOf } from '../../wording/constructions.ts';
import { orderRulesOn } from '../../wording/rules.ts';
import type { Unit } from './phrases.ts';
import type { InTargetOrder, Reason } from './reason.ts';
import { ORDER_RULES, type OrderRuleId } from './rules.ts';

/** How many words back one may stand and still draw a pronoun to it. */
const REACH = 3;

const isParticular = ({ from, to, word }: Unit, tree: Tree, code: string) =>
  tree[word].tag !== 'NOUN' ||
  tree
    .slice(from, to)
    .some((each) => each.tag === 'DET' || languageOf(code).writing?.fusedArticles?.has(spellingOf(each)));

export function fittingRule(
  { construction, dependent, head, phrase, dependentFirst, isCounted }: Reason,
  tree: Tree,
  swap: Swap,
  target: string,
  inTargetOrder: InTargetOrder,
): OrderRuleId | undefined {
  const isNative = inTargetOrder === 'after';
  const placeOf = ({ word }: Unit) => (isNative ? positionAfter(swap, word) : word);

  return orderRulesOn(construction, target).find((id) => {
    const { side, settings, heads, dependents, alike, needs } = ORDER_RULES[id];
    const listed = wordsOfRule(id, target).flat();
    const lists = (from: number, to: number) =>
      !isNative && tree.slice(Math.max(0, from), to).some((word) => listed.includes(spellingOf(word)));
    const has: Record<NonNullable<typeof needs>, () => boolean> = {
      listed: () => lists(dependent.from, dependent.to),
      listedEarlier: () => lists(dependent.from - REACH, dependent.from),
      owner: () => isNative || (has.listed() && isParticular(dependent, tree, target)),
      inside: () => phrase.units.some((unit) => placeOf(unit) < placeOf(dependent)),
      infinitive: () => (tree[head.word].features.VerbForm ?? 'Inf') === 'Inf',
    };
    // A rule about adverbs holds for the negation only if it names it.
    const isUnnamedNegation =
      dependent.role === 'negation' &&
      !isCounted &&
      moverOf(construction) === 'dependent' &&
      listed.length > 0 &&
      !isNative &&
      !has.listed();
    return (
      !isUnnamedNegation &&
      side === sideOf(construction, dependentFirst) &&
      (settings?.includes(phrase.setting) ?? true) &&
      (heads?.includes(head.role) ?? true) &&
      (dependents?.includes(dependent.role) ?? (isCounted || alike)) &&
      (!needs || has[needs]())
    );
  });
}
