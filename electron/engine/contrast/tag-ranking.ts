import { Random } from '../random.ts';
import type { Tag } from '../text/tags.ts';
import type { TagRun } from './tag-network.ts';
import { sequenceRates, VECTOR_TAGS } from './tag-windows.ts';
import { tsne, type Point } from './tsne.ts';

export interface TagPair {
  tags: [Tag, Tag];
  /** How much the distance between the two tags' vectors differs between the languages; 1 is a typical distance. */
  score: number;
  /** The standard deviation of that across runs. */
  spread: number;
  aboveNoise: boolean;
  closerIn: 'native' | 'target';
  /** The runs of tags, holding these two, whose rates in a thousand differ most. */
  sequences: { tags: Tag[]; native: number; target: number }[];
}

export interface TagRanking {
  runs: number;
  /** The score that a language reaches against itself for one pair in twenty. */
  noiseFloor: number;
  /** Every pair, largest first. */
  pairs: TagPair[];
  /** One t-SNE of both languages' vectors, so that a place means the same on both maps. Coordinates are in [0, 1]. */
  map: { tag: Tag; native: Point; target: Point }[];
  losses: number[];
}

/** Below this many in a thousand, a language has too few of a tag for its vector to mean anything. */
const RAREST = 2;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values: number[], centre = mean(values)) =>
  Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / Math.max(1, values.length - 1));
const distance = (a: number[], b: number[]) => Math.hypot(...a.map((value, axis) => value - b[axis]));
const pairsOf = <T>(items: readonly T[]) =>
  items.flatMap((first, index) => items.slice(index + 1).map((second): [T, T] => [first, second]));
const vectorOf = ({ vectors }: TagRun, half: number, tag: Tag) =>
  vectors[half * VECTOR_TAGS.length + VECTOR_TAGS.indexOf(tag)];

/** Each pair's distance in one half of one run, as a multiple of their mean. */
function distancesIn(run: TagRun, half: number, pairs: [Tag, Tag][]): number[] {
  const distances = pairs.map(([a, b]) => distance(vectorOf(run, half, a), vectorOf(run, half, b)));
  const typical = mean(distances);
  return distances.map((value) => value / typical);
}

function mapOf(runs: TagRun[], tags: Tag[]): TagRanking['map'] {
  // Vectors of different runs lie in different spaces; their distances can be averaged.
  const spaces = runs.map((run) =>
    [0, 2].flatMap((half) =>
      tags.map((tag) =>
        vectorOf(run, half, tag).map((value, axis) => (value + vectorOf(run, half + 1, tag)[axis]) / 2),
      ),
    ),
  );
  const distances = spaces[0].map((_, i) =>
    spaces[0].map((_, j) => mean(spaces.map((space) => distance(space[i], space[j])))),
  );
  const points = tsne(distances, tags.length * 0.75, new Random(1));
  const scales = ([0, 1] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return (value: number) => (value - low) / (high - low);
  });
  const placed = points.map(([x, y]): Point => [scales[0](x), scales[1](y)]);
  return tags.map((tag, index) => ({ tag, native: placed[index], target: placed[tags.length + index] }));
}

/** Prepares to rank a pair of corpora from however many runs have finished. */
export function tagRanker(corpora: [Uint8Array, Uint8Array]): (runs: TagRun[]) => TagRanking {
  const rates = corpora.map((windows) => new Map([1, 2, 3].flatMap((length) => [...sequenceRates(windows, length)])));
  const sequences = [...rates[0].keys()]
    .map((key) => ({ tags: key.split(' ') as Tag[], native: rates[0].get(key) ?? 0, target: rates[1].get(key) ?? 0 }))
    .sort((a, b) => Math.abs(b.native - b.target) - Math.abs(a.native - a.target));
  const tags = VECTOR_TAGS.filter((tag) => rates.every((rate) => (rate.get(tag) ?? 0) >= RAREST));
  const comparable = pairsOf(tags);
  const unranked = pairsOf(VECTOR_TAGS)
    .filter((pair) => !pair.every((tag) => tags.includes(tag)))
    .map((pair): TagPair => ({
      tags: pair,
      score: 0,
      spread: 0,
      aboveNoise: false,
      closerIn: 'native',
      sequences: [],
    }));

  return (runs) => {
    const halves = runs.map((run) => [0, 1, 2, 3].map((half) => distancesIn(run, half, comparable))); // [run, half, pair]
    const acrossRuns = (measure: (distances: number[]) => number) =>
      comparable.map((_, pair) => halves.map((run) => measure(run.map((half) => half[pair]))));

    const noise = [...acrossRuns(([a, b]) => a - b), ...acrossRuns(([, , c, d]) => c - d)].map((values) =>
      Math.abs(mean(values)),
    );
    const noiseFloor = noise.sort((a, b) => a - b)[Math.floor(0.95 * noise.length)];

    const ranked = acrossRuns(([a, b, c, d]) => (a + b - c - d) / 2).map((differences, pair): TagPair => {
      const [score, spread] = [Math.abs(mean(differences)), deviation(differences)];
      return {
        tags: comparable[pair],
        score,
        spread,
        aboveNoise: score > noiseFloor && score > (2 * spread) / Math.sqrt(runs.length),
        closerIn: mean(differences) < 0 ? 'native' : 'target',
        sequences: sequences
          .filter((sequence) => comparable[pair].every((tag) => sequence.tags.includes(tag)))
          .filter((sequence) => comparable[pair].includes('PUNCT') || !sequence.tags.includes('PUNCT'))
          .slice(0, 3),
      };
    });
    return {
      runs: runs.length,
      noiseFloor,
      pairs: [...ranked.sort((a, b) => b.score - a.score), ...unranked],
      map: mapOf(runs, tags),
      losses: runs[0].losses.map((_, at) => mean(runs.map(({ losses }) => losses[at]))),
    };
  };
}
