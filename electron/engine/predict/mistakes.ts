import { marginFor } from '../check/caution.ts';
import type { Checker } from '../check/checker.ts';
import { correctionKey } from '../check/correction.ts';
import type { Explanation } from '../mistakes/explanation.ts';
import { explain } from '../mistakes/order/explain.ts';
import { reordered } from '../languages/rewrite.ts';
import { undone } from '../text/swap.ts';
import type { TransferModel } from '../mistakes/order/transfer.ts';
import { gainOf } from '../reader/swap-gain.ts';
import type { Tree } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';
import { invitedMoves } from './invitations.ts';

/** A wrong sentence that a learner may produce. */
export interface Mistake extends Explanation {
  text: string;
  /** Between 0 and 1. It ranks mistakes; it is not a calibrated probability. */
  likelihood: number;
}

const LEAST_PULL = 0.045;
const MOST_CANDIDATES = 12;
const MOST_MISTAKES = 4;

/** For each correct sentence, its likely mistakes: moves that the pair invites and that the reader would undo. */
export async function mistakesIn(trees: Tree[], checker: Checker<TransferModel>): Promise<Mistake[][]> {
  const { language, reader, sides: model, precedents } = checker;
  const candidates = trees.map((tree) =>
    invitedMoves(tree, language, model, LEAST_PULL)
      .slice(0, MOST_CANDIDATES)
      .map((invited) => ({ ...invited, wrong: reordered(tree, invited.move, language) }))
      .filter(({ wrong, move }) => !precedents?.excuses(correctionKey('order', wrong.slice(move.from, move.to)))),
  );
  const readings = await reader.read(candidates.flat().map(({ wrong }) => wrong));

  let next = 0;
  return trees.map((tree, sentence) => {
    const wrong = candidates[sentence]
      .map((candidate) => ({
        ...candidate,
        text: textOf(candidate.wrong),
        gain:
          gainOf(readings[next++], undone(candidate.move)) +
          Math.min(0, precedents?.swaps.bonusFor(candidate.wrong, undone(candidate.move)) ?? 0),
      }))
      .filter(
        ({ gain, move, text }) =>
          gain > 0 && gain > marginFor(tree, move, language, model.target) && text !== textOf(tree),
      )
      .map((candidate) => ({ ...candidate, likelihood: candidate.pull / (1 + Math.exp(-1 - candidate.gain)) }))
      .sort((a, b) => b.likelihood - a.likelihood);
    const distinct = Array.from(Map.groupBy(wrong, ({ text }) => text).values(), ([likeliest]) => likeliest);
    // Another wrong place for the same word says less than another mistake.
    return [...Map.groupBy(distinct, ({ move }) => move.unit.word).values()]
      .flatMap((variants) =>
        variants.map((variant, rank) => ({ ...variant, likelihood: variant.likelihood * 0.6 ** rank })),
      )
      .sort((a, b) => b.likelihood - a.likelihood)
      .slice(0, MOST_MISTAKES)
      .map(({ move, wrong, text, likelihood }) => ({
        text,
        likelihood,
        ...explain(tree, wrong, move, language, model, 'before'),
      }));
  });
}
