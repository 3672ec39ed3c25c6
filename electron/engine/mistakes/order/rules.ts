/** What each rule of order claims, so that it is only ever told of words that it holds for. */
import { MAIN_CLAUSES, TENSED_CLAUSES, type ConstructionId } from './constructions.ts';
import type { Setting } from './terms.ts';
import type { Role } from './terms.ts';

export interface OrderRule {
  of: ConstructionId;
  /** Where it puts the part of the construction that moves. */
  side: 'before' | 'after';
  /** These narrow the construction's own. */
  settings?: Setting[];
  heads?: Role[];
  /** The dependents that it speaks of, where those are not the construction's counted ones. */
  dependents?: Role[];
  /** It speaks of all the dependents that the construction names. */
  alike?: true;
  /**
   * `listed`: the dependent holds one of the rule's words. `listedEarlier`: one of them comes shortly before.
   * `owner`: it is linked by one of them and is someone or something in particular, unlike the _de_ of _un sac de riz_.
   * `inside`: the dependent does not open the clause. `infinitive`: the head is one.
   */
  needs?: 'listed' | 'listedEarlier' | 'owner' | 'inside' | 'infinitive';
}

const OBJECTS: Role[] = ['object', 'indirect-object'];
const MAIN_OR_COMMAND: Setting[] = [...MAIN_CLAUSES, 'command'];
const CONJUGATED: Setting[] = [...TENSED_CLAUSES, 'command'];

const catalogue = {
  pronounBeforeVerb: { of: 'object-pronoun', side: 'before' },
  pronounAfterVerb: { of: 'object-pronoun', side: 'after' },
  pronounAfterVerbInMain: { of: 'object-pronoun', side: 'after', settings: MAIN_CLAUSES },
  pronounDrawnForward: { of: 'object-pronoun', side: 'before', needs: 'listedEarlier' },
  pronounWithParticle: { of: 'object-pronoun', side: 'before' },
  pronounBeforeInfinitive: { of: 'pronoun-and-infinitive', side: 'before', needs: 'infinitive' },
  pronounJoinsInfinitive: { of: 'pronoun-and-infinitive', side: 'after' },
  pronounAfterInfinitive: { of: 'pronoun-and-infinitive', side: 'after' },
  pronounJoinsCommand: { of: 'pronoun-in-command', side: 'after' },
  pronounAfterCommand: { of: 'pronoun-in-command', side: 'after' },
  objectAfterVerb: { of: 'object', side: 'after', dependents: OBJECTS },
  objectUsuallyAfterVerb: { of: 'object', side: 'after', dependents: OBJECTS },
  objectAfterVerbInMain: { of: 'object', side: 'after', settings: MAIN_CLAUSES, dependents: OBJECTS, heads: ['verb'] },
  objectBeforeVerb: { of: 'object', side: 'before', dependents: OBJECTS },
  verbSecond: { of: 'verb-second', side: 'before' },
  subjectStaysFirst: { of: 'verb-second', side: 'after' },
  subjectBeforeVerb: { of: 'subject', side: 'before' },
  subjectUsuallyFirst: { of: 'subject', side: 'before' },
  subjectOpensStatement: { of: 'subject', side: 'before', settings: ['statement'] },
  subjectFirstInSubordinate: { of: 'subject', side: 'before', settings: ['subordinate'] },
  copulaFirst: { of: 'copula', side: 'before' },
  copulaFirstInMain: { of: 'copula', side: 'before', settings: MAIN_CLAUSES },
  copulaLast: { of: 'copula', side: 'after' },
  auxiliaryFirst: { of: 'auxiliary', side: 'before', alike: true },
  auxiliaryFirstInMain: { of: 'auxiliary', side: 'before', settings: MAIN_CLAUSES },
  auxiliaryIsEnding: { of: 'auxiliary', side: 'after', alike: true },
  negationAroundVerb: { of: 'negation', side: 'after', settings: CONJUGATED },
  negationBeforeInfinitive: { of: 'negation', side: 'before', settings: ['non-finite'], needs: 'infinitive' },
  negationBeforeVerb: { of: 'negation', side: 'before' },
  negationAfterDo: { of: 'negation', side: 'before' },
  negationAfterVerbInMain: { of: 'negation', side: 'after', settings: MAIN_OR_COMMAND },
  negationIsEnding: { of: 'negation', side: 'after' },
  negationAfterAuxiliary: { of: 'negation-and-auxiliary', side: 'after' },
  negationAfterAuxiliaryInMain: { of: 'negation-and-auxiliary', side: 'after', settings: MAIN_CLAUSES },
  negationBeforeAuxiliary: { of: 'negation-and-auxiliary', side: 'before' },
  negationFirstInSubordinate: { of: 'subordinate-negation', side: 'before', alike: true, needs: 'inside' },
  negationBeforeFinalVerb: { of: 'subordinate-negation', side: 'before' },
  negationStillAfter: { of: 'subordinate-negation', side: 'after' },
  negationStillBefore: { of: 'subordinate-negation', side: 'before' },
  frequencyBeforeVerb: { of: 'adverb', side: 'before', needs: 'inside' },
  mannerAfterVerb: { of: 'adverb', side: 'after' },
  adverbAfterVerb: { of: 'adverb', side: 'after', settings: CONJUGATED },
  adverbUsuallyAfterVerb: { of: 'adverb', side: 'after' },
  adverbAfterVerbInMain: { of: 'adverb', side: 'after', settings: MAIN_CLAUSES },
  adverbBeforeVerb: { of: 'adverb', side: 'before' },
  adverbAfterAuxiliary: { of: 'adverb-and-auxiliary', side: 'after' },
  adverbAfterAuxiliaryInMain: { of: 'adverb-and-auxiliary', side: 'after', settings: MAIN_CLAUSES },
  adverbBeforeAuxiliary: { of: 'adverb-and-auxiliary', side: 'before' },
  circumstanceAfterVerb: { of: 'time-and-place', side: 'after' },
  circumstanceInsideBracket: { of: 'time-and-place', side: 'before', heads: ['main-verb'], needs: 'inside' },
  circumstanceAfterVerbInMain: { of: 'time-and-place', side: 'after', settings: MAIN_CLAUSES, heads: ['verb'] },
  circumstanceBeforeVerb: { of: 'time-and-place', side: 'before' },
  verbLast: { of: 'verb-last', side: 'after', alike: true },
  verbLastAlways: { of: 'verb-last', side: 'after' },
  verbStaysInSubordinate: { of: 'verb-last', side: 'before' },
  verbBracket: { of: 'verb-bracket', side: 'after', alike: true, needs: 'inside' },
  verbsTogether: { of: 'verb-bracket', side: 'before', dependents: [...OBJECTS, 'complement', 'object-pronoun'] },
  infinitiveLast: { of: 'infinitive-last', side: 'after', alike: true, needs: 'infinitive' },
  infinitiveFirst: { of: 'infinitive-last', side: 'before', needs: 'infinitive' },
  particleLast: { of: 'separable-particle', side: 'after', settings: MAIN_OR_COMMAND, alike: true },
  particleAfterPronoun: { of: 'separable-particle', side: 'after', dependents: ['object-pronoun'] },
  particleBeforeObject: { of: 'separable-particle', side: 'before' },
  verbOpensQuestion: { of: 'yes-no-question', side: 'before' },
  helperOpensQuestion: { of: 'yes-no-question', side: 'before' },
  pronounInverts: { of: 'yes-no-question', side: 'before', dependents: ['subject-pronoun'] },
  nounStaysInQuestion: { of: 'yes-no-question', side: 'after', dependents: ['subject'] },
  questionKeepsOrder: { of: 'yes-no-question', side: 'after' },
  verbAfterQuestionWord: { of: 'open-question', side: 'before' },
  helperAfterQuestionWord: { of: 'open-question', side: 'before' },
  invertsAfterQuestionWord: { of: 'open-question', side: 'before' },
  openQuestionKeepsOrder: { of: 'open-question', side: 'after' },
  indirectLikeStatement: { of: 'indirect-question', side: 'after' },
  indirectVerbLast: { of: 'indirect-question', side: 'after' },
  questionWordFirst: { of: 'question-word', side: 'before' },
  questionWordInPlace: { of: 'question-word', side: 'after' },
  subordinatorFirst: { of: 'subordinator', side: 'before' },
  subordinatorLast: { of: 'subordinator', side: 'after' },
  personBeforeThing: { of: 'indirect-object', side: 'before' },
  adverbBeforeParticiple: { of: 'adverb-and-participle', side: 'before', alike: true, needs: 'inside' },
  adverbBeforeFinalVerb: { of: 'adverb-and-participle', side: 'before', alike: true, needs: 'inside' },
  adverbAfterParticiple: { of: 'adverb-and-participle', side: 'after', heads: ['main-verb'] },
  placeAfterParticiple: { of: 'adverb-and-participle', side: 'after', heads: ['main-verb'] },
  objectBeforeCircumstance: { of: 'object-and-circumstance', side: 'after' },
  circumstanceBeforeObject: { of: 'object-and-circumstance', side: 'before' },
  nothingBeforeObject: { of: 'adverb-and-object', side: 'after', dependents: ['adverb'], heads: ['object'] },
  adverbBeforeObject: { of: 'adverb-and-object', side: 'before', alike: true, needs: 'inside' },
  negationAfterObject: { of: 'adverb-and-object', side: 'after', dependents: ['negation'], heads: ['object'] },
  pronounsEarly: { of: 'pronoun-and-adverb', side: 'before', alike: true, needs: 'inside' },
  adjectiveBeforeNoun: { of: 'adjective', side: 'before' },
  adjectiveUsuallyBeforeNoun: { of: 'adjective', side: 'before' },
  adjectiveAfterNoun: { of: 'adjective', side: 'after', alike: true },
  someAdjectivesBeforeNoun: { of: 'adjective', side: 'before' },
  prepositionFirst: { of: 'adposition', side: 'before' },
  placeWordAfterNoun: { of: 'adposition', side: 'after', needs: 'listed' },
  particleAfterNoun: { of: 'adposition', side: 'after' },
  numberFirst: { of: 'numeral', side: 'before' },
  numberAndMeasureFirst: { of: 'numeral', side: 'before' },
  demonstrativeFirst: { of: 'demonstrative', side: 'before' },
  possessiveFirst: { of: 'possessive', side: 'before' },
  determinerFirst: { of: 'determiner', side: 'before' },
  describerAfterNoun: { of: 'noun-complement', side: 'after' },
  describingNounFirst: { of: 'noun-complement', side: 'before', dependents: ['noun-modifier'] },
  describerBeforeNoun: { of: 'noun-complement', side: 'before', alike: true },
  ownerFirst: { of: 'possessor', side: 'before' },
  ownerAfterWithPreposition: { of: 'possessor', side: 'after', needs: 'owner' },
  ownerAfterInGenitive: { of: 'possessor', side: 'after' },
  ownerFirstInGenitive: { of: 'possessor', side: 'before' },
  ownerFirstWithParticle: { of: 'possessor', side: 'before', needs: 'owner' },
  relativeAfterNoun: { of: 'relative-clause', side: 'after' },
  relativeBeforeNoun: { of: 'relative-clause', side: 'before', alike: true },
  degreeFirst: { of: 'degree', side: 'before' },
  enoughAfter: { of: 'degree', side: 'after', needs: 'listed' },
} satisfies Record<string, OrderRule>;

export type OrderRuleId = keyof typeof catalogue;
export const ORDER_RULES: Record<OrderRuleId, OrderRule> = catalogue;

/** No language has a rule of its own for it, so its rule of thumb serves them all. */
export const isUniversal = (id: ConstructionId) => Object.values(ORDER_RULES).every(({ of }) => of !== id);
