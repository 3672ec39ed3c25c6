/** What a lesson about one swap says of others. The less two swaps share, the less one counts for the other. */
import type { Swap } from '../../text/swap.ts';
import { baseRelation, type Tree } from '../../syntax/tree.ts';
import { folded } from '../../text/letters.ts';

/** In log-odds: what one lesson adds to a swap that shares a pattern with it, and the most that all lessons can. */
const WEIGHTS = { word: { each: 1.5, most: 2.5 }, shape: { each: 0.2, most: 0.4 } };
type Likeness = keyof typeof WEIGHTS;

const LONGEST_QUOTED = 2;

/** `word`: the same words pass a phrase of the same kind. `shape`: only the kinds of the two are the same. */
function patternsOf(tree: Tree, { from, middle, to }: Swap): [Likeness, string][] {
  const [first, second] = [
    [from, middle],
    [middle, to],
  ].map(([start, end]) => {
    const words = tree.slice(start, end);
    const tops = words.filter(({ head }) => head < start || head >= end);
    return {
      words: words.length <= LONGEST_QUOTED && words.map(({ form }) => folded(form)).join(' '),
      tag: words[0].tag,
      shape: [tops[0], tops[tops.length - 1]].map((word) => `${word.tag}:${baseRelation(word)}`).join(' '),
    };
  });
  const patterns: [Likeness, string][] = [['shape', `${first.shape} | ${second.shape}`]];
  if (first.words) patterns.push(['word', `“${first.words}” | ${second.tag}`]);
  if (second.words) patterns.push(['word', `${first.tag} | “${second.words}”`]);
  return patterns;
}

export class SwapPatterns {
  /** Lessons for a pattern, less those against it. */
  readonly #votes = new Map<string, number>();

  get largestBonus(): number {
    return this.#votes.values().some((votes) => votes > 0) ? WEIGHTS.word.most + WEIGHTS.shape.most : 0;
  }

  add(tree: Tree, swap: Swap, vote: 1 | -1): void {
    for (const [, pattern] of patternsOf(tree, swap)) this.#votes.set(pattern, (this.#votes.get(pattern) ?? 0) + vote);
  }

  bonusFor(tree: Tree, swap: Swap): number {
    if (this.#votes.size === 0) return 0;
    const votes = { word: 0, shape: 0 };
    for (const [likeness, pattern] of patternsOf(tree, swap)) votes[likeness] += this.#votes.get(pattern) ?? 0;
    return Object.entries(WEIGHTS).reduce(
      (sum, [likeness, { each, most }]) => sum + Math.max(-most, Math.min(most, each * votes[likeness as Likeness])),
      0,
    );
  }
}

/** The swap that turns one order of some words into another, if one does. */
export function swapBetween(before: string[], after: string[]): Swap | undefined {
  const differs = (word: string, position: number) => word !== after[position];
  const [from, to] = [before.findIndex(differs), before.findLastIndex(differs) + 1];
  for (let middle = from + 1; middle < to && before.length === after.length; middle++)
    if ([...before.slice(middle, to), ...before.slice(from, middle)].join(' ') === after.slice(from, to).join(' '))
      return { from, middle, to };
  return undefined;
}
