/** What a later draft keeps of an earlier one's marks. */
import type { Analysis } from '../engine/predict/analysis.ts';
import { wordsIn } from '../engine/text/words.ts';
import { isMistake, marksOf, rivalsOf, UNTOUCHED, without, type Mark, type Review, type Stretch } from './marks.ts';
import { placesOf } from './places.ts';

export interface Draft {
  analysis: Analysis;
  review: Review;
}

const NEIGHBOURS = 3;

/** The words on either side of a stretch, within its sentence. */
function neighboursOf({ text, sentences }: Analysis, { start, end }: Stretch): string[] {
  const from = sentences.findLast((sentence) => sentence.start <= start)?.start ?? 0;
  const to = sentences.find((sentence) => sentence.end >= end)?.end;
  return [...wordsIn(text.slice(from, start)).slice(-NEIGHBOURS), ...wordsIn(text.slice(end, to)).slice(0, NEIGHBOURS)];
}

/** Of `places` in the later draft, the one among the same words as `mark`: “je suis” may be wrong here and right there. */
function samePlace<Place extends Stretch>(mark: Mark, earlier: Analysis, later: Analysis, places: Place[]) {
  const before = neighboursOf(earlier, mark);
  return places
    .map((place) => {
      const now = neighboursOf(later, place);
      const most = Math.max(before.length, now.length);
      return { place, shared: most === 0 ? 1 : before.filter((word) => now.includes(word)).length / most };
    })
    .filter(({ shared }) => shared >= 0.5)
    .sort((a, b) => b.shared - a.shared || Math.abs(a.place.start - mark.start) - Math.abs(b.place.start - mark.start))
    .at(0)?.place;
}

const isSameMistake = (a: Mark, b: Mark) =>
  a.written === b.written && a.replacement === b.replacement && a.construction === b.construction;

/** A later draft's review: what the teacher dismissed stays dismissed, and their marks stay where the words have. */
export function carriedOver(earlier: Draft, later: Analysis): Review {
  const [before, found] = [marksOf(earlier.analysis, earlier.review), marksOf(later, UNTOUCHED)];
  const dismissed = before
    .filter(({ status }) => status === 'dismissed')
    .flatMap((mark) => {
      const same = found.filter((other) => isSameMistake(mark, other));
      return samePlace(mark, earlier.analysis, later, same) ?? [];
    });
  const review = without(UNTOUCHED, dismissed);
  for (const mark of before.filter((mark) => mark.status === 'added' && isMistake(mark))) {
    // “chat” → “le chat” has been put right if “le chat” is what stands there now.
    const mended = mark.replacement === mark.written ? [] : placesOf(mark.replacement, later.text);
    const places = placesOf(mark.written, later.text).filter(
      ({ start, end }) =>
        !mended.some((place) => place.start <= start && place.end >= end) &&
        !review.added.some((other) => other.start === start && other.construction === mark.construction),
    );
    const place = samePlace(mark, earlier.analysis, later, places);
    if (!place) continue;
    const { replacement, kind, construction, comment } = mark;
    const carried = { ...place, replacement, kind, construction, comment };
    if (rivalsOf(carried, later.text, marksOf(later, review)).length === 0) review.added.push(carried);
  }
  return { ...review, isUntouched: true };
}

export type DraftChanges = Record<'gone' | 'still' | 'new', Mark[]>;

/** `still` and `new` are together the later draft's mistakes. */
export function compareDrafts(earlier: Draft, later: Draft): DraftChanges {
  const [before, after] = [earlier, later].map(({ analysis, review }) => marksOf(analysis, review).filter(isMistake));
  const unmatched = new Set(after);
  const gone = before.filter((mark) => {
    const same = [...unmatched].filter((other) => other.written === mark.written && other.kind === mark.kind);
    const twin =
      samePlace(mark, earlier.analysis, later.analysis, same) ?? same.find((other) => isSameMistake(mark, other));
    return !(twin && unmatched.delete(twin));
  });
  return { gone, still: after.filter((mark) => !unmatched.has(mark)), new: [...unmatched] };
}
