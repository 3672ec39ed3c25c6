import { bestTree } from '../syntax/spanning-tree.ts';
import type { Features, Tree } from '../syntax/tree.ts';
import type { Tag } from '../text/tags.ts';
import type { Token } from '../text/token.ts';
import type { LabelGroup, LabelGroups } from './inventory.ts';

/** The network's output for one sentence, a row a word. Row 0 is the boundary, and word `i` is row `i + 1`. */
export type Scores = Record<'labels' | 'relations' | 'heads' | 'successors' | 'queries', Float32Array[]>;

/** The probabilities that a word should be replaced or deleted, and that one is missing before it. */
export interface Doubt {
  replace: number;
  delete: number;
  insert: number;
}

export function softmax(scores: Float32Array | number[]): number[] {
  let [top, total] = [-Infinity, 0];
  for (const score of scores) top = Math.max(top, score);
  const weights: number[] = [];
  for (const score of scores) total += weights[weights.push(Math.exp(score - top)) - 1];
  return weights.map((weight) => weight / total);
}

const scoresOf = (labels: Float32Array, { column, values }: LabelGroup) =>
  labels.subarray(column, column + values.length);

function bestOf<Value>(scores: Float32Array, values: readonly Value[], barred?: Value): Value {
  let best = values[0] === barred ? 1 : 0;
  for (let at = 1; at < values.length; at++) if (scores[at] > scores[best] && values[at] !== barred) best = at;
  return values[best];
}

/** What the reader made of one sentence. */
export class Reading {
  readonly tokens: readonly Token[];
  readonly scores: Scores;
  /** How many pieces the encoder cut it into. Rare words take several. */
  readonly pieces: number;
  /** For each word, and then for the end of the sentence. */
  readonly doubts: Doubt[];
  readonly #groups: LabelGroups;
  readonly #relations: string[];
  #tree: Tree | undefined;

  constructor(tokens: readonly Token[], pieces: number, scores: Scores, groups: LabelGroups, relations: string[]) {
    this.tokens = tokens;
    this.pieces = pieces;
    this.scores = scores;
    this.#groups = groups;
    this.#relations = relations;
    const [end, ...words] = scores.labels.map((labels) => {
      const [[, replace, remove], [, insert]] = [groups.action, groups.gap].map((group) =>
        softmax(scoresOf(labels, group)),
      );
      return { replace, delete: remove, insert };
    });
    this.doubts = [...words, { ...end, replace: 0, delete: 0 }];
  }

  get tree(): Tree {
    return (this.#tree ??= this.#decode());
  }

  /** For each word, its second likeliest class, and by how much in log-odds that lost. */
  get runnersUp(): { tag: Tag; margin: number }[] {
    const { tag } = this.#groups;
    return this.scores.labels.slice(1).map((labels) => {
      const scores = scoresOf(labels, tag);
      const [first, second] = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
      return { tag: tag.values[second], margin: scores[first] - scores[second] };
    });
  }

  #decode(): Tree {
    const { labels, relations, heads: arcs } = this.scores;
    const heads = bestTree(arcs);
    return this.tokens.map(({ form, gap, start, end, given }, position) => {
      const label = <Value>(group: LabelGroup<Value>) => bestOf(scoresOf(labels[position + 1], group), group.values);
      const features: Features = {};
      for (const group of this.#groups.features) {
        const value = label(group);
        if (value) features[group.name] = value;
      }
      const head = heads[position + 1];
      const relation = head === 0 ? 'root' : bestOf(relations[position + 1], this.#relations, 'root');
      return {
        form,
        gap,
        start,
        end,
        given,
        tag: given?.tag ?? label(this.#groups.tag),
        features,
        head: head - 1,
        relation,
      };
    });
  }
}
