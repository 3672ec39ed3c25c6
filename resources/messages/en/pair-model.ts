/** The pair model: what it has learned, and the differences that it ranks. */
export const pairModel = {
  intro: 'What your learners are likely to get wrong most often comes first.',
  orderOnly: 'Word order only',
  builtIn: 'The built-in model is in use. It has learned from public collections of corrected essays.',
  willLearn: 'It will also learn from your class, once you have confirmed {needed} mistakes by speakers of {native}.',
  learned:
    'This model has learned from {mistakes, plural, one {# mistake} other {# mistakes}} that you confirmed, in {essays, plural, one {# essay} other {# essays}} by speakers of {native}. It keeps none of their sentences.',
  useBuiltIn: 'Use the built-in model',
  useLearned: 'Learn from my class',
  made: '{count, plural, one {# time} other {# times}} in your class',
  noTraps: 'Calque sees no trap here for a speaker of {native}.',
  points: {
    articles: 'Nouns with an article',
    subjects: 'Subject pronouns that are spoken',
    copulas: 'Descriptions with a verb “to be”',
    cases: 'Nouns in a case other than the subject’s',
    genders: 'Nouns with a gender',
    plurals: 'Nouns that are marked as plural',
    tenses: 'Verbs that show a tense',
  },
} as const;
