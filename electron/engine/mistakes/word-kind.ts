import type { Language } from '../languages/language.ts';
import type { Pitfalls } from '../languages/pitfalls.ts';
import type { Lexicon } from '../languages/lexicon/lexicon.ts';
import type { Usage } from './spelling/usage.ts';
import type { Tree, Word } from '../syntax/tree.ts';
import type { Edit } from '../text/edit.ts';
import type { Explanation } from './explanation.ts';
import type { KnownSides } from './order/transfer.ts';

/** A language, with its words and the mistakes that learners make in it. */
export interface Grammar {
  language: Language;
  pitfalls: Pitfalls;
  lexicon?: Lexicon;
  /** Loaded when a word is first in doubt. */
  usage?: () => Usage;
}

/** One way to put a mistake into a correct sentence. */
export interface Slip {
  edits: Edit[];
  /** How common it is, beside the other slips of its kind. */
  weight: number;
  /** The rule or pattern that made it. */
  source: string;
}

export const slip = (source: string, weight: number, ...edits: Edit[]): Slip => ({ edits, weight, source });

/** One word before and after a correction. A missing word has no `wrong`, and one too many no `right`. */
export interface Change {
  wrong?: Word;
  right?: Word;
  /** The sentence as it was, and as the reader reads it once corrected. */
  before: Tree;
  after: Tree;
}

export const wordsOf = ({ wrong, right }: Change) => [right, wrong].filter((word) => word !== undefined);

/** What a teacher would say of a change. */
export interface Advice
  extends
    Pick<Explanation, 'construction' | 'message'>,
    Partial<Pick<Explanation, 'title' | 'rule' | 'counts' | 'matchesNative'>> {
  /** The word that the changed one answers to. */
  cue?: Word;
}

/** A kind of mistake in single words. */
export interface WordKind {
  /** The slips that its rules can make. Those that a language lists as patterns come on top. */
  slips?(tree: Tree, grammar: Grammar): Slip[];
  recognises(change: Change, grammar: Grammar): boolean;
  explain(change: Change, grammar: Grammar, sides: KnownSides): Advice;
}
