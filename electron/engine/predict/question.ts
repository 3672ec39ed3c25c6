/** Where the reader can hardly tell a word's class, and the advice hangs on it, Calque asks rather than guesses. */
import type { Reading } from '../reader/reading.ts';
import type { Tag } from '../text/tags.ts';

export interface Question {
  word: string;
  /** The likelier first. */
  tags: [Tag, Tag];
}

/** The classes that a learner can be asked to tell apart. */
const PLAIN_CLASSES = new Set<Tag>(['NOUN', 'VERB', 'ADJ', 'ADV']);
/** In log-odds. */
const CLOSE = 0.4;

/** The word whose class is the closest call, if one is close. */
export function closestCall({ tree, runnersUp }: Reading): (Question & { start: number }) | undefined {
  return tree
    .map((word, position) => ({ ...word, rival: runnersUp[position] }))
    .filter(
      ({ tag, given, rival }) =>
        !given && rival.margin < CLOSE && PLAIN_CLASSES.has(tag) && PLAIN_CLASSES.has(rival.tag),
    )
    .sort((a, b) => a.rival.margin - b.rival.margin)
    .map(({ form, start, tag, rival }) => ({ word: form, start, tags: [tag, rival.tag] as [Tag, Tag] }))
    .at(0);
}
