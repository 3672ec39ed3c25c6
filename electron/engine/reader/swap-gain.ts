import { respectsPunctuation, type Swap } from '../text/swap.ts';
import { softmax, type Reading } from './reading.ts';

/** How much likelier the swapped order is than the written one: the mean gain in log-odds of the three links it changes. */
export function gainOf({ scores: { successors } }: Reading, { from, middle, to }: Swap): number {
  // The word before position p is row p, the word at it is column p + 1, and the end of the sentence is column 0.
  const end = (to + 1) % successors.length;
  const made = successors[from][middle + 1] + successors[to][from + 1] + successors[middle][end];
  const broken = successors[from][from + 1] + successors[middle][middle + 1] + successors[to][end];
  return (made - broken) / 3;
}

/** How many words the reader expects to be followed by the wrong one. */
export const disorderOf = ({ scores: { successors } }: Reading) =>
  successors.reduce((sum, row, from) => sum + 1 - softmax(row)[(from + 1) % row.length], 0);

/** No swap can gain more than its best link does. Most correct sentences are let go on this alone. */
function bestLinkGain({ scores: { successors } }: Reading): number {
  let best = -Infinity;
  successors.forEach((row, from) => {
    const written = (from + 1) % row.length;
    for (let to = 0; to < row.length; to++) if (to !== written) best = Math.max(best, row[to] - row[written]);
  });
  return best;
}

/** Words, in both stretches together. */
const LONGEST_SWAP = 24;

/** The swaps that gain more than `floor`, best first. */
export function promisingSwaps(reading: Reading, floor: number): (Swap & { gain: number })[] {
  if (bestLinkGain(reading) <= floor) return [];
  const { tokens } = reading;
  const swaps: (Swap & { gain: number })[] = [];
  for (let from = 0; from < tokens.length; from++)
    for (let to = from + 2; to <= Math.min(tokens.length, from + LONGEST_SWAP); to++)
      for (let middle = from + 1; middle < to; middle++) {
        const swap = { from, middle, to };
        const gain = gainOf(reading, swap);
        if (gain > floor && respectsPunctuation(tokens, swap)) swaps.push({ ...swap, gain });
      }
  return swaps.sort((a, b) => b.gain - a.gain);
}
