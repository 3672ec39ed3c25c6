/** How constructions are named and told. */
import type { AgreementId } from '../mistakes/agreement.ts';
import { CONSTRUCTIONS, type ConstructionId } from '../mistakes/order/constructions.ts';
import type { Kind } from '../mistakes/kinds.ts';
import type { SpellingId } from '../mistakes/spelling/candidates.ts';
import { capitalise } from '../text/letters.ts';
import { percent, seriesOf } from './formats.ts';
import { strings } from './strings.ts';

/** What a mistake is filed under. `other` is a move that no construction names; `taught` is the user's own correction. */
export type Topic = ConstructionId | WordTopic | SpellingId | 'other' | 'taught';
export type WordTopic = AgreementId | Exclude<Kind, 'order' | 'spelling'>;

const { constructions, otherConstructions, order } = strings.grammar;
const TEXTS: Record<Topic, { title: string; ruleOfThumb: string }> = { ...constructions, ...otherConstructions };

export const TOPICS = Object.keys(TEXTS) as Topic[];
export const titleOf = (topic: Topic) => TEXTS[topic].title;
export const ruleOfThumb = (topic: Topic) => TEXTS[topic].ruleOfThumb;

/** A target language's own rule, or else the general one. */
export const ruleIn = (topic: Topic, _target: string): string => ruleOfThumb(topic);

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

/** A habit as a sentence of its own. */
export const told = (
  manner: 'rule' | 'often' | 'mostly' | 'mixed' | 'byWord',
  id: ConstructionId,
  habit: Habit,
  words: string[] = [],
) => inContext(id, order[manner]({ ...valuesOf(id, habit), words: seriesOf(words) }));

/** A habit, after a sentence that has told another language's. */
export const whereas = (id: ConstructionId, habit: Habit) => order.whereas(valuesOf(id, habit));

/** The words that go against a habit. */
export const exceptionsTo = (id: ConstructionId, habit: Habit, words: string[]) =>
  order.exceptions({ ...valuesOf(id, { ...habit, first: !habit.first }), words: seriesOf(words) });

export const questionOn = (id: ConstructionId) => inContext(id, order.question(constructions[id]));
