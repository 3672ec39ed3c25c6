/** How many mistakes of each topic a pair leads one to expect in a text. */
import type { Topic } from '../../mistakes/topics.ts';
import { bearingOn } from './contrast.ts';
import { traitOf, type Contrast } from './occasion.ts';
import type { Ranker } from './ranker.ts';

/** A target's occasions that differ in nothing that a native language bears on. */
export interface Prospect {
  topic: Topic;
  contrast?: Contrast;
  /** Mistakes in a thousand words of everyday text, before the pair's traits are weighed. */
  rate: number;
}

/** By topic, in a thousand words. */
export type Expectation = Partial<Record<string, number>>;

export function expectationOf(prospects: Prospect[], ranker: Ranker): Expectation {
  const expected: Expectation = {};
  for (const { topic, contrast, rate } of prospects) {
    const bearing = bearingOn(contrast, ranker.sides);
    const factor = bearing ? Math.exp(bearing.exposure + ranker.weightOf(bearing.facts.map(traitOf))) : 0;
    expected[topic] = (expected[topic] ?? 0) + rate * factor;
  }
  return expected;
}

/** What is expected counts for as much as so many of a class's own mistakes. */
const PRIOR_MISTAKES = 20;

const totalOf = (counts: Expectation) => Object.values(counts).reduce<number>((sum, count = 0) => sum + count, 0);

/** As many mistakes in all, shared out more and more as the class has made them. */
export function afterSeeing(expected: Expectation, made: Expectation): Expectation {
  const [all, seen] = [totalOf(expected), totalOf(made)];
  const rateOf = (topic: string) =>
    (all * (made[topic] ?? 0) + PRIOR_MISTAKES * (expected[topic] ?? 0)) / (seen + PRIOR_MISTAKES);
  return Object.fromEntries(Object.keys({ ...expected, ...made }).map((topic) => [topic, rateOf(topic)]));
}
