import type { Crossing } from '../text/crossing.ts';
import type { Topic } from './topics.ts';

/** Why one sentence is right and another wrong, in a teacher's words. */
export interface Explanation {
  construction: Topic;
  title: string;
  /** The rule, how the native language differs, and what to write here. */
  message: string;
  /** The target's own rule, with which the message opens, where one fits. It does not give the answer away. */
  rule?: string;
  /** How often each language has that order, in percentages. */
  counts?: string;
  /** The wrong words are as the native language would have them. That is not to say that it caused it. */
  matchesNative: boolean;
  crossing: Crossing;
}
