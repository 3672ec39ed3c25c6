/** What the reader can say of a word, and how that is laid out in its output. */
import type { Feature } from '../syntax/tree.ts';
import { TAGS } from '../text/tags.ts';

export interface Inventory {
  languages: string[];
  /** Each feature's values. The first is always '', for a word that does not have the feature. */
  features: [Feature, string[]][];
  relations: string[];
}

/** What should become of a word. */
export const ACTIONS = ['keep', 'replace', 'delete'] as const;
export type Action = (typeof ACTIONS)[number];

/** A choice among `values`, scored in the label columns from `column` on. */
export interface LabelGroup<Value = unknown> {
  column: number;
  values: readonly Value[];
}

export function labelGroupsOf({ features }: Inventory) {
  let count = 0;
  const group = <Value>(values: readonly Value[]): LabelGroup<Value> => ({
    column: (count += values.length) - values.length,
    values,
  });
  return {
    action: group(ACTIONS),
    /** Whether a word is missing before this one. */
    gap: group([false, true]),
    tag: group(TAGS),
    features: features.map(([name, values]) => ({ name, ...group(values) })),
    count,
  };
}

export type LabelGroups = ReturnType<typeof labelGroupsOf>;
