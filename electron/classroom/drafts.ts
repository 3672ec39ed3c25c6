import { wordsIn } from '../engine/text/words.ts';
import { counts, type Mark } from './marks.ts';

/** Essays on one topic share many words, but few runs of three. */
const LEAST_OVERLAP = 0.35;

function triplesIn(text: string): Set<string> {
  const words = ['', ...wordsIn(text), ''];
  return new Set(words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`));
}

/** Whether one text is another version of the other; it may have grown or shrunk. */
export function areDrafts(first: string, second: string): boolean {
  const [a, b] = [triplesIn(first), triplesIn(second)];
  return a.intersection(b).size >= LEAST_OVERLAP * Math.sqrt(a.size * b.size);
}

const keyOf = ({ written }: Mark) => wordsIn(written).join(' ');

/** The mark of an earlier draft that flagged the same words. */
export const twinOf = (mark: Mark, earlier: Mark[]) => earlier.find((other) => keyOf(other) === keyOf(mark));

export type DraftChanges = Record<'gone' | 'still' | 'new', Mark[]>;

/** Calque cannot see again what only the teacher saw, so an added mark is still there if its words are. */
export function compareDrafts(earlier: Mark[], later: Mark[], laterText: string): DraftChanges {
  const [before, after] = [earlier.filter(counts), later.filter(counts)];
  const words = ` ${wordsIn(laterText).join(' ')} `;
  const unmatched = before.filter((mark) => !twinOf(mark, after));
  const remains = (mark: Mark) => mark.status === 'added' && words.includes(` ${keyOf(mark)} `);
  return {
    gone: unmatched.filter((mark) => !remains(mark)),
    still: [...after.filter((mark) => twinOf(mark, before)), ...unmatched.filter(remains)],
    new: after.filter((mark) => !twinOf(mark, before)),
  };
}
