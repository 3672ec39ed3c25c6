/** How a target language's own rules are told. */
import { RULES, rulesOf } from '../languages/all-rules.ts';
import type { RuleId } from '../languages/rules.ts';
import { ORDER_RULES } from '../mistakes/order/rules.ts';
import { WORD_RULES } from '../mistakes/word-rules.ts';
import { strings } from './strings.ts';

const TOPIC_OF_RULE = new Map<string, string>([
  ...Object.entries(ORDER_RULES).map(([id, { of }]) => [id, of] as const),
  ...Object.entries(WORD_RULES).flatMap(([topic, ids]) => ids.map((id) => [id, topic] as const)),
]);

/** The most basic first. */
export const rulesOn = (topic: string, target: string) =>
  rulesOf(target).filter((id) => TOPIC_OF_RULE.get(id) === topic);

/** A rule that the target has, with its words and its example. */
export function ruleText(id: RuleId, target: string): string {
  const [given = '', says] = [RULES[target]?.[id], strings.rules.says[id]];
  const [words, example] = typeof given === 'string' ? ['', given] : given;
  return strings.rules.withExample({ rule: typeof says === 'string' ? says : says({ words }), example });
}

/** What the teachers of a language call a topic, where they have a name of their own for it. */
export function ownTitle(topic: string, target: string): string | undefined {
  const titles: Partial<Record<RuleId, string>> = strings.rules.titles;
  return rulesOn(topic, target)
    .map((id) => titles[id])
    .find(Boolean);
}
