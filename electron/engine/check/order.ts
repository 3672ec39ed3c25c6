/** Corrections of order. Every mistake is two neighbouring stretches that have changed places. */
import type { Language } from '../languages/language.ts';
import { explain } from '../mistakes/order/explain.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Reading } from '../reader/reading.ts';
import { disorderOf, gainOf, promisingSwaps } from '../reader/swap-gain.ts';
import { swapped } from '../syntax/tree.ts';
import { move } from '../text/edit.ts';
import { undone } from '../text/swap.ts';
import { freedomOf } from './caution.ts';
import { clamped, doubtIn, surroundingsOf, type Suggestion } from './confidence.ts';
import { correctionKey } from './correction.ts';
import type { LessonEffects } from './lessons/effects.ts';

export interface OrderContext {
  language: Language;
  sides: KnownSides;
  taught?: LessonEffects;
}

/** So many are tried in turn, where the language allows the order that the best would change. */
const MOST_SWAPS = 2;

/** In log-odds. A swap that the reader does not ask for may still be much liked once it is made. */
const LEAST_GAIN = -2.2;
/** What is assumed of the way back, where joining the words again has fused two and it cannot be read off. */
const USUAL_LOSS = 3;

/** The best swaps, in a sentence that has had so many corrections. */
export function orderSuggestions(reading: Reading, context: OrderContext, corrected: number): Suggestion[] {
  const { language, sides, taught } = context;
  return promisingSwaps(reading, LEAST_GAIN - (taught?.swaps.largestBonus ?? 0))
    .map((swap) => ({ ...swap, gain: swap.gain + (taught?.swaps.bonusFor(reading.tree, swap) ?? 0) }))
    .filter(({ gain }) => gain > LEAST_GAIN)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_SWAPS)
    .map((swap, _, [best]) => ({
      edits: [move(swap)],
      editClass: 'move',
      signals: {
        ...surroundingsOf(reading, swap, corrected),
        gain: swap.gain,
        behindBest: Math.min(3, best.gain - swap.gain),
        wordsInBoth: Math.log(swap.to - swap.from),
        wordsInShorter: Math.log(Math.min(swap.middle - swap.from, swap.to - swap.middle)),
      },
      judge(wrong, right, result) {
        const [mistake, isFused] = [undone(swap), result.tree.length !== wrong.length];
        const tree = isFused ? swapped(wrong, swap) : result.tree;
        const freedom = freedomOf(tree, mistake, language, sides.target, wrong[swap.middle].form.startsWith('-'));
        if (freedom === Infinity) return undefined;
        const signals = {
          freedom,
          lossIfUndone: isFused ? USUAL_LOSS : clamped(-gainOf(result, mistake), -5, 10),
          moreDoubt: clamped(doubtIn(result) - doubtIn(reading), -2, 2),
          moreDisorder: Math.log((0.01 + disorderOf(result)) / (0.01 + disorderOf(reading))),
        };
        const explained = () => {
          const { crossing, ...explanation } = explain(tree, wrong, mistake, language, sides, 'before');
          return { ...explanation, moved: tree.filter((_, at) => crossing.before[at].isMarked) };
        };
        const key = correctionKey('order', wrong.slice(swap.from, swap.to));
        return { kind: 'order', edits: [move(swap)], wrong, right, key, signals, explain: explained };
      },
    }));
}
