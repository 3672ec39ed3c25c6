/** Corrections of order. Every mistake is two neighbouring stretches that have changed places. */
import { explain } from '../mistakes/order/explain.ts';
import type { Language } from '../languages/language.ts';
import type { LessonEffects } from './lessons/effects.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Reading } from '../reader/reading.ts';
import { gainOf, promisingSwaps } from '../reader/swap-gain.ts';
import { undone } from '../text/swap.ts';
import { swapped } from '../syntax/tree.ts';
import { move } from '../text/edit.ts';
import { marginFor } from './caution.ts';
import { correctionKey, type Proposal } from './correction.ts';

export interface OrderContext {
  language: Language;
  sides: KnownSides;
  taught?: LessonEffects;
}

/** So many are tried in turn, where the language allows the order that the best would change. */
const MOST_SWAPS = 2;

/** In log-odds. A swap that the reader does not ask for may still be much liked once it is made. */
const WORTH_READING = -2.2;
/** What is assumed of the way back, where joining the words again has fused two and it cannot be read off. */
const USUAL_LOSS = 3;

/** What a swap gains says more than what undoing it would lose, but the two together say most. */
const scoreOf = (gain: number, loss: number) => (2 * gain + loss) / 3;

/** The best swaps. Each must pass the threshold, and the margin that its construction adds. */
export function orderProposals(
  reading: Reading,
  { language, sides, taught }: OrderContext,
  threshold: number,
): Proposal[] {
  return promisingSwaps(reading, WORTH_READING - (taught?.swaps.largestBonus ?? 0))
    .map((swap) => ({ ...swap, gain: swap.gain + (taught?.swaps.bonusFor(reading.tree, swap) ?? 0) }))
    .filter(({ gain }) => gain > WORTH_READING)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_SWAPS)
    .map((swap) => ({
      edits: [move(swap)],
      margin: scoreOf(swap.gain, USUAL_LOSS) - threshold,
      judge(wrong, right, result) {
        const [mistake, isFused] = [undone(swap), result.tree.length !== wrong.length];
        const tree = isFused ? swapped(wrong, swap) : result.tree;
        const loss = isFused ? USUAL_LOSS : -gainOf(result, mistake);
        const isHyphenated = wrong[swap.middle].form.startsWith('-');
        const score = scoreOf(swap.gain, loss) - marginFor(tree, mistake, language, sides.target, isHyphenated);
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
