import { joined, tagsOf, windowsOf } from '../contrast/tag-windows.ts';
import type { Language } from '../languages/language.ts';
import { OrderCounter, type OrderStatistics } from '../mistakes/order/evidence.ts';
import type { Tree } from '../syntax/tree.ts';

/** All that a pair model learns from: counts, never sentences. A pack holds one; a user's texts make another. */
export interface Corpus {
  statistics: OrderStatistics;
  tagWindows: Uint8Array;
}

export function corpusOf(trees: Iterable<Tree>, language: Language): Corpus {
  const counter = new OrderCounter(language);
  const tags: number[] = [];
  for (const tree of trees) {
    counter.add(tree);
    for (const tag of tagsOf(tree, language)) tags.push(tag);
  }
  return { statistics: counter.statistics, tagWindows: joined(windowsOf(tags)) };
}
