import { flipped } from '../explain/crossing.ts';
import { explain } from '../explain/explanation.ts';
import type { Language } from '../languages/language.ts';
import type { Precedents } from '../lessons/precedents.ts';
import type { Reading } from '../reader/reader.ts';
import { rewrite } from '../mistakes/order/rewrite.ts';
import { undone } from '../mistakes/order/swap.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import { marginFor, thresholdOf } from './caution.ts';
import { keyOf, type Attempt } from './proof.ts';
import { promisingSwaps } from './swap-gain.ts';

export interface OrderContext {
  language: Language;
  sides: KnownSides;
  precedents?: Precedents;
}

/** The best swap, if it gains more than the threshold, and more than the margin that its construction adds. */
export function reorderings(
  reading: Reading,
  { language, sides, precedents }: OrderContext,
  threshold = thresholdOf(language),
): Attempt[] {
  return promisingSwaps(reading, threshold - (precedents?.swaps.largestBonus ?? 0))
    .map((swap) => ({ ...swap, gain: swap.gain + (precedents?.swaps.bonusFor(reading.tree, swap) ?? 0) }))
    .filter(({ gain }) => gain > threshold)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 1)
    .map((swap) => ({
      result: rewrite(reading.tree, swap, language),
      judge({ tree: right }) {
        const [wrong, mistake] = [reading.tree, undone(swap)];
        if (swap.gain <= threshold + marginFor(right, mistake, language, sides.target)) return undefined;
        const explained = () => {
          const explanation = explain(right, wrong, mistake, language, sides, 'before');
          return { ...explanation, crossing: flipped(explanation.crossing) };
        };
        const key = keyOf('order', wrong.slice(swap.from, swap.to));
        return {
          merit: swap.gain,
          correction: { kind: 'order', wrong, right, span: swap, swap, key, explain: explained },
        };
      },
    }));
}
