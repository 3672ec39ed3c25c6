import type { Reader, Reading } from '../network/reader.ts';
import { rewrite } from '../order/rewrite.ts';
import { undone, type Swap } from '../order/swap.ts';
import type { Tree } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';
import { promisingSwaps } from './swap-gain.ts';

/** One swap that made a sentence better. */
export interface Correction {
  wrong: Tree;
  /** As read afresh. */
  right: Tree;
  /** Leads from `right` back to `wrong`. */
  mistake: Swap;
}

/** The gain in log-odds that a swap needs. Flagging a correct sentence is worse than missing a wrong one. */
export const THRESHOLD = 1;
const MOST_CORRECTIONS = 5;

/** For each sentence, makes the best swap, reads the result, and looks again. All sentences go through together. */
export function correctionsOf(readings: Reading[], reader: Reader): Correction[][] {
  const corrections = readings.map((): Correction[] => []);
  let open = readings.map((reading, sentence) => ({ reading, made: corrections[sentence] }));
  for (let round = 0; round < MOST_CORRECTIONS && open.length > 0; round++) {
    const attempts = open.flatMap(({ reading, made }) => {
      const swap = promisingSwaps(reading, THRESHOLD).at(0);
      if (!swap) return [];
      const result = rewrite(reading.tree, swap, reader.language);
      const goesInCircles = [reading.tree, ...made.map(({ wrong }) => wrong)].some(
        (earlier) => textOf(earlier) === textOf(result),
      );
      return goesInCircles ? [] : { wrong: reading.tree, swap, result, made };
    });
    open = reader.read(attempts.map(({ result }) => result)).map((reading, index) => {
      const { wrong, swap, made } = attempts[index];
      made.push({ wrong, right: reading.tree, mistake: undone(swap) });
      return { reading, made };
    });
  }
  return corrections;
}
