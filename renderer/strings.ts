/** Every word of the interface. Explanations, the names of constructions and the printed sheets are in resources/. */
import type { Verdict } from '../electron/engine/contrast/construction-ranking.ts';
import type { ExerciseKind } from '../electron/engine/classroom/exercise-set.ts';
import type { Tag } from '../electron/engine/syntax/tree.ts';
import { counted } from '../resources/constructions/wording.ts';

const tagNames: Record<Tag, string> = {
  ADJ: 'adjective',
  ADP: 'preposition',
  ADV: 'adverb',
  AUX: 'auxiliary',
  CCONJ: 'conjunction',
  DET: 'determiner',
  NOUN: 'noun',
  NUM: 'number',
  PART: 'particle',
  PRON: 'pronoun',
  PROPN: 'name',
  PUNCT: 'punctuation',
  SCONJ: 'subordinator',
  VERB: 'verb',
  INTJ: 'interjection',
  SYM: 'symbol',
  X: 'other',
};

export const strings = {
  appName: 'Calque',
  screens: {
    label: 'Screens',
    sentence: 'Sentence',
    differences: 'Differences',
    library: 'Library',
    classroom: 'Classroom',
    exercises: 'Exercises',
  },
  date: (iso: string) => new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  unreachable: 'Calque is no longer running. Your text is still here; copy it before you start Calque again.',
  dismiss: 'Dismiss',
  undo: 'Undo',
  cancel: 'Cancel',
  remove: 'Delete',
  back: 'Back',
  construction: 'Construction',
  anyConstruction: 'Any',
  sheet: { print: 'Print', save: 'Save as a web page' },
  right: 'Right',
  wrong: 'Wrong',
  tag: (tag: Tag) => tagNames[tag],
  tagPair: ([first, second]: Tag[]) => `${tagNames[first]} and ${tagNames[second]}`,

  pair: {
    native: 'I speak',
    target: 'I’m learning',
    swap: 'Swap the two languages',
    readable: 'Sentences and differences',
    comparable: 'Differences only',
    name: ({ native, target }: { native: string; target: string }) => `${native} → ${target}`,
  },

  sentence: {
    box: 'Your sentence',
    placeholder: (languages: string[]) => `Type a sentence in ${languages.join(' or ')}`,
    readAs: 'Read as',
    automatic: (language?: string) => (language ? `${language} (detected)` : 'Automatic'),
    save: 'Save',
    saved: 'Saved to the library.',
    unreadable: (language: string) => `Calque cannot read ${language} sentences, but it can compare the two grammars.`,
    seeDifferences: 'See the differences',
    examples: 'Or try one of these',
    exampleHints: { right: 'See the mistakes it invites', wrong: 'Get it corrected' },
  },

  analysis: {
    corrections: 'Corrections',
    apply: 'Apply',
    applyLabel: (replacement: string) => `Apply “${replacement}”`,
    noProblems: 'No word-order problems found.',
    mistakes: 'Likely mistakes',
    mistakesOnceCorrected: 'Other mistakes to watch for',
    noMistakes: (native: string) => `No word-order mistake is likely here for a speaker of ${native}.`,
    likely: 'Likely',
    possible: 'Possible',
    matches: (native: string) => `Matches ${native} order`,
    inOrderOf: (target: string) => `In ${target} order`,
    notTranslation: 'These are your own words, moved. It is not a translation.',
    nothingMoves: (target: string) => `No word needs to move for ${target} order.`,
    more: (count: number) => `Show ${counted(count, 'more sentence')}`,
    overview: (corrections: number, mistakes: number, moves: number) =>
      [
        corrections > 0 && counted(corrections, 'correction'),
        mistakes > 0 && counted(mistakes, 'likely mistake'),
        moves > 0 && counted(moves, 'move'),
      ]
        .filter(Boolean)
        .join(' · ') || 'Nothing to report',
  },

  differences: {
    title: ({ native, target }: { native: string; target: string }) => `Where ${target} differs from ${native}`,
    intro: 'What will hurt most comes first: how common it is, how differently it is ordered, and how strict the rule.',
    ownCorpus: 'This ranking was learned from your own texts.',
    none: 'No construction differs clearly between these two.',
    guide: 'Pair guide',
    csv: 'Save as CSV',
    question: (mover: string, anchor: string, context?: string) =>
      `${context ? `${context}, does` : 'Does'} ${mover} go before or after ${anchor}?`,
    habit: (side: string, share: string) => `${side} ${share}`,
    axis: { before: 'before', after: 'after' },
    evidence: (count: number, low: string, high: string) =>
      `${counted(count, 'example')}${low === high ? '' : `; between ${low} and ${high}`}`,
    thin: 'not enough evidence',
    exceptions: (language: string, side: string) => `Usually ${side} in ${language}:`,
    byWord: (language: string) => `In ${language} it depends on the word.`,
    byClause: (language: string) => `In ${language} it depends on the kind of clause.`,
    either: (language: string) => `Either order is fine in ${language}, though not in every sentence.`,
    groups: {
      covered: 'Also different, for a reason above',
      free: 'Either order is fine',
      alike: 'The habit carries over',
      unknown: 'Not enough evidence',
    } satisfies Record<Exclude<Verdict, 'differs'>, string>,
  },

  tags: {
    title: 'What the network noticed',
    intro:
      'A small recurrent network learned both languages from their parts of speech alone. These are the pairs that it relates most differently in the two.',
    provisional: (runs: number) => `Provisional, after ${counted(runs, 'run')}`,
    untrained: 'The network has not been trained for this pair.',
    train: 'Train it now',
    aboveNoise: 'above noise',
    withinNoise: 'within noise',
    score: (score: number, spread: number) => `${score.toFixed(2)} ± ${spread.toFixed(2)}`,
    legend: (floor: number, runs: number) =>
      `Each score is a mean ± its spread over ${counted(runs, 'run')}. The dashed line is the noise floor, ${floor.toFixed(2)}: what a language scores against itself.`,
    showAll: (count: number) => `Show all ${count} pairs`,
    showTop: 'Show the top ten',
    map: (language: string) => `Map of the parts of speech in ${language}`,
    mapNote: 'Both maps are one t-SNE, so a place means the same on each. Only nearness has meaning.',
    closer: (pair: string, language: string) => `The network puts ${pair} closer together in ${language}.`,
    sequence: 'Sequence, per 1,000 words',
    tooRare: 'One of these is too rare in one of the languages to compare.',
    details: 'Heat map and loss curve',
    heatMap: 'Score of every pair of Universal Dependencies tags; stronger colour is larger',
    loss: 'Mean loss during training, in nats a tag',
    lossEnds: { start: 'start', end: 'end' },
  },

  training: {
    reading: 'Reading the texts…',
    training: 'Training the network…',
    done: 'The new model is in use.',
  },

  models: {
    title: 'Models and your own texts',
    stored: 'Stored models',
    inUse: 'In use',
    use: 'Use',
    compare: 'Compare',
    confirmRemoval: 'Delete this model? It cannot be brought back.',
    corpus: (files: string[], words: number) =>
      `${files.length > 0 ? files.join(', ') : 'built-in counts'} (${counted(words, 'word')})`,
    against: 'against',
    settings: (runs: number, vectorSize: number, cellSize: number, seed: number, objective: string) =>
      `${counted(runs, 'run')}, vectors of ${vectorSize}, cell of ${cellSize}, seed ${seed}, ${objective}`,
    comparison: { constructions: 'Constructions', tagPairs: 'Part-of-speech pairs', first: 'In use', second: 'Other' },
    correlation: (value: number | null) =>
      value === null ? 'Too few in common to correlate.' : `Rank correlation ${value.toFixed(2)}.`,
    trainTitle: 'Train on your own texts',
    trainIntro:
      'Books or texts as txt, EPUB or CoNLL-U. They stay on this machine, and only counts are kept. A side with no file uses the built-in counts.',
    texts: (language: string) => `${language} texts`,
    learnersTexts: (target: string) => `Use my learners’ own ${target} as the first side`,
    learnersFiles: (target: string) => `Learners’ texts in ${target}`,
    advanced: 'Network settings',
    fields: { vectorSize: 'Vector size', cellSize: 'Cell size', runs: 'Runs', seed: 'Seed', objective: 'Objective' },
    objectives: { decoder: 'predict the next tag', reconstruction: 'encode and reconstruct' },
    train: 'Train',
    tooLarge: (name: string, megabytes: number) => `${name} is larger than ${megabytes} MB.`,
  },

  addLanguage: {
    title: 'Add a native language',
    intro: 'A Universal Dependencies treebank (CoNLL-U) of 3,000 words or more is enough.',
    name: 'Name',
    code: 'Code',
    files: 'Treebank',
    add: 'Add',
    added: (name: string) => `${name} is now among the languages you can speak.`,
    confirmRemoval: (name: string) => `Remove ${name} and its models? Saved analyses stay.`,
  },

  library: {
    search: 'Search texts, titles, notes, tags and learners',
    filters: 'Filter and export',
    from: 'Saved from',
    until: 'Saved until',
    onlyPair: (pair: string) => `Only ${pair}`,
    exports: { csv: 'Export as CSV', json: 'Export as JSON', anki: 'Export for Anki' },
    empty: 'Nothing is saved yet. Analyses from the Sentence screen and essays from the Classroom will be here.',
    noMatch: 'Nothing saved matches.',
    more: 'Show more',
    essayCounts: (findings: number, unreviewed: number) =>
      `${counted(findings, 'finding')}${unreviewed > 0 ? `, ${unreviewed} to review` : ''}`,
    newDraft: 'new draft',
    removeLabel: (name: string) => `Delete “${name}”`,
    removed: 'Deleted.',
    asSaved: (date: string) => `saved on ${date}`,
    analyseAgain: 'Analyse again',
  },

  details: {
    summary: 'Title, notes and tags',
    title: 'Title',
    learner: 'Learner',
    tags: 'Tags, with commas between',
    notes: 'Notes',
    erase: (learner: string) => `Erase all texts by ${learner}`,
    confirmErasure: (learner: string) =>
      `Erase all texts by ${learner} in this class, from the library and its automatic backups? This cannot be undone. Files that you have saved elsewhere are not touched.`,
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
    damaged: (file: string) =>
      `The database was damaged. It has been set aside as ${file}, and Calque has started a new one.`,
    noneAutomatic: 'There is no automatic backup, but you can restore from a file below.',
    restoreLast: (date: string) => `Restore the backup of ${date}`,
    startAfresh: 'Go on without restoring',
  },

  classroom: {
    class: 'Class',
    firstClass: (language: string) => `${language} class`,
    newClass: 'New class',
    start: 'Start',
    tabs: { texts: 'Texts', report: 'Report', lesson: 'Before the lesson' },
    empty: 'This class has no texts yet.',
    next: (learner: string) => `Next: ${learner}`,
  },

  importing: {
    files: 'Drop essays here, or choose them',
    hint: (native: string) =>
      `A txt, docx or PDF file is named after its learner. A csv or xlsx file has a row a learner, with the columns learner, text and, if it is not ${native}, native.`,
    paste: 'Or paste a text',
    add: 'Add the text',
    progress: 'Checking the texts',
    outcome: (added: number, repeated: number) =>
      `${counted(added, 'text')} added${repeated > 0 ? `; ${repeated} already here` : ''}.`,
  },

  columns: {
    question: (file: string) => `Which column of ${file} is which?`,
    learner: 'Learner’s name',
    text: 'Text',
    native: 'Native language',
    use: 'Use these columns',
    skip: 'Skip this file',
  },

  review: {
    findings: 'Findings',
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

  lesson: {
    box: 'Paste a reading text',
    hardest: 'Where this class is likeliest to go wrong',
    none: 'No sentence here invites a word-order mistake from this class',
    speakers: (languages: string[]) => `${new Intl.ListFormat('en').format(languages)} speakers`,
  },

  exercises: {
    intro: ({ native, target }: { native: string; target: string }) =>
      `Built on the mistakes that speakers of ${native} make in ${target}.`,
    source: 'Sentences from',
    sources: { examples: 'Calque’s examples', text: 'A text that I paste', library: 'Everything in the library' },
    fromClass: (name: string) => `Mistakes made in ${name}`,
    count: 'At most',
    kinds: {
      choose: 'Choose the right order',
      order: 'Put the words in order',
      find: 'Find the mistake',
    } satisfies Record<ExerciseKind, string>,
    prompts: {
      choose: 'Which sentence is right?',
      order: 'Put the words in order.',
      find: 'Which word is in the wrong place?',
    } satisfies Record<ExerciseKind, string>,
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
    finished: (right: number, total: number) =>
      `Done: ${right} of ${total} right the first time. What you missed will come first next time.`,
  },
};
