/** The Library, Classroom and Exercises screens. */
export const classroom = {
  library: {
    search: 'Search texts, titles, notes, tags and learners',
    filters: 'Filter, sort and export',
    from: 'Saved from',
    until: 'Saved until',
    onlyPair: 'Only {pair}',
    exports: { csv: 'Export as CSV', json: 'Export as JSON', anki: 'Export for Anki' },
    empty: 'Nothing is saved yet. Analyses from the Sentence screen and essays from the Classroom will be here.',
    noMatch: 'Nothing saved matches.',
    more: 'Show more',
    findings: '{count, plural, one {# finding} other {# findings}}',
    unreviewed: '{count} to review',
    newDraft: 'new draft',
    removeLabel: 'Delete “{name}”',
    removed: 'Deleted.',
    asSaved: 'saved on {date}',
    analyseAgain: 'Analyse again',
  },

  details: {
    summary: 'Title, notes and tags',
    title: 'Title',
    learner: 'Learner',
    tags: 'Tags, with commas between',
    notes: 'Notes',
    erase: 'Erase all texts by {learner}',
    confirmErasure:
      'Erase all texts by {learner} in this class, from the library and its automatic backups? This cannot be undone. Files that you have saved elsewhere are not touched.',
  },

  backups: {
    title: 'Backup and restore',
    intro: 'A backup is one file with everything in it. Calque also keeps a few of its own, beside the database.',
    save: 'Save a backup',
    restoreFile: 'Restore from a file',
    restore: 'Restore',
    reasons: { daily: 'daily', migration: 'before an update', restore: 'before a restore' },
    confirm: 'Replace everything in Calque with this backup? What is here now is backed up first.',
    restored: 'The backup is restored.',
    damaged: 'The database was damaged. It has been set aside as {file}, and Calque has started a new one.',
    noneAutomatic: 'There is no automatic backup, but you can restore from a file below.',
    restoreLast: 'Restore the backup of {date}',
    startAfresh: 'Go on without restoring',
  },

  classroom: {
    class: 'Class',
    firstClass: '{language} class',
    newClass: 'New class',
    start: 'Start',
    tabs: { texts: 'Texts', report: 'Report', lesson: 'Before the lesson' },
    empty: 'This class has no texts yet.',
    next: 'Next: {learner}',
  },

  importing: {
    files: 'Drop essays here, or choose them',
    hint: 'A txt, docx or PDF file is named after its learner. A csv or xlsx file has a row a learner, with the columns learner, text and, if it is not {native}, native.',
    paste: 'Or paste a text',
    add: 'Add the text',
    progress: 'Checking the texts',
    outcome: '{added, plural, one {# text} other {# texts}} added{repeated, plural, =0 {} other {; # already here}}.',
  },

  columns: {
    question: 'Which column of {file} is which?',
    learner: 'Learner’s name',
    text: 'Text',
    native: 'Native language',
    use: 'Use these columns',
    skip: 'Skip this file',
  },

  review: {
    findings: 'Findings',
    none: 'No problems found.',
    accepted: { action: 'Accept', done: 'Accepted' },
    dismissed: { action: 'Dismiss', done: 'Dismissed' },
    added: 'Added by you',
    keys: 'Keys: A accepts, D dismisses, U undoes, J and K move. A finding counts until it is dismissed.',
    addTitle: 'Add one that Calque missed',
    sentence: 'Sentence',
    shouldRead: 'It should read',
    add: 'Add the finding',
  },

  drafts: { title: 'Since the last draft', gone: 'No longer flagged', still: 'Still there', new: 'New' },

  reading: {
    box: 'Paste a reading text',
    hardest: 'Where this class is likeliest to go wrong',
    none: 'No sentence here invites a word-order mistake from this class',
    speakers: '{languages} speakers',
  },

  exercises: {
    intro: 'Built on the mistakes that speakers of {native} make in {target}.',
    source: 'Sentences from',
    sources: { examples: 'Calque’s examples', text: 'A text that I paste', library: 'Everything in the library' },
    fromClass: 'Mistakes made in {name}',
    count: 'At most',
    kinds: { choose: 'Choose the right sentence', order: 'Put the words in order', find: 'Find the mistake' },
    prompts: {
      choose: 'Which sentence is right?',
      order: 'Put the words in order.',
      find: 'Which word is in the wrong place?',
      findForm: 'Which word is written wrongly?',
    },
    practise: 'Practise',
    worksheet: 'Make a worksheet',
    progress: 'Exercises done',
    check: 'Check',
    clear: 'Start again',
    outcomes: {
      right: 'Right.',
      'also-right': 'That order works too. Here is the one we had in mind.',
      wrong: 'Not quite. This one will come back.',
    },
    next: 'Next',
    finished: 'Done: {right} of {total} right the first time. What you missed will come first next time.',
  },
} as const;
