import type { Language } from '../../languages/language.ts';
import type { Tree } from '../../syntax/tree.ts';
import { isPunctuation } from '../../text/token.ts';
import { reversed, type Ordering } from './counts.ts';
import type { Habits } from './habits.ts';
import { phrasesOf, type Phrase, type Unit } from './phrases.ts';
import { respectsPunctuation, type Swap } from '../../text/swap.ts';

/** One unit of a phrase going to another place among its fellows. */
export interface Move extends Swap {
  phrase: Phrase;
  unit: Unit;
  /** The units that it passes, nearest first. */
  passed: Unit[];
}

/** The orderings that a move turns round, as they stood before it. */
export const orderingsOf = ({ phrase: { setting }, unit, passed }: Move): Ordering[] =>
  passed.map((other) =>
    unit.from < other.from
      ? { setting, first: unit.role, second: other.role }
      : { setting, first: other.role, second: unit.role },
  );

/** Joins each unit that cannot stand alone to the neighbour it leans on. */
function movableUnits({ units }: Phrase, tree: Tree, language: Language): Unit[] {
  if (!language.leansOn) return units;
  const leaning = (position: number) => tree[position] && language.leansOn?.(tree[position], tree[tree[position].head]);
  return units
    .filter(({ word }) => !leaning(word))
    .map((unit) => {
      let { from, to } = unit;
      while (leaning(from - 1) === 'next') from--;
      while (leaning(to) === 'previous') to++;
      return { ...unit, from, to };
    });
}

/** Every move that a tree allows, grouped by the unit that moves. None passes a punctuation mark. */
export function movesOf(tree: Tree, language: Language): Move[][] {
  const isBarred = (before: Unit, after: Unit) =>
    before.to > after.from || tree.slice(before.to, after.from).some(isPunctuation);
  return phrasesOf(tree, language).flatMap((phrase) => {
    const units = movableUnits(phrase, tree, language);
    return units.map((unit, index) => {
      const moves: Move[] = [];
      for (let end = index - 1; end >= 0 && !isBarred(units[end], units[end + 1]); end--) {
        const passed = units.slice(end, index).reverse();
        moves.push({ phrase, unit, passed, from: units[end].from, middle: unit.from, to: unit.to });
      }
      for (let end = index + 1; end < units.length && !isBarred(units[end - 1], units[end]); end++) {
        const passed = units.slice(index + 1, end + 1);
        moves.push({ phrase, unit, passed, from: unit.from, middle: unit.to, to: units[end].to });
      }
      return moves.filter((move) => respectsPunctuation(tree, move));
    });
  });
}

/** No habit is taken as surer than this, so that one ordering cannot outvote all others. */
const SUREST = 0.98;

/** The odds that a speaker with these habits prefers the order after the move to the one before it. */
export const oddsOf = (move: Move, habits: Habits) =>
  orderingsOf(move).reduce((odds, ordering) => {
    const share = Math.min(SUREST, Math.max(1 - SUREST, habits(reversed(ordering))));
    return (odds * share) / (1 - share);
  }, 1);

/** For each move of one unit, the probability that a speaker with these habits puts it there rather than elsewhere. */
export function placements(moves: Move[], habits: Habits): number[] {
  const odds = moves.map((move) => oddsOf(move, habits));
  const total = odds.reduce((sum, value) => sum + value, 1);
  return odds.map((value) => value / total);
}
