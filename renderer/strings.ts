/** Every word of the interface. Explanations and the names of constructions are in resources/constructions. */
import type { Verdict } from '../electron/engine/contrast/construction-ranking.ts';
import type { Tag } from '../electron/engine/syntax/tree.ts';

const number = (value: number) => value.toLocaleString('en');
const counted = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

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
  screens: { label: 'Screens', sentence: 'Sentence', differences: 'Differences', library: 'Library' },
  date: (iso: string) => new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  unreachable: 'Calque is no longer running. Your text is still here; copy it before you start Calque again.',
  dismiss: 'Dismiss',
  undo: 'Undo',
  cancel: 'Cancel',
  remove: 'Delete',
  tryAgain: 'Try again',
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

  guide: {
    title: ({ native, target }: { native: string; target: string }) => `${target} word order for speakers of ${native}`,
    intro: 'The differences most likely to cause mistakes, the worst first.',
    footer: 'Made with Calque from counted sentences. The examples are model-written.',
    back: 'Back to the differences',
    print: 'Print',
    save: 'Save as a web page',
  },

  library: {
    search: 'Search saved analyses',
    onlyPair: (pair: string) => `Only ${pair}`,
    empty: 'Nothing is saved yet. Save an analysis from the Sentence screen and it will be here.',
    noMatch: 'No saved analysis matches.',
    more: 'Show more',
    removeLabel: (opening: string) => `Delete “${opening}”`,
    removed: 'Deleted.',
    back: 'Back to the library',
    asSaved: (date: string) => `as saved on ${date}`,
    analyseAgain: 'Analyse again',
  },
};
