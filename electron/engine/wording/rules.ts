/** How a target language's own rules are told. */
import { RULES, rulesOf } from '../languages/all-rules.ts';
import type { RuleId } from '../languages/rules.ts';
import { ORDER_RULES, type OrderRuleId } from '../mistakes/order/rules.ts';
import { WORD_RULES } from '../mistakes/word-rules.ts';
import { strings } from './strings.ts';

const isOfOrder = (id: RuleId): id is OrderRuleId => id in ORDER_RULES;

/** The most basic first. */
export const orderRulesOn = (construction: string, target: string) =>
  rulesOf(target)
    .filter(isOfOrder)
    .filter((id) => ORDER_RULES[id].of === construction);

export function wordRulesOn(topic: string, target: string): RuleId[] {
  const byTopic: Partial<Record<string, readonly RuleId[]>> = WORD_RULES;
  return rulesOf(target).filter((id) => byTopic[topic]?.includes(id));
}

/** A rule that the target has, with its words and its example. */
export function ruleText(id: RuleId, target: string): string {
  const [given = '', says] = [RULES[target]?.[id], strings.rules.says[id]];
  const [words, example] = typeof given === 'string' ? ['', given] : given;
  return strings.rules.withExample({ rule: typeof says === 'string' ? says : says({ words }), example });
}

/** What the teachers of a language call a topic, where they have a name of their own for it. */
export function ownTitle(topic: string, target: string): string | undefined {
  const titles: Partial<Record<RuleId, string>> = strings.rules.titles;
  return orderRulesOn(topic, target)
    .map((id) => titles[id])
    .find(Boolean);
}
