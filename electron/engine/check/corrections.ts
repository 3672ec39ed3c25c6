import type { Reader, Reading } from '../network/reader.ts';
import { rewrite } from '../order/rewrite.ts';
import { undone, type Swap } from '../order/swap.ts';
import type { Side } from '../order/transfer.ts';
import type { Tree } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';
import { marginFor, thresholdOf } from './caution.ts';
import { promisingSwaps } from './swap-gain.ts';

/** One swap that made a sentence better. */
export interface Correction {
  wrong: Tree;
  /** As read afresh. */
  right: Tree;
  /** Leads from `right` back to `wrong`. */
  mistake: Swap;
}

const MOST_CORRECTIONS = 5;

/** For each sentence, makes the best swap, reads the result, and looks again. All sentences go through together. */
export function correctionsOf(
  readings: Reading[],
  reader: Reader,
  target: Side,
  threshold = thresholdOf(reader.language),
): Correction[][] {
  const { language } = reader;
  const corrections = readings.map((): Correction[] => []);
  let open = readings.map((reading, sentence) => ({ reading, made: corrections[sentence] }));
  for (let round = 0; round < MOST_CORRECTIONS && open.length > 0; round++) {
    const attempts = open.flatMap(({ reading, made }) => {
      const swap = promisingSwaps(reading, threshold).at(0);
      if (!swap) return [];
      const result = rewrite(reading.tree, swap, language);
      const goesInCircles = [reading.tree, ...made.map(({ wrong }) => wrong)].some(
        (earlier) => textOf(earlier) === textOf(result),
      );
      return goesInCircles ? [] : { wrong: reading.tree, swap, result, made };
    });
    open = reader.read(attempts.map(({ result }) => result)).flatMap((reading, index) => {
      const { wrong, swap, made } = attempts[index];
      if (swap.gain <= threshold + marginFor(reading.tree, undone(swap), language, target)) return [];
      made.push({ wrong, right: reading.tree, mistake: undone(swap) });
      return { reading, made };
    });
  }
  return corrections;
}
