/** A text's findings as its teacher has reviewed them. */
import { applyEdits, shifted, type Edit } from '../engine/check/apply.ts';
import type { Explanation } from '../engine/explain/explanation.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import { titleOf } from '../engine/wording/constructions.ts';
import { paragraphOf } from '../engine/wording/formats.ts';

export type Decision = 'open' | 'accepted' | 'dismissed';
export type AddedFinding = Edit & Pick<Explanation, 'construction'>;

export interface Review {
  /** For each of Calque's findings, in the order of the text. */
  decisions: Decision[];
  added: AddedFinding[];
}

export const UNREVIEWED: Review = { decisions: [], added: [] };

export interface Mark extends AddedFinding, Pick<Explanation, 'title' | 'message' | 'matchesNative'> {
  status: Decision | 'added';
  /** Its place in the review's `decisions`, or in `added`. */
  index: number;
  /** The constructions of further mistakes in the same words. */
  also: Explanation['construction'][];
  written: string;
  sentence: string;
  /** With every mark that counts applied. */
  corrected: string;
}

/** A finding counts until the teacher dismisses it. */
export const counts = ({ status }: Pick<Mark, 'status'>) => status !== 'dismissed';

/** In the order of the text. */
export function marksOf({ text, sentences }: Analysis, { decisions, added }: Review): Mark[] {
  let next = 0;
  return sentences.flatMap((sentence) => {
    const found = sentence.findings.map(
      ({ start, end, replacement, construction, title, message, matchesNative, also }) => {
        const index = next++;
        return {
          start,
          end,
          replacement,
          construction,
          title,
          message: paragraphOf(message, ...also.map((other) => other.message)),
          also: also.map((other) => other.construction),
          matchesNative,
          index,
          status: decisions[index] ?? 'open',
        };
      },
    );
    const own = added.flatMap((finding, index) =>
      finding.start >= sentence.start && finding.end <= sentence.end
        ? {
            ...finding,
            title: titleOf(finding.construction),
            message: '',
            also: [],
            matchesNative: false,
            index,
            status: 'added' as const,
          }
        : [],
    );
    const marks = [...found, ...own].sort((a, b) => a.start - b.start);
    const written = text.slice(sentence.start, sentence.end);
    const edits = marks.filter(counts).map((mark) => shifted(mark, -sentence.start));
    const corrected = applyEdits(written, edits);
    return marks.map((mark) => ({
      ...mark,
      written: text.slice(mark.start, mark.end),
      sentence: written,
      corrected,
    }));
  });
}

const overlap = (a: Edit, b: Edit) => a.start < b.end && b.start < a.end;

/** The whole words in which a sentence at `offset` differs from its correction, if it does. */
export function editBetween(written: string, corrected: string, offset: number): Edit | undefined {
  const [before, after] = [written, corrected].map(
    (sentence) => sentence.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+|[^]/gu) ?? [],
  );
  if (written === corrected) return undefined;
  // At least one piece stays on each side, so that there is something to underline.
  const room = Math.min(before.length, after.length) - 1;
  let [head, tail] = [0, 0];
  while (head < room && before[head] === after[head]) head++;
  while (head + tail < room && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const start = offset + before.slice(0, head).join('').length;
  const middleOf = (pieces: string[]) => pieces.slice(head, pieces.length - tail).join('');
  return { start, end: start + middleOf(before).length, replacement: middleOf(after) };
}

export function withDecision(review: Review, index: number, decision: Decision): Review {
  const length = Math.max(review.decisions.length, index + 1);
  return {
    ...review,
    decisions: Array.from({ length }, (_, at) => (at === index ? decision : (review.decisions[at] ?? 'open'))),
  };
}

/** Makes way for a mark that is to count, by dismissing or removing those that touch the same words. */
export function clearedFor(edit: Edit, analysis: Analysis, review: Review): Review {
  const inTheWay = marksOf(analysis, review).filter((mark) => mark.status !== 'added' && overlap(mark, edit));
  const cleared = inTheWay.reduce((current, { index }) => withDecision(current, index, 'dismissed'), review);
  return { ...cleared, added: review.added.filter((other) => !overlap(other, edit)) };
}

/** Whether every added finding lies in a sentence, and no two marks that count overlap. */
export function isSound(analysis: Analysis, review: Review): boolean {
  const marks = marksOf(analysis, review).filter(counts);
  const areApart = marks.every((mark, index) => mark.start < mark.end && mark.start >= (marks[index - 1]?.end ?? 0));
  return areApart && marks.filter(({ status }) => status === 'added').length === review.added.length;
}
