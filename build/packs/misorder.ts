/** Puts word-order mistakes into correct trees, for the network to undo. */
import type { Language } from '../../electron/engine/languages/language.ts';
import type { Habits } from '../../electron/engine/mistakes/order/habits.ts';
import { movesOf, oddsOf, placements, type Move } from '../../electron/engine/mistakes/order/moves.ts';
import { rewrite } from '../../electron/engine/mistakes/order/rewrite.ts';
import type { Role } from '../../electron/engine/mistakes/order/roles.ts';
import { respectsPunctuation, swapped, type Swap } from '../../electron/engine/mistakes/order/swap.ts';
import type { Random } from '../../electron/engine/random.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';

/**
 * How much practice each kind of move gets; 1 where it is not listed. A misplaced article is learned at once and
 * hardly ever written. Adverbs and adjectives go word by word, and are what learners get wrong.
 */
const PRACTICE: Partial<Record<Role, number>> = {
  adjective: 4,
  adverb: 3,
  negation: 2.5,
  'object-pronoun': 2.5,
  particle: 2.5,
  auxiliary: 2,
  copula: 1.5,
  'main-verb': 1.5,
  degree: 2,
  focus: 1.5,
  'noun-modifier': 1.5,
  'question-word': 0.7,
  oblique: 0.8,
  'negative-particle': 0.5,
  'long-adjective': 0.7,
  possessive: 0.4,
  demonstrative: 0.3,
  'noun-complement': 0.3,
  adposition: 0.2,
  determiner: 0.12,
  subordinator: 0.2,
  'infinitive-marker': 0.2,
  'relative-word': 0.2,
  'relative-clause': 0.2,
  'noun-clause': 0.2,
  'infinitive-clause': 0.4,
  'object-clause': 0.1,
  'adverbial-clause': 0.1,
  predicate: 0.5,
  noun: 0.05,
  graded: 0.05,
};

/** Learners also make mistakes that no language of theirs explains. */
const UNEXPLAINED = 0.12;
const STRAY_WORD_SHARE = 0.1;

function practice({ unit, passed, phrase, from, to }: Move): number {
  // Inversion, missing or uncalled for, is among the commonest of mistakes.
  const inverts = unit.role.startsWith('subject') && passed.length === 1;
  // An adjective's mistake is to be on the wrong side of its noun, not of its article.
  const leavesItsPlace =
    phrase.setting === 'phrase' && !passed.some(({ role }) => role === 'noun' || role === 'graded');
  const overshoots = phrase.setting === 'phrase' && passed.length > 1;
  return (
    ((PRACTICE[unit.role] ?? 1) *
      (inverts ? (phrase.setting === 'statement' ? 1.3 : 3) : 1) *
      (leavesItsPlace || overshoots ? 0.15 : 1)) /
    (1 + ((to - from) / 9) ** 2)
  );
}

/** A short stretch that slips past a few words, whatever the tree says. */
function strayWord(tree: Tree, random: Random): Swap | undefined {
  const lengths = random.shuffled([random.pick([1, 1, 1, 2]), random.pick([1, 1, 2, 2, 3, 4])]);
  const from = random.below(tree.length);
  const swap = { from, middle: from + lengths[0], to: from + lengths[0] + lengths[1] };
  return swap.to <= tree.length && respectsPunctuation(tree, swap) ? swap : undefined;
}

export interface Learner {
  target: Language;
  targetHabits: Habits;
  nativeHabits: Habits;
}

function transferredMove(
  tree: Tree,
  { target, targetHabits, nativeHabits }: Learner,
  random: Random,
): Swap | undefined {
  const weighed = movesOf(tree, target).flatMap((moves) =>
    placements(moves, nativeHabits).map((placement, index) => {
      const move = moves[index];
      // A move into an order that the target itself favours is seldom a mistake.
      const oddness = 0.25 + 0.75 / (1 + 2 * oddsOf(move, targetHabits));
      return { move, weight: practice(move) * oddness * (placement + UNEXPLAINED / move.passed.length) };
    }),
  );
  return random.pickWeighted(weighed, ({ weight }) => weight)?.move;
}

/** The tree with one more mistake. Mostly the spelling follows the move, so that it does not give the move away. */
export function misorder(tree: Tree, learner: Learner, random: Random): Tree {
  const swap = random.chance(STRAY_WORD_SHARE) ? strayWord(tree, random) : transferredMove(tree, learner, random);
  if (!swap) return tree;
  const { writing } = learner.target;
  const rewritten = rewrite(
    tree,
    swap,
    random.chance(0.75) ? learner.target : { ...learner.target, writing: { ...writing, join: undefined } },
  );
  if (rewritten.some(({ form }) => form === '')) return swapped(tree, swap);
  return rewritten.map((word, position) => {
    const stressed = word.head < position && writing?.stressedPronouns?.get(word.form);
    return stressed && random.chance(0.5) ? { ...word, form: random.pick(stressed) } : word;
  });
}
