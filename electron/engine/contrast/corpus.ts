import { joined, tagsOf, windowsOf } from './tag-windows.ts';
import type { Language } from '../languages/language.ts';
import { MarkingCounter } from '../languages/marking.ts';
import { OrderCounter } from '../mistakes/order/evidence.ts';
import type { Statistics } from '../mistakes/order/transfer.ts';
import type { Tree } from '../syntax/tree.ts';

/** All that a pair model learns from: counts, never sentences. A pack holds one; a user's texts make another. */
export interface Corpus {
  statistics: Statistics;
  tagWindows: Uint8Array;
}

export async function corpusOf(trees: AsyncIterable<Tree>, language: Language): Promise<Corpus> {
  const [counter, marks] = [new OrderCounter(language), new MarkingCounter(language)];
  const tags: number[] = [];
  for await (const tree of trees) {
    counter.add(tree);
    marks.add(tree);
    for (const tag of tagsOf(tree, language)) tags.push(tag);
  }
  return { statistics: { ...counter.statistics, marking: marks.marking }, tagWindows: joined(windowsOf(tags)) };
}
