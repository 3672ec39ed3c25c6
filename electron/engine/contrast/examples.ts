import { EXAMPLES } from '../../../resources/examples.ts';
import { marginFor } from '../check/caution.ts';
import type { Checker } from '../check/checker.ts';
import { crossingOf, movedStretch, type Crossing } from '../text/crossing.ts';
import { rolesIn } from '../mistakes/order/reason.ts';
import { gainOf } from '../reader/swap-gain.ts';
import { CONSTRUCTIONS, type ConstructionId } from '../mistakes/order/constructions.ts';
import { movesOf, placements } from '../mistakes/order/moves.ts';
import { reordered } from '../languages/rewrite.ts';
import { undone } from '../text/swap.ts';
import { habitsOf, type TransferModel } from '../mistakes/order/transfer.ts';
import { textOf } from '../text/token.ts';

export interface Example {
  right: string;
  /** Left out where no move against the construction gives a sentence that the checker finds wrong. */
  wrong?: string;
  crossing?: Crossing;
}

export type Examples = Partial<Record<ConstructionId, Example>>;

/** Each construction's example, and the way in which this native language would most likely break it. */
export async function examplesFor({ reader, sides: model }: Checker<TransferModel>): Promise<Examples> {
  const written = EXAMPLES[reader.language.code] ?? {};
  const native = habitsOf(model.native);
  const entries = CONSTRUCTIONS.map(async (construction) => {
    const right = written[construction.id];
    if (!right) return [];
    const [{ tree }] = await reader.read([reader.tokenize(right)]);
    // An ending that never moves by itself is moved after all, if that is what the construction is about.
    const isOfEndings = /^(auxiliary|copula|negation|subordinator)$/.test(construction.id);
    const candidates = movesOf(tree, isOfEndings ? { ...reader.language, leansOn: undefined } : reader.language)
      .flatMap((moves) => placements(moves, native).map((placement, index) => ({ move: moves[index], placement })))
      .sort((a, b) => b.placement - a.placement)
      .flatMap(({ move }) => {
        // The move ends just past the construction's other part, so the example shows one thing.
        const roles = rolesIn(construction, model.target, move.phrase, [
          move.unit,
          move.passed[move.passed.length - 1],
        ]);
        if (!roles?.isCounted) return [];
        const mover = roles[construction.moves ?? 'dependent'];
        return { move, moved: movedStretch(move, mover.word), wrong: reordered(tree, move, reader.language) };
      });
    const readings = await reader.read(candidates.map(({ wrong }) => wrong));
    const found = candidates.find(
      ({ move }, index) => gainOf(readings[index], undone(move)) > marginFor(tree, move, reader.language, model.target),
    );
    const example: Example = found
      ? { right, wrong: textOf(found.wrong), crossing: crossingOf(tree, found.wrong, found.moved) }
      : { right };
    return [[construction.id, example] as const];
  });
  return Object.fromEntries((await Promise.all(entries)).flat());
}
