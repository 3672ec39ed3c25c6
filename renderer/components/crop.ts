import type { Crossing } from '../../electron/engine/text/crossing.ts';

/** Sentences up to this many words are drawn whole. */
const WHOLE = 12;
const CONTEXT = 3;

/** Cuts a long sentence down to the words that cross or are marked, and a few either side. */
export function cropped({ before, after, links }: Crossing): Crossing & { isCutBefore: boolean; isCutAfter: boolean } {
  const isPlain = (from: number, to: number) =>
    links[from] === to && !before[from].isMarked && !before[from].isCue && !after[to].isMarked;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isPlain(head, head)) head++;
  while (head + tail < shorter && isPlain(before.length - 1 - tail, after.length - 1 - tail)) tail++;
  // An ellipsis would take as much room as one word.
  const [from, cut] = [head, tail].map((plain) => (links.length > WHOLE && plain > CONTEXT + 1 ? plain - CONTEXT : 0));
  return {
    before: before.slice(from, before.length - cut),
    after: after.slice(from, after.length - cut),
    links: links.slice(from, links.length - cut).map((link) => (link < 0 ? link : link - from)),
    isCutBefore: from > 0,
    isCutAfter: cut > 0,
  };
}
