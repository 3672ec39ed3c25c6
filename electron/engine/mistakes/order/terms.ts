/** The terms in which constructions are defined. */

/** What a word does in its clause or phrase. */
// prettier-ignore
export type Role =
  // The verbs of a clause. `verb` stands alone; `main-verb` has an auxiliary; `predicate` has a copula, or needs none.
  | 'verb' | 'main-verb' | 'auxiliary' | 'second-auxiliary' | 'copula' | 'predicate'
  // The rest of a clause.
  | 'subject' | 'subject-pronoun' | 'object' | 'object-pronoun' | 'indirect-object' | 'oblique' | 'complement' | 'adverb'
  | 'negation' | 'negative-particle' | 'particle' | 'question-word' | 'question-subject' | 'relative-word' | 'subordinator'
  | 'infinitive-marker' | 'infinitive-clause' | 'object-clause' | 'adverbial-clause'
  // A noun phrase.
  | 'noun' | 'adposition' | 'determiner' | 'demonstrative' | 'possessive' | 'numeral' | 'adjective' | 'long-adjective'
  | 'possessor' | 'noun-modifier' | 'noun-complement' | 'relative-clause' | 'noun-clause' | 'focus'
  // An adjective or adverb phrase.
  | 'graded' | 'degree';

/** The kind of clause, which often decides the order. `fronted` is a statement that opens with other than its subject. */
// prettier-ignore
export const SETTINGS = [
  'statement', 'fronted', 'subordinate', 'non-finite', 'command', 'yes-no-question', 'open-question',
  'indirect-question', 'phrase',
] as const;
export type Setting = (typeof SETTINGS)[number];
