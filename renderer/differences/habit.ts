import type { Evidence } from '../../electron/engine/order/evidence.ts';
import type { ConstructionId } from '../../electron/engine/order/constructions.ts';
import { CONSTRUCTION_TEXTS } from '../../resources/constructions/texts.ts';
import { percent, told } from '../../resources/constructions/wording.ts';

/** A language's evidence as a teacher reads it: from the side of the part that moves, and for its usual place. */
export function habitOf(id: ConstructionId, { share, interval }: Evidence) {
  const text = CONSTRUCTION_TEXTS[id];
  const isUsuallyFirst = share > 0.5;
  const usual = (value: number) => (isUsuallyFirst ? value : 1 - value);
  const [low, high] = interval
    .map(usual)
    .sort((a, b) => a - b)
    .map(percent);
  return {
    ...told(text, isUsuallyFirst),
    otherSide: told(text, !isUsuallyFirst).side,
    share: percent(usual(share)),
    low,
    high,
    shareBefore: text.moves === 'head' ? 1 - share : share,
  };
}
