import { joined, tagsOf, windowsOf } from './tag-windows.ts';
import type { Language } from '../languages/language.ts';
import { OrderCounter, type OrderStatistics } from '../mistakes/order/evidence.ts';
import type { Tree } from '../syntax/tree.ts';

/** All that a pair model learns from: counts, never sentences. A pack holds one; a user's texts make another. */
export interface Corpus {
  statistics: OrderStatistics;
  tagWindows: Uint8Array;
}

export async function corpusOf(trees: AsyncIterable<Tree>, language: Language): Promise<Corpus> {
  const counter = new OrderCounter(language);
  const tags: number[] = [];
  for await (const tree of trees) {
    counter.add(tree);
    for (const tag of tagsOf(tree, language)) tags.push(tag);
  }
  return { statistics: counter.statistics, tagWindows: joined(windowsOf(tags)) };
}
