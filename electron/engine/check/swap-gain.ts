import type { Reading } from '../reader/reader.ts';
import { respectsPunctuation, type Swap } from '../mistakes/order/swap.ts';

/** How much likelier the swapped order is than the written one: the mean gain in log-odds of the three links it changes. */
export function gainOf({ successors, tokens }: Reading, { from, middle, to }: Swap): number {
  // The word before position p is row p, the word at it is column p + 1, and the end of the sentence is column 0.
  const size = tokens.length + 1;
  const end = (to + 1) % size;
  const made =
    successors[from * size + middle + 1] + successors[to * size + from + 1] + successors[middle * size + end];
  const broken =
    successors[from * size + from + 1] + successors[middle * size + middle + 1] + successors[to * size + end];
  return (made - broken) / 3;
}

/** No swap can gain more than its best link does. Most correct sentences are let go on this alone. */
function bestLinkGain({ successors, tokens }: Reading): number {
  const size = tokens.length + 1;
  let best = -Infinity;
  for (let row = 0; row < size; row++) {
    const written = (row + 1) % size;
    for (let column = 0; column < size; column++)
      if (column !== written) best = Math.max(best, successors[row * size + column] - successors[row * size + written]);
  }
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
