import { THRESHOLD } from '../check/corrections.ts';
import { gainOf } from '../check/swap-gain.ts';
import { explain, type Explanation } from '../explain/explanation.ts';
import type { Reader } from '../network/reader.ts';
import type { Habits } from '../order/habits.ts';
import { movesOf, orderingsOf, placements, type Move } from '../order/moves.ts';
import { rewrite } from '../order/rewrite.ts';
import { undone } from '../order/swap.ts';
import { habitsOf, type TransferModel } from '../order/transfer.ts';
import type { Tree } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';

/** A wrong sentence that a learner may produce. */
export interface Mistake extends Explanation {
  text: string;
  /** Between 0 and 1. It ranks mistakes; it is not a calibrated probability. */
  likelihood: number;
}

const LEAST_LIKELIHOOD = 0.06;
const MOST_CANDIDATES = 10;
const MOST_MISTAKES = 5;

/** The weight of learners' second source of mistakes: a rule of the target, used where it does not hold. */
const OVERUSE = 0.25;

/** No learner turns round an ordering that both languages keep this firmly. */
const SHARED_HABIT = 0.9;

/** The target as a learner first knows it: every adjective on the usual side, every question in the order of one. */
const overused =
  (target: Habits): Habits =>
  (ordering) =>
    target(ordering.setting === 'indirect-question' ? { ...ordering, setting: 'open-question' } : ordering);

/** The moves that the pair invites, strongest first. */
function invitedMoves(tree: Tree, reader: Reader, model: TransferModel): { move: Move; pull: number }[] {
  const [native, target] = [habitsOf(model.native), overused(habitsOf(model.target))];
  const invited = movesOf(tree, reader.language).flatMap((moves) => {
    const [transferred, overgeneralised] = [placements(moves, native), placements(moves, target)];
    return moves
      .map((move, index) => ({ move, pull: (1 - OVERUSE) * transferred[index] + OVERUSE * overgeneralised[index] }))
      .filter(({ move }) =>
        orderingsOf(move).every((ordering) => Math.min(native(ordering), target(ordering)) < SHARED_HABIT),
      );
  });
  // Two neighbours changing places is one mistake, whichever is said to move.
  const bySwap = Map.groupBy(
    invited.sort((a, b) => b.pull - a.pull),
    ({ move }) => `${move.from} ${move.middle} ${move.to}`,
  );
  return Array.from(bySwap.values(), ([strongest]) => strongest).filter(({ pull }) => pull >= LEAST_LIKELIHOOD);
}

/** For each correct sentence, its likely mistakes: moves that the pair invites and that the checker finds wrong. */
export function mistakesIn(trees: Tree[], reader: Reader, model: TransferModel): Mistake[][] {
  const candidates = trees.map((tree) =>
    invitedMoves(tree, reader, model)
      .slice(0, MOST_CANDIDATES)
      .map((invited) => ({ ...invited, wrong: rewrite(tree, invited.move, reader.language) })),
  );
  const readings = reader.read(candidates.flat().map(({ wrong }) => wrong));

  let next = 0;
  return trees.map((tree, sentence) => {
    const seen = new Set([textOf(tree)]);
    return candidates[sentence]
      .map(({ move, pull, wrong }) => {
        const gain = gainOf(readings[next++], undone(move));
        return { move, wrong, likelihood: gain > THRESHOLD ? pull / (1 + Math.exp(-gain)) : 0 };
      })
      .filter(
        ({ likelihood, wrong }) =>
          likelihood >= LEAST_LIKELIHOOD && !seen.has(textOf(wrong)) && seen.add(textOf(wrong)),
      )
      .sort((a, b) => b.likelihood - a.likelihood)
      .map(({ move, wrong, likelihood }) => ({
        text: textOf(wrong),
        likelihood,
        ...explain(tree, wrong, move, reader.language, model, 'before'),
      }))
      .filter(({ construction }) => construction !== 'other')
      .slice(0, MOST_MISTAKES);
  });
}
