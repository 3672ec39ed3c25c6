/** The sentences that the reader learns from. */
import { languageOf } from '../../electron/engine/languages/languages.ts';
import type { Grammar } from '../../electron/engine/mistakes/word-kind.ts';
import type { Script } from '../../electron/engine/reader/input.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import type { Token } from '../../electron/engine/text/token.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { boundariesOf, grammarOf } from '../../electron/packs/packs.ts';
import { hasOrdinaryOrder, isSpeech, type DataFolder } from '../packs/data-folder.ts';
import { pairOf, targetsOf, trueOrderOf, type SentencePair } from '../../electron/engine/mistakes/sentence-pair.ts';
import { LANGUAGES } from './recipe.ts';

export const CODES = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];

/** A language, and how its sentences are shown to the reader. */
export interface TargetLanguage extends Grammar {
  script: Script;
  tokenize(text: string): Token[];
}

export function targetOf(code: (typeof CODES)[number]): TargetLanguage {
  const [grammar, boundaries] = [grammarOf(code), boundariesOf(code)];
  return {
    ...grammar,
    script: { language: CODES.indexOf(code), boundaries, lexicon: grammar.lexicon },
    tokenize: (text) => tokenize(text, languageOf(code).writing ?? {}, boundaries),
  };
}

/** A sentence with its tree, and how far to trust them. */
export interface Parsed {
  tree: Tree;
  isGold: boolean;
  hasFeatures: boolean;
  isExemplary: boolean;
}

export const parsedByReader = (tree: Tree): Parsed => ({ tree, isGold: false, hasFeatures: true, isExemplary: true });

export const treebankSentences = (data: DataFolder, code: string): Parsed[][] =>
  data.treebanks(code, 'train').map((treebank) => {
    const isExemplary = hasOrdinaryOrder(treebank) && !isSpeech(treebank) && treebank.genre !== 'social';
    return data
      .trees(treebank)
      .map((tree) => ({ tree, isGold: true, hasFeatures: treebank.has_features === 'y', isExemplary }));
  });

/** Where more of the words change than this, the corrector has written another sentence. */
const MOST_CHANGED = 0.5;

export const learnerSentences = (data: DataFolder, target: TargetLanguage): SentencePair[] =>
  data
    .corrected(target.language.code, 'train')
    .map(({ learner, correct }) => pairOf(target.tokenize(learner), target.tokenize(correct.replaceAll('\ufeff', ''))))
    .filter((pair) => {
      const changed = targetsOf(pair, target.language).filter(
        (word) => word.isExtra || word.replacement || word.missing,
      );
      return changed.length <= 1 + MOST_CHANGED * pair.wrong.length;
    })
    // The corpora lack many of their mistakes of order, and would teach that learners hardly make any.
    .map((pair, index) => ({
      ...pair,
      hasDoubtfulOrder: index % 3 > 0 && trueOrderOf(pair).every((at, rank) => at === rank),
    }));
