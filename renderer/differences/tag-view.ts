/** The part-of-speech ranking as the screen shows it. */
import { scaleLinear } from 'd3-scale';
import type { TagPair, TagRanking } from '../../electron/engine/contrast/tag-ranking.ts';
import type { Tag } from '../../electron/engine/text/tags.ts';

/** Punctuation follows the kind of text more than the language, and nobody teaches its place. */
const isOfWords = ({ tags }: { tags: readonly Tag[] }) => !tags.includes('PUNCT');

export const withoutPunctuation = (ranking: TagRanking): TagRanking => ({
  ...ranking,
  pairs: ranking.pairs.filter(isOfWords).map((pair) => ({ ...pair, sequences: pair.sequences.filter(isOfWords) })),
  map: ranking.map.filter(({ tag }) => tag !== 'PUNCT'),
});

export interface Place {
  tag: Tag;
  x: number;
  y: number;
}

const [ACROSS, DOWN] = [
  [48, 352],
  [34, 246],
];
/** In pixels: the shortest line between the chosen two, the longest, and the least difference that can be seen. */
const [SHORTEST, LONGEST, VISIBLE] = [18, DOWN[1] - DOWN[0], 14];

const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);
const within = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** Slides two places along their line until they are so far apart, keeping both on the map. */
function spaced([a, b]: Place[], length: number): Place[] {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const [dx, dy] = [(Math.cos(angle) * length) / 2, (Math.sin(angle) * length) / 2];
  const x = within((a.x + b.x) / 2, ACROSS[0] + Math.abs(dx), ACROSS[1] - Math.abs(dx));
  const y = within((a.y + b.y) / 2, DOWN[0] + Math.abs(dy), DOWN[1] - Math.abs(dy));
  return [
    { tag: a.tag, x: x - dx, y: y - dy },
    { tag: b.tag, x: x + dx, y: y + dy },
  ];
}

/**
 * Both maps, in pixels. A t-SNE keeps neighbours but not distances, and may draw a pair farther apart in the very
 * language that has it closer. So the chosen two are set apart by as much as their score says.
 */
export function mapsFor(
  map: TagRanking['map'],
  { tags, score, closerIn }: TagPair,
): Record<'native' | 'target', Place[]> {
  const [x, y] = [scaleLinear(ACROSS), scaleLinear(DOWN)];
  const maps = (['native', 'target'] as const).map((side) =>
    map.map(({ tag, [side]: [across, down] }) => ({ tag, x: x(across), y: y(down) })),
  );
  const ends = maps.map((places) => places.filter(({ tag }) => tags.includes(tag)));
  if (score === 0 || ends[0].length < 2) return { native: maps[0], target: maps[1] };

  const all = maps.flatMap((places) => places.flatMap((a, at) => places.slice(0, at).map((b) => distance(a, b))));
  const typical = all.reduce((sum, each) => sum + each) / all.length;
  const gap = within(score * typical, VISIBLE, LONGEST - SHORTEST);
  const middle = (distance(ends[0][0], ends[0][1]) + distance(ends[1][0], ends[1][1])) / 2;
  const near = within(middle - gap / 2, SHORTEST, LONGEST - gap);
  const [native, target] = maps.map((places, side) => {
    const moved = spaced(ends[side], (closerIn === 'native') === (side === 0) ? near : near + gap);
    return places.map((place) => moved.find(({ tag }) => tag === place.tag) ?? place);
  });
  return { native, target };
}
