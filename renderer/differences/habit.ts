import type { ConstructionId } from '../../electron/engine/mistakes/order/constructions.ts';
import { RULE_SHARE, type Evidence } from '../../electron/engine/mistakes/order/evidence.ts';
import { moverOf, sideOf } from '../../electron/engine/wording/constructions.ts';
import { percent } from '../../electron/engine/wording/formats.ts';
import { strings } from '../../electron/engine/wording/strings.ts';

/** A language's evidence as a teacher reads it: from the side of the part that moves, and for its usual place. */
export function habitOf(id: ConstructionId, { share, interval, count }: Evidence) {
  const isUsuallyFirst = share > 0.5;
  const usual = (value: number) => (isUsuallyFirst ? value : 1 - value);
  const [low, high] = interval
    .map(usual)
    .sort((a, b) => a - b)
    .map(percent);
  const { examples, interval: between } = strings.differences;
  const { sides } = strings.grammar.order;
  return {
    // A bare majority is no rule, and would contradict an example of the other order.
    usual: usual(share) < RULE_SHARE ? sides.either : `${sides[sideOf(id, isUsuallyFirst)]} ${percent(usual(share))}`,
    evidence: examples({ count }),
    interval: low === high ? undefined : between({ low, high }),
    shareBefore: moverOf(id) === 'head' ? 1 - share : share,
  };
}
