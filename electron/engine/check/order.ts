/** Corrections of order. Every mistake is two neighbouring stretches that have changed places. */
import { explain } from '../mistakes/order/explain.ts';
import type { Language } from '../languages/language.ts';
import type { Precedents } from './lessons/precedents.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Reading } from '../reader/reading.ts';
import { promisingSwaps } from '../reader/swap-gain.ts';
import { swapped, undone } from '../text/swap.ts';
import { move } from '../text/edit.ts';
import { marginFor } from './caution.ts';
import { correctionKey, type Proposal } from './correction.ts';

export interface OrderContext {
  language: Language;
  sides: KnownSides;
  precedents?: Precedents;
}

/** So many are tried in turn, where the language allows the order that the best would change. */
const MOST_SWAPS = 2;

/** The best swaps that gain more than the threshold. Each must also pass the margin that its construction adds. */
export function orderProposals(
  reading: Reading,
  { language, sides, precedents }: OrderContext,
  threshold: number,
): Proposal[] {
  return promisingSwaps(reading, threshold - (precedents?.swaps.largestBonus ?? 0))
    .map((swap) => ({ ...swap, gain: swap.gain + (precedents?.swaps.bonusFor(reading.tree, swap) ?? 0) }))
    .filter(({ gain }) => gain > threshold)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_SWAPS)
    .map((swap) => ({
      edits: [move(swap)],
      margin: swap.gain - threshold,
      judge(wrong, right, result) {
        // Joining the words again may have fused two, and the swap's positions must still hold.
        const tree = result.tree.length === wrong.length ? result.tree : swapped(wrong, swap);
        const mistake = undone(swap);
        const score = swap.gain - marginFor(tree, mistake, language, sides.target);
        if (score <= threshold) return undefined;
        const explained = () => {
          const { crossing, ...explanation } = explain(tree, wrong, mistake, language, sides, 'before');
          return { ...explanation, moved: tree.filter((_, at) => crossing.before[at].isMarked) };
        };
        const key = correctionKey('order', wrong.slice(swap.from, swap.to));
        return { kind: 'order', edits: [move(swap)], wrong, right, key, score, explain: explained };
      },
    }));
}
