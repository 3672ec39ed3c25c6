/** How the reader is trained. */
import type { Kind } from '../../electron/engine/mistakes/kinds.ts';

export const NETWORK = {
  encoder: 'FacebookAI/xlm-roberta-base',
  layers: 8,
  /** These cost a third as much as the others, and a few million words would teach them little. */
  frozenLayers: 2,
  pieces: 56_000,
};

export const OPTIMISER = {
  /** Of 128 pieces each, in one step. */
  rows: 24,
  warmUp: 40,
  headRate: 8,
  weights: { action: 3, gap: 3, choice: 2, tag: 0.4, feature: 0.15, head: 0.7, relation: 0.5, successor: 1.2 },
};

/** How far the reader's own trees are trusted, beside a treebank's. */
export const OWN_TREES = 0.25;

/** Each language's share of the words. */
// prettier-ignore
export const LANGUAGES = { en: 15, fr: 17, es: 15, de: 15, it: 7, pt: 4.5, nl: 4.5, sv: 5, ru: 5, zh: 5, ja: 4.5, lt: 2.5 };

export interface Stage {
  words: number;
  /** The learning rate at its start and at its end. */
  rates: [number, number];
  /**
   * The shares of its words. `text` is everyday sentences and prose. `learners` is real learners' sentences as they
   * were written, and `corrected` their corrections with mistakes of order put in, which the corpora lack.
   */
  mix: { treebanks: number; text: number; learners: number; corrected?: number };
  text?: {
    /** The stage whose reader gives the text its trees. */
    parsedBy: number;
    /** How far into the text's files to begin, as a share. */
    from: number;
    /** Parsing a sentence costs a third of learning from it, so each is learned from with so many sets of mistakes. */
    uses: number;
  };
  /** The share of prose and treebank sentences that is left correct, if it is not the usual one. */
  untouchedProse?: number;
  /** Shares that differ from the usual ones. */
  languages?: Partial<typeof LANGUAGES>;
  /** Makes mistakes of these kinds alone. */
  only?: Kind[];
}

/** French has no learners' sentences, and must learn all its mistakes from made-up ones. */
const MORE_FRENCH = { fr: 21, en: 14, es: 13, de: 14 };
const LAST_SHARES = { fr: 21, en: 14, es: 13, de: 14, pt: 4, nl: 4, ru: 4, ja: 5.5, zh: 5.5, lt: 2 };

export const STAGES: Stage[] = [
  { words: 1e6, rates: [2e-4, 1.6e-4], mix: { treebanks: 1, text: 0, learners: 0 }, only: ['order'] },
  { words: 1.3e6, rates: [1.8e-4, 1.7e-4], mix: { treebanks: 0.62, text: 0, learners: 0.38 } },
  {
    words: 3e6,
    rates: [1.7e-4, 1.5e-4],
    mix: { treebanks: 0.12, text: 0.76, learners: 0.12 },
    text: { parsedBy: 1, from: 0, uses: 2 },
    languages: MORE_FRENCH,
  },
  {
    words: 4.5e6,
    rates: [1.5e-4, 3e-6],
    mix: { treebanks: 0.11, text: 0.71, learners: 0.18 },
    text: { parsedBy: 2, from: 0.35, uses: 2 },
    languages: MORE_FRENCH,
  },
  {
    words: 5.2e6,
    rates: [1.3e-4, 1e-4],
    mix: { treebanks: 0.2, text: 0.6, learners: 0.09, corrected: 0.11 },
    text: { parsedBy: 4, from: 0.6, uses: 3 },
    untouchedProse: 0.45,
    languages: LAST_SHARES,
  },
  {
    words: 4.2e6,
    rates: [1e-4, 2.5e-5],
    mix: { treebanks: 0.17, text: 0.65, learners: 0.09, corrected: 0.09 },
    text: { parsedBy: 2, from: 0.35, uses: 1.8 },
    untouchedProse: 0.45,
    languages: LAST_SHARES,
  },
  {
    words: 1.1e6,
    rates: [3e-5, 1e-6],
    mix: { treebanks: 0.12, text: 0.36, learners: 0.44, corrected: 0.08 },
    text: { parsedBy: 4, from: 0.6, uses: 1 },
    untouchedProse: 0.45,
    languages: LAST_SHARES,
  },
];

/** Whose order to imitate: every language once, and those with many learners more often. */
// prettier-ignore
export const COMMON_NATIVES: Partial<Record<string, number>> = {
  en: 14, fr: 5, es: 5, de: 6, ru: 4, zh: 4, ja: 2, it: 2, pt: 2, ar: 2, pl: 2,
};

export const MISTAKES = {
  /** The share of sentences that are left correct. */
  untouched: 0.2,
  /** Of the others, those that get a mistake of order. */
  misordered: 0.62,
  /** How often each source is tried. `attested` repeats real learners' edits, and `accents` drops all of a sentence's. */
  // prettier-ignore
  shares: {
    agreement: 22, 'verb-form': 13, preposition: 13, article: 10, pronoun: 8, auxiliary: 8, phrase: 8,
    contraction: 4, spelling: 9, accents: 1, attested: 20,
  },
  /** A classic mistake is made at every chance this many times in a stage, and then less and less. */
  drills: 70,
  /** Of moves, those that no tree explains; and those that use a rule of the target where it does not hold. */
  strayMoves: 0.06,
  overuse: 0.15,
};
