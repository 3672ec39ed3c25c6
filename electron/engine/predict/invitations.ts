/** Which moves a learner is drawn to, before anyone asks whether their result is wrong. */
import { reasonFor } from '../mistakes/order/reason.ts';
import type { Language } from '../languages/language.ts';
import type { ConstructionId } from '../mistakes/order/constructions.ts';
import { reversed, type Ordering } from '../mistakes/order/counts.ts';
import type { Habits } from '../mistakes/order/habits.ts';
import { movesOf, orderingsOf, placements, type Move } from '../mistakes/order/moves.ts';
import type { Setting } from '../mistakes/order/phrases.ts';
import { habitsOf, type TransferModel } from '../mistakes/order/transfer.ts';
import type { Tree } from '../syntax/tree.ts';

/** Learners carry over their own order, use a rule of the target where it does not hold, and sometimes just slip. */
const SOURCES = { transfer: 0.7, overuse: 0.25, slip: 0.05 };

/**
 * How long a mistake outlives the first lessons; 0.6 where it is not listed. Orders that never vary are learned at
 * once. Inversion, and orders that go word by word, take years.
 */
const PERSISTENCE: Partial<Record<ConstructionId, number>> = {
  'verb-second': 1,
  'open-question': 1,
  'indirect-question': 1,
  'yes-no-question': 0.9,
  'object-pronoun': 0.9,
  'subordinate-negation': 0.9,
  adjective: 1,
  adverb: 1,
  'adverb-and-object': 1,
  'adverb-and-auxiliary': 0.9,
  'adverb-and-participle': 0.9,
  'pronoun-and-adverb': 0.9,
  'verb-bracket': 0.45,
  'infinitive-last': 0.45,
  copula: 0.4,
  adposition: 0.35,
  degree: 0.35,
  possessor: 0.2,
  'noun-complement': 0.2,
  determiner: 0.15,
};

/** The target as a learner first knows it: a question in the order of one, wherever it stands, and inversion after "and". */
function overused(target: Habits, isOpening: boolean): Habits {
  const takenFor: Partial<Record<Setting, Setting>> = {
    'indirect-question': 'open-question',
    statement: isOpening ? 'statement' : 'fronted',
  };
  return (ordering) => {
    const isOfSubject = ordering.first.startsWith('subject') || ordering.second.startsWith('subject');
    return target({ ...ordering, setting: (isOfSubject && takenFor[ordering.setting]) || ordering.setting });
  };
}

/** Both languages order something one way at least this often. */
const SHARED_HABIT = 0.8;

function isConceivable(move: Move, native: Habits, target: Habits): boolean {
  // Words between the units belong elsewhere. Only a pronoun that has climbed away from its verb goes back past them.
  const { unit, passed, from, to } = move;
  const isUnbroken = [unit, ...passed].reduce((length, member) => length + member.to - member.from, 0) === to - from;
  if (!isUnbroken && !(unit.role === 'object-pronoun' && passed[0].word === move.phrase.head)) return false;

  const isShared = (ordering: Ordering) => Math.min(native(ordering), target(ordering)) >= SHARED_HABIT;
  return orderingsOf(move).every((ordering) => {
    // A clause that goes against both languages is a set phrase, learned whole: "est-ce que".
    const isSetPhrase = ordering.setting !== 'phrase' && isShared(reversed(ordering));
    // French "ne" is passed by what a learner puts in front of it, and is itself never moved.
    const partsNegation =
      [ordering.first, ordering.second].includes('negative-particle') && !/^(subject|adverb|negation)/.test(unit.role);
    return !isShared(ordering) && !isSetPhrase && !partsNegation;
  });
}

/** The moves that the pair invites in a correct tree, with a pull between 0 and 1, strongest first. */
export function invitedMoves(
  tree: Tree,
  language: Language,
  model: TransferModel,
  leastPull: number,
): { move: Move; pull: number }[] {
  const native = habitsOf(model.native);
  const drawn = movesOf(tree, language).flatMap((moves) => {
    const target = overused(habitsOf(model.target), moves.at(0)?.phrase.units[0].from === 0);
    const [transferred, overgeneralised] = [placements(moves, native), placements(moves, target)];
    return moves
      .map((move, index) => ({
        move,
        pull:
          (SOURCES.transfer * transferred[index] + SOURCES.overuse * overgeneralised[index] + SOURCES.slip) /
          Math.sqrt(move.passed.length),
      }))
      .filter(({ move, pull }) => pull >= leastPull && isConceivable(move, native, target));
  });

  // Two neighbours changing places is one mistake, whichever is said to move.
  const bySwap = Map.groupBy(
    drawn.sort((a, b) => b.pull - a.pull),
    ({ move }) => `${move.from} ${move.middle} ${move.to}`,
  );
  return Array.from(bySwap.values(), ([{ move, pull }]) => {
    const construction = reasonFor(tree, move, language, model, 'before')?.construction;
    return { move, pull: construction ? pull * (PERSISTENCE[construction] ?? 0.6) : 0 };
  })
    .filter(({ pull }) => pull >= leastPull)
    .sort((a, b) => b.pull - a.pull);
}
