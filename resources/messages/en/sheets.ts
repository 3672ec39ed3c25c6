/** The guide, the class report, the worksheet and the feedback sheet. */
export const sheets = {
  guide: {
    title: '{target} for speakers of {native}',
    intro: 'The differences most likely to cause mistakes, the worst first.',
    footer: 'Made with Calque from counted sentences. The examples are model-written.',
  },

  report: {
    title: 'Mistakes in {name}',
    summary:
      '{essays, plural, one {# text} other {# texts}}, {words, plural, one {# word} other {# words}}, {findings, plural, one {# mistake} other {# mistakes}}.',
    unreviewed:
      '{count, plural, one {One text has} other {# texts have}} not been reviewed. There, these are Calque’s findings alone, and it misses mistakes.',
    teachNext: 'Teach next',
    reach:
      '{count, plural, one {# mistake} other {# mistakes}} by {learners, plural, one {# learner} other {# learners}}',
    expectedOnly: 'Not seen yet, but expected of these learners',
    byConstruction: 'By construction',
    construction: 'Construction',
    found: 'Mistakes found',
    expected: 'Expected from native languages',
    byLearner: 'By learner',
    learner: 'Learner',
    native: 'Speaks',
    rate: 'In 100 words',
    progress: 'Over time',
    progressLabel: 'Mistakes in 100 words, text by text: {rates}',
    sentencesByConstruction: 'The sentences, by construction',
    sentencesByLearner: 'The sentences, by learner',
    byKind: 'By kind',
    kind: 'Kind',
    learners: 'Learners',
    numbered: 'Learner {number}',
  },

  worksheet: {
    title: '{language} exercises',
    name: 'Name',
    date: 'Date',
    instructions: {
      choose: 'Tick the sentence that is right.',
      order: 'Put the words into the gap, in the right order.',
      find: 'Each sentence has a mistake. Write it correctly.',
    },
    key: 'Answer key',
    also: 'Also right:',
    underlined: 'Where words are underlined, change only those.',
  },

  feedback: {
    title: 'Feedback',
    author: 'Teacher',
    tasks: {
      underlines: 'Work out what is wrong with the underlined words, and correct them.',
      codes: 'Correct the underlined words. Each code says what kind of mistake it is.',
      corrections: 'Each number leads to a note below.',
    },
    nothingMarked: 'No mistakes are marked.',
    comment: 'Your teacher’s comment',
    workOn: 'What to work on',
    times: '{count, plural, one {# time} other {# times}}',
    notes: 'Notes',
    insert: 'add “{words}”',
    leaveOut: 'leave out “{words}”',
  },
} as const;
