/** How constructions are named and told. */
import type { Topic } from '../mistakes/topics.ts';
import { languageOf } from '../languages/languages.ts';
import { CONSTRUCTIONS, type ConstructionId } from '../mistakes/order/constructions.ts';
import { RULE_SHARE } from '../mistakes/order/evidence.ts';
import { isUniversal } from '../mistakes/order/rules.ts';
import { capitalise } from '../text/letters.ts';
import { paragraphOf, percent, seriesOf } from './formats.ts';
import { orderRulesOn, ownTitle, ruleText, wordRulesOn } from './rules.ts';
import { strings } from './strings.ts';

const { constructions, otherConstructions, order } = strings.grammar;
const TEXTS: Record<Topic, { title: string; ruleOfThumb: string }> = { ...constructions, ...otherConstructions };

export const TOPICS = Object.keys(TEXTS) as Topic[];
const isOfOrder = (topic: Topic): topic is ConstructionId => topic in constructions;

/** Without a target, it is a title that holds for every language. */
export const titleOf = (topic: Topic, target = '') =>
  isOfOrder(topic) ? (ownTitle(topic, target) ?? constructions[topic].title) : TEXTS[topic].title;
export const ruleOfThumb = (topic: Topic) => TEXTS[topic].ruleOfThumb;

/** More would not be read. */
const MOST_RULES = 2;

/** A target language's own most basic rules on a topic, or else the general one. */
export function ruleIn(topic: Topic, target: string): string {
  const [own, general] = isOfOrder(topic)
    ? [orderRulesOn(topic, target), constructions[topic].ruleOfThumb]
    : [wordRulesOn(topic, target), ruleOfThumb(topic)];
  return paragraphOf(...own.slice(0, MOST_RULES).map((id) => ruleText(id, target))) || general;
}

/** Whether a mistake in a target language can be filed under a topic. */
export function hasTopic(topic: Topic, target: string): boolean {
  const { spelling } = languageOf(target);
  const spelt: Partial<Record<Topic, unknown>> = {
    accents: spelling?.accents,
    capitals: spelling?.nounCapitals,
    'chat-spelling': spelling?.chat,
    typo: spelling,
  };
  const rules = [...orderRulesOn(topic, target), ...wordRulesOn(topic, target)];
  const isEverywhere = topic === 'other' || topic === 'taught' || (isOfOrder(topic) && isUniversal(topic));
  return isEverywhere || Boolean(spelt[topic]) || rules.length > 0;
}

/** The part that a teacher would speak of moving. */
export const moverOf = (id: ConstructionId) => CONSTRUCTIONS.find((other) => other.id === id)?.moves ?? 'dependent';

/** Where that part stands, when the dependent is first or last. */
export const sideOf = (id: ConstructionId, dependentFirst: boolean) =>
  dependentFirst === (moverOf(id) === 'dependent') ? 'before' : 'after';

/** How often a language puts a construction's dependent first, or last. */
export interface Habit {
  language: string;
  first: boolean;
  share: number;
}

/** The order that a language mostly has, from its share of dependents before their head. */
export const usualHabit = (language: string, share: number): Habit => ({
  language,
  first: share > 0.5,
  share: Math.max(share, 1 - share),
});

const valuesOf = (id: ConstructionId, { language, first, share }: Habit) => ({
  ...constructions[id],
  language,
  side: sideOf(id, first),
  share: percent(share),
});

function inContext(id: ConstructionId, sentence: string): string {
  const text = constructions[id];
  return capitalise('context' in text ? order.inContext({ context: text.context, sentence }) : sentence);
}

/** A habit as a sentence of its own. Only a `rule` gives its share. */
export const told = (manner: 'rule' | 'usually' | 'often', id: ConstructionId, habit: Habit) =>
  inContext(id, order[manner](valuesOf(id, habit)));

/** A habit, after a sentence that has told another language's. One that is no rule would contradict many an example. */
export const whereas = (id: ConstructionId, habit: Habit) =>
  order[habit.share < RULE_SHARE ? 'whereasEither' : 'whereas'](valuesOf(id, habit));

/** The words that go against a habit. */
export const exceptionsTo = (id: ConstructionId, habit: Habit, words: string[]) =>
  order.exceptions({ ...valuesOf(id, { ...habit, first: !habit.first }), words: seriesOf(words) });

export const questionOn = (id: ConstructionId) => inContext(id, order.question(constructions[id]));
