import type { Crossing } from '../text/crossing.ts';
import type { Topic } from '../wording/constructions.ts';

/** Why one sentence is right and another wrong, in a teacher's words. */
export interface Explanation {
  construction: Topic;
  title: string;
  message: string;
  /** The wrong words are as the native language would have them. That is not to say that it caused it. */
  matchesNative: boolean;
  crossing: Crossing;
}
