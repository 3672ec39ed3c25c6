/** A text's findings as its teacher has reviewed them, with the teacher's own marks. */
import { applyEdits, shifted, type Splice } from '../engine/check/apply.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import { paragraphOf } from '../engine/wording/formats.ts';
import { constructionTitle, type Filed } from './categories.ts';

export type Decision = 'open' | 'accepted' | 'dismissed';
export type Stretch = Pick<Splice, 'start' | 'end'>;

/** With no correction, its `replacement` is the words as they were written. */
export interface AddedMark extends Splice, Filed {
  comment: string;
}

export interface Review {
  /** For each of Calque's findings, in the order of the text. */
  decisions: Decision[];
  added: AddedMark[];
  /** Until the teacher changes it, a draft's review follows that of the draft before. */
  isUntouched?: true;
}

export const UNTOUCHED: Review = { decisions: [], added: [], isUntouched: true };

export interface Mark extends AddedMark {
  status: Decision | 'added';
  /** Its place in the review's `decisions`, or in `added`. */
  index: number;
  title: string;
  /** Calque's explanation, in the words that it was saved in. */
  message: string;
  /** The target's own rule, from that explanation. */
  rule?: string;
  matchesNative: boolean;
  /** The constructions of further mistakes in the same words. */
  also: string[];
  written: string;
  /** The sentence or sentences that it lies in, and where it begins there. */
  sentence: string;
  offset: number;
  /** That sentence with every correction applied. It may still be wrong. */
  corrected: string;
  /** No mistake in the sentence is marked without being corrected. */
  isAllCorrected: boolean;
}

type Judged = Pick<Mark, 'status' | 'kind' | 'written' | 'replacement'>;

/** A finding stands until the teacher dismisses it. */
export const stands = ({ status }: Judged) => status !== 'dismissed';
export const isMistake = (mark: Judged) => stands(mark) && mark.kind !== 'comment';
export const corrects = (mark: Judged) => stands(mark) && mark.replacement !== mark.written;

export const overlap = (a: Stretch, b: Stretch) => a.start < b.end && b.start < a.end;
export const isWithin = (inner: Stretch, outer: Stretch) => inner.start >= outer.start && inner.end <= outer.end;

/** A sentence that begins at `start` with some of its marks applied. Words that are taken out leave no double space. */
export function withCorrections(sentence: string, start: number, marks: Splice[]): string {
  const edited = applyEdits(
    sentence,
    marks.map((mark) => shifted(mark, -start)),
  );
  return marks.some(({ replacement }) => replacement === '') ? edited.replace(/ +(?=[ .,])/g, '').trim() : edited;
}

/** In the order of the text. */
export function marksOf({ text, language, sentences }: Analysis, { decisions, added }: Review): Mark[] {
  const found = sentences
    .flatMap(({ findings }) => findings)
    .map(({ start, end, replacement, kind, construction, title, message, rule, matchesNative, also }, index) => ({
      start,
      end,
      replacement,
      kind,
      construction,
      title,
      message: paragraphOf(message, ...also.map((other) => other.message)),
      rule,
      also: also.map((other) => other.construction),
      matchesNative,
      comment: '',
      index,
      status: decisions[index] ?? 'open',
    }));
  const own = added.map((mark, index) => ({
    ...mark,
    title: constructionTitle(mark.construction, language),
    message: '',
    also: [],
    matchesNative: false,
    index,
    status: 'added' as const,
  }));
  const marks = [...found, ...own]
    .map((mark) => ({ ...mark, written: text.slice(mark.start, mark.end) }))
    .sort((a, b) => a.start - b.start || a.end - b.end);

  return marks.map((mark) => {
    const around = {
      start: Math.min(mark.start, sentences.findLast(({ start }) => start <= mark.start)?.start ?? 0),
      end: Math.max(mark.end, sentences.find(({ end }) => end >= mark.end)?.end ?? text.length),
    };
    const sentence = text.slice(around.start, around.end);
    const near = marks.filter((other) => isWithin(other, around) || overlap(other, around));
    const edits = near.filter((other) => corrects(other) && isWithin(other, around));
    return {
      ...mark,
      sentence,
      offset: mark.start - around.start,
      corrected: withCorrections(sentence, around.start, edits),
      isAllCorrected: near.filter(isMistake).every((other) => edits.includes(other)),
    };
  });
}

export function withDecision({ decisions, added }: Review, index: number, decision: Decision): Review {
  const length = Math.max(decisions.length, index + 1);
  return { added, decisions: Array.from({ length }, (_, at) => (at === index ? decision : (decisions[at] ?? 'open'))) };
}

/** Comments can lie over anything, but the same words cannot be corrected in two ways. */
export const rivalsOf = (edit: Splice, text: string, marks: Mark[]) =>
  edit.replacement === text.slice(edit.start, edit.end)
    ? []
    : marks.filter((mark) => corrects(mark) && overlap(mark, edit));

/** Dismisses Calque's findings among `marks`, and takes the teacher's away. */
export function without(review: Review, marks: Mark[]): Review {
  const own = marks.filter(({ status }) => status === 'added');
  const added = review.added.filter((_, index) => !own.some((mark) => mark.index === index));
  return marks
    .filter((mark) => !own.includes(mark))
    .reduce<Review>((current, { index }) => withDecision(current, index, 'dismissed'), {
      decisions: review.decisions,
      added,
    });
}

/** Whether every added mark lies in the text, and no two corrections overlap. */
export function isSound(analysis: Analysis, review: Review): boolean {
  if (review.added.some(({ start, end }) => start < 0 || start > end || end > analysis.text.length)) return false;
  const edits = marksOf(analysis, review).filter(corrects);
  return edits.every((mark, index) => mark.start >= (edits[index - 1]?.end ?? 0));
}

/** A stretch of text that the same marks lie over. One with no text stands for missing words. */
export interface Run<Item> {
  start: number;
  text: string;
  over: Item[];
  opening: Item[];
  closing: Item[];
}

/** Cuts a text wherever a mark begins or ends, for drawing. */
export function runsOf<Item extends Stretch>(text: string, marks: Item[]): Run<Item>[] {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts.flatMap((start, index) => {
    const gaps = marks.filter((mark) => mark.start === start && mark.end === start);
    const runs = gaps.map((mark) => ({ start, text: '', over: [mark], opening: [mark], closing: [mark] }));
    const end = cuts.at(index + 1);
    if (end === undefined) return runs;
    // The shortest first: it is the one that shows, and that a click means.
    const over = marks
      .filter((mark) => isWithin({ start, end }, mark))
      .sort((a, b) => b.start - a.start || a.end - b.end);
    const [opening, closing] = [over.filter((mark) => mark.start === start), over.filter((mark) => mark.end === end)];
    return [...runs, { start, text: text.slice(start, end), over, opening, closing }];
  });
}
