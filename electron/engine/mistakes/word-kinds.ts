/** The kinds of mistake in single words: all but order. */
import type { Tree } from '../syntax/tree.ts';
import { agreement } from './agreement.ts';
import { article, misfused } from './article.ts';
import { auxiliary } from './auxiliary.ts';
import { contraction } from './contraction.ts';
import type { Change, Grammar, Slip, WordKind } from './word-kind.ts';
import type { Kind } from './kinds.ts';
import { listedKindOf, listedSlips } from './listed.ts';
import { phrase } from './phrase.ts';
import { preposition } from './preposition.ts';
import { pronoun } from './pronoun.ts';
import { spelling } from './spelling/kind.ts';
import { verbForm } from './verb-form.ts';

export type WordKindId = Exclude<Kind, 'order'>;

/** In the order in which they are asked whether a change is theirs. */
export const WORD_KINDS: Record<WordKindId, WordKind> = {
  spelling,
  contraction,
  article,
  agreement,
  auxiliary,
  'verb-form': verbForm,
  pronoun,
  preposition,
  phrase,
};

export function kindOf(change: Change, grammar: Grammar): WordKindId {
  if (misfused(change, grammar)) return 'agreement';
  const listed = listedKindOf(change, grammar);
  // Without a lexicon, a kind's own rules can tell little.
  if (listed && !grammar.lexicon) return listed;
  return (
    (Object.keys(WORD_KINDS) as WordKindId[]).find((kind) => WORD_KINDS[kind].recognises(change, grammar)) ?? 'phrase'
  );
}

/** A set phrase that is wrong in one small word is a mistake of that word's kind: "depend of", "ich interessiere". */
export function kindOfCalque(edits: readonly unknown[], change: Change, grammar: Grammar) {
  const kind = edits.length === 1 ? kindOf(change, grammar) : 'phrase';
  return kind === 'preposition' || kind === 'pronoun' || kind === 'article' ? kind : 'phrase';
}

/** Every way to put a mistake of one kind into a correct sentence. */
export const slipsOf = (kind: WordKindId, tree: Tree, grammar: Grammar): Slip[] =>
  [
    ...(WORD_KINDS[kind].slips?.(tree, grammar) ?? []),
    ...(kind === 'spelling' ? [] : listedSlips(tree, grammar, kind)),
  ].filter(({ weight }) => weight > 0);
