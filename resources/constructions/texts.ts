/** What each construction is called, and what to remember about it. Model-written. */
import type { ConstructionId } from '../../electron/engine/order/constructions.ts';

export interface ConstructionText {
  title: string;
  /** The two parts, as they are named in a sentence. */
  dependent: string;
  head: string;
  /** Set where a teacher would speak of moving the head, not the dependent. */
  moves?: 'head';
  context?: string;
  ruleOfThumb: string;
}

export const CONSTRUCTION_TEXTS: Record<ConstructionId, ConstructionText> = {
  'object-pronoun': {
    title: 'Object pronoun and verb',
    dependent: 'an object pronoun',
    head: 'the verb',
    ruleOfThumb: 'Words like “him” and “it” may have a place of their own, away from where a noun would stand.',
  },
  'pronoun-and-infinitive': {
    title: 'Object pronoun and infinitive',
    dependent: 'an object pronoun',
    head: 'its infinitive or participle',
    ruleOfThumb: 'With two verbs, find the one that the pronoun belongs to. Its side may change with an infinitive.',
  },
  'pronoun-in-command': {
    title: 'Object pronoun in a command',
    dependent: 'an object pronoun',
    head: 'the verb',
    context: 'In a command',
    ruleOfThumb: 'Commands have their own rule for pronouns, and negative commands often another.',
  },
  object: {
    title: 'Object and verb',
    dependent: 'the object',
    head: 'the verb',
    ruleOfThumb: 'Find the verb, then ask “what?”: the answer keeps to one side of it.',
  },
  'verb-second': {
    title: 'Verb in second place',
    dependent: 'the subject',
    head: 'the conjugated verb',
    moves: 'head',
    context: 'After an opening word or phrase',
    ruleOfThumb: 'In a verb-second language, whatever opens the sentence is followed at once by the verb.',
  },
  subject: {
    title: 'Subject and verb',
    dependent: 'the subject',
    head: 'the verb',
    ruleOfThumb: 'Ask who or what acts, and see whether a plain statement names them before or after the verb.',
  },
  copula: {
    title: '“To be” and its complement',
    dependent: 'the verb “to be”',
    head: 'its complement',
    ruleOfThumb: '“To be” usually stands where the language puts its other verbs.',
  },
  auxiliary: {
    title: 'Auxiliary and main verb',
    dependent: 'an auxiliary',
    head: 'the main verb',
    ruleOfThumb: 'Helping verbs like “have”, “will” and “can” keep to one side of the verb that they help.',
  },
  negation: {
    title: 'Negation and verb',
    dependent: 'the negation',
    head: 'the verb',
    ruleOfThumb: 'Learn “not” together with a verb, as one pattern. In a two-part negation, watch the stressed part.',
  },
  'negation-and-auxiliary': {
    title: 'Negation and auxiliary',
    dependent: 'the negation',
    head: 'an auxiliary or “to be”',
    ruleOfThumb: 'With a helping verb, the negation takes its place from that verb.',
  },
  'subordinate-negation': {
    title: 'Negation in a subordinate clause',
    dependent: 'the negation',
    head: 'the conjugated verb',
    context: 'In a subordinate clause',
    ruleOfThumb: 'After “that”, “because” or “if”, the negation and short adverbs may change sides.',
  },
  adverb: {
    title: 'Adverb and verb',
    dependent: 'an adverb',
    head: 'the verb',
    ruleOfThumb: 'Watch words like “often” and “always”: not every language lets them between subject and verb.',
  },
  'adverb-and-auxiliary': {
    title: 'Adverb and auxiliary',
    dependent: 'an adverb',
    head: 'an auxiliary or “to be”',
    ruleOfThumb: 'Helping verbs and “to be” may treat adverbs differently from other verbs.',
  },
  'time-and-place': {
    title: 'Time and place phrases',
    dependent: 'a phrase of time, place or manner',
    head: 'the verb',
    ruleOfThumb: 'Some languages set the scene before the verb; others add it afterwards.',
  },
  'verb-last': {
    title: 'Verb last in a subordinate clause',
    dependent: 'the rest of the clause',
    head: 'the conjugated verb',
    moves: 'head',
    context: 'In a subordinate clause',
    ruleOfThumb: 'In some languages, “that”, “because” and “if” send the verb to the end of their clause.',
  },
  'verb-bracket': {
    title: 'Verb bracket',
    dependent: 'its objects',
    head: 'the main verb',
    moves: 'head',
    context: 'With an auxiliary',
    ruleOfThumb: 'Two verbs either stay together or part to enclose the rest of the clause.',
  },
  'infinitive-last': {
    title: 'Infinitive and its objects',
    dependent: 'its objects',
    head: 'an infinitive',
    moves: 'head',
    ruleOfThumb: 'An infinitive either opens its phrase or closes it.',
  },
  'separable-particle': {
    title: 'Separable particle',
    dependent: 'the object',
    head: 'a verb’s particle',
    moves: 'head',
    ruleOfThumb: 'The small word of a two-part verb either stays by the verb or waits until after the object.',
  },
  'yes-no-question': {
    title: 'Yes/no questions',
    dependent: 'the subject',
    head: 'the conjugated verb',
    moves: 'head',
    context: 'In a yes/no question',
    ruleOfThumb: 'Some languages ask by turning subject and verb round; others keep the order of a statement.',
  },
  'open-question': {
    title: 'Questions with a question word',
    dependent: 'the subject',
    head: 'the conjugated verb',
    moves: 'head',
    context: 'In a question with a question word',
    ruleOfThumb: 'After “where”, “what” or “why”, check whether the verb must come before the subject.',
  },
  'indirect-question': {
    title: 'Indirect questions',
    dependent: 'the subject',
    head: 'the conjugated verb',
    moves: 'head',
    context: 'In an indirect question',
    ruleOfThumb: 'A question inside another sentence often loses the order of a question.',
  },
  'question-word': {
    title: 'Place of the question word',
    dependent: 'the question word',
    head: 'the subject',
    ruleOfThumb: 'A question word either opens the question or stands where its answer would.',
  },
  subordinator: {
    title: 'Subordinator and its clause',
    dependent: 'a word like “because” or “if”',
    head: 'its clause',
    ruleOfThumb: 'The word that ties a clause in either opens that clause or closes it.',
  },
  'indirect-object': {
    title: 'Indirect and direct object',
    dependent: 'the indirect object',
    head: 'the direct object',
    ruleOfThumb: 'With verbs of giving and telling, check whether the person or the thing comes first.',
  },
  'adverb-and-participle': {
    title: 'Adverb and main verb',
    dependent: 'an adverb',
    head: 'the main verb or complement',
    context: 'With an auxiliary or “to be”',
    ruleOfThumb: 'Short, common adverbs tend to sit between the helping verb and what follows it.',
  },
  'object-and-circumstance': {
    title: 'Object and circumstances',
    dependent: 'a phrase of time, place or manner',
    head: 'the object',
    ruleOfThumb: 'Say what first, then where and when; or the other way round.',
  },
  'adverb-and-object': {
    title: 'Adverb and object',
    dependent: 'an adverb',
    head: 'the object',
    ruleOfThumb: 'Words like “often” and “a lot” either stay close to the verb or wait until after the object.',
  },
  'pronoun-and-adverb': {
    title: 'Pronouns come early',
    dependent: 'a pronoun',
    head: 'adverbs and phrases of time or place',
    ruleOfThumb: 'Short pronouns tend to come as early as they can, ahead of when, where and how.',
  },
  adjective: {
    title: 'Adjective and noun',
    dependent: 'an adjective',
    head: 'its noun',
    ruleOfThumb: 'Learn the usual side first, then the few common adjectives that take the other.',
  },
  adposition: {
    title: 'Preposition or postposition',
    dependent: 'a word like “in” or “to”',
    head: 'its noun',
    ruleOfThumb: 'These little words either open their phrase or close it.',
  },
  numeral: {
    title: 'Number and noun',
    dependent: 'a number',
    head: 'its noun',
    ruleOfThumb: 'A number that counts keeps to one side of what it counts.',
  },
  demonstrative: {
    title: 'Demonstrative and noun',
    dependent: '“this” or “that”',
    head: 'its noun',
    ruleOfThumb: 'Pointing words keep to one side of the noun, not always that of the adjectives.',
  },
  possessive: {
    title: 'Possessive and noun',
    dependent: 'a word like “my” or “her”',
    head: 'its noun',
    ruleOfThumb: '“My” and “her” need not stand where an owner’s name would.',
  },
  determiner: {
    title: 'Article and noun',
    dependent: 'an article or a word like “every”',
    head: 'its noun',
    ruleOfThumb: 'Articles and their like stand at the edge of the noun phrase.',
  },
  'noun-complement': {
    title: 'Noun and its describing phrase',
    dependent: 'a describing phrase or noun',
    head: 'the noun that it describes',
    ruleOfThumb: 'A phrase that says which one is meant either follows its noun or leads up to it.',
  },
  possessor: {
    title: 'Owner and thing owned',
    dependent: 'the owner',
    head: 'the thing owned',
    ruleOfThumb: '“My father’s car” or “the car of my father”: check which of the two the language names first.',
  },
  'relative-clause': {
    title: 'Relative clause and noun',
    dependent: 'a relative clause',
    head: 'its noun',
    ruleOfThumb: 'A clause that describes a noun either follows it or leads up to it like a long adjective.',
  },
  degree: {
    title: 'Degree word and adjective',
    dependent: 'a word like “very”',
    head: 'the word that it grades',
    ruleOfThumb: '“Very” and “too” stay next to their adjective. A few, like English “enough”, take the other side.',
  },
};

/** `other` is a move that no construction names. */
export const titleOf = (id: ConstructionId | 'other') =>
  id === 'other' ? 'Other word order' : CONSTRUCTION_TEXTS[id].title;
