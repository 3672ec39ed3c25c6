import { REGULARISED, ruleMatchesIn, type RuleWeights } from '../../electron/engine/check/rules.ts';
import { concordsIn } from '../../electron/engine/mistakes/clashes.ts';
import { confusionsOf } from '../../electron/engine/mistakes/listed.ts';
import { Matcher } from '../../electron/engine/mistakes/matcher.ts';
import type { Grammar } from '../../electron/engine/mistakes/word-kind.ts';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { entriesFor } from '../../electron/engine/languages/lexicon/inflect.ts';
import type { Tree, Word } from '../../electron/engine/syntax/tree.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { remove } from '../../electron/engine/text/edit.ts';
import { Tally } from '../../electron/engine/tally.ts';

/** A rule that was never seen broken counts as broken this often. */
const UNSEEN = 0.3;
/** In log-odds: what a rule's evidence is discounted by, since a learner's odd sentence is oftener misread. */
const DISCOUNT = 1;
const WEAKEST = 0.7;
/** The reader has been drilled on the listed confusions, so part of their evidence is in its doubt already. */
const LISTED = 0.7;
/** A clash of agreement, or a regular ending, is only as sure as the tree and the lexicon. */
const SUREST_CLASH = 4.5;

const isIrregular = (word: Word, { lexicon }: Grammar) =>
  word.tag === 'VERB' &&
  entriesFor(word, lexicon)
    .slice(0, 1)
    .some((entry) => lexicon?.regularised(entry).length);

/** Counts both sides of each rule in correct sentences. */
export function ruleWeightsOn(trees: Tree[], grammar: Grammar): RuleWeights {
  const [right, wrong, words] = [new Tally(), new Tally(), new Tally()];
  const patterns = confusionsOf(grammar.pitfalls).map(({ pattern }) => pattern);
  const refittings = new Set<string>();
  for (const tree of trees) {
    const matcher = new Matcher(tree, grammar);
    for (const pattern of patterns) right.add(pattern, matcher.matches(pattern, 'right').length);
    for (const { rule } of ruleMatchesIn(tree, grammar, () => true)) wrong.add(rule);
    for (const { rule, cures } of concordsIn(tree, grammar.lexicon)) if (cures.length === 0) right.add(rule);
    for (const word of tree) words.add(spellingOf(word));
    right.add(REGULARISED, tree.filter((word) => isIrregular(word, grammar)).length);
  }
  // The ways of fitting words together show themselves where a word is taken out, and its neighbours meet.
  for (const [index, tree] of trees.entries()) {
    const gapped = rewrite(tree, [remove(index % tree.length)], grammar.language, { joins: false });
    for (const { rule } of ruleMatchesIn(gapped, grammar, (each) => each.includes(' → '))) refittings.add(rule);
  }
  for (const rule of refittings) right.add(rule, words.count(rule.split(' ').at(-1) as string));

  const weights = [...right].map(([rule, count]) => {
    const evidence = Math.log((count + UNSEEN) / (wrong.count(rule) + UNSEEN)) - DISCOUNT;
    if (refittings.has(rule)) return [rule, evidence] as const;
    return [rule, patterns.includes(rule) ? LISTED * evidence : Math.min(SUREST_CLASH, evidence)] as const;
  });
  return Object.fromEntries(
    weights.filter(([, weight]) => weight > WEAKEST).map(([rule, weight]) => [rule, Number(weight.toFixed(2))]),
  );
}
