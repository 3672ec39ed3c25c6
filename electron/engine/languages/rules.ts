/** Which rules each target language has, with its own words and examples for them. Model-written. */
import type { rules } from '../../../resources/messages/en/rules.ts';
import type { OrderRuleId } from '../mistakes/order/rules.ts';
import type { WordRuleId } from '../mistakes/word-rules.ts';

export type RuleId = OrderRuleId | WordRuleId;

/**
 * An example, after the words that the rule's text asks for, if any. Those have commas between them, and ` / ` between
 * groups that the rule sets against each other. Of several rules on one topic, the most basic comes first.
 */
export type Rules = {
  [Id in RuleId]?: (typeof rules.says)[Id] extends `${string}{words}${string}`
    ? [words: string, example: string]
    : string;
};
