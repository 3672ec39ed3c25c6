/** The moves by which a learner gets a correct sentence's order wrong. */
import type { Language } from '../../languages/language.ts';
import type { Tree } from '../../syntax/tree.ts';
import { move as moveOf } from '../../text/edit.ts';
import type { Slip } from '../word-kind.ts';
import type { Habits } from './habits.ts';
import { movesOf, oddsOf, placements, type Move } from './moves.ts';
import type { Role } from './terms.ts';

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

export const orderSlips = (tree: Tree, language: Language, habits: Record<'native' | 'target', Habits>): Slip[] =>
  movesOf(tree, language).flatMap((moves) =>
    placements(moves, habits.native).map((placement, index) => {
      const move = moves[index];
      // A move into an order that the target itself favours is seldom a mistake.
      const oddness = 0.1 + 0.9 / (1 + 2 * oddsOf(move, habits.target));
      const weight = practice(move) * oddness * (placement + UNEXPLAINED / move.passed.length);
      return { edits: [moveOf(move)], weight, source: 'order' };
    }),
  );
