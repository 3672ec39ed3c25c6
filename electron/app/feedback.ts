/** Handing essays back: a sheet for each, as a page or a Word file. */
import { feedbackOn, type FeedbackLevel, type MarkedEssay } from '../classroom/feedback.ts';
import { marksOf } from '../classroom/marks.ts';
import { fileStem, numberedApart } from '../classroom/names.ts';
import { feedbackSheet } from '../documents/sheets/feedback.ts';
import { pageOf } from '../documents/sheets/sheet.ts';
import { locale, setLocale, type Locale } from '../engine/wording/locale.ts';
import type { Entry } from '../store/library.ts';

export const FEEDBACK_FORMATS = ['docx', 'html'] as const;

export interface FeedbackStyle {
  level: FeedbackLevel;
  locale: Locale;
}

/** The locale belongs to the whole process, so `word` must have done all its wording by the time that it returns. */
function inLocale<Value>(chosen: Locale, word: () => Value): Value {
  const usual = locale();
  setLocale(chosen);
  try {
    return word();
  } finally {
    setLocale(usual);
  }
}

export const markedEssayOf = (entry: Entry, sheetLocale: Locale): MarkedEssay => ({
  learner: entry.learner,
  about: [entry.className, entry.assignment, entry.title].filter(Boolean),
  language: entry.analysis.language,
  text: entry.analysis.text,
  marks: marksOf(entry.analysis, entry.review),
  comment: entry.comment,
  keepsExplanations: entry.locale === sheetLocale && entry.native === entry.learnerNative,
});

/** All of them as one document, in which each begins a page. */
export const feedbackPages = (essays: MarkedEssay[], { level, locale }: FeedbackStyle) =>
  inLocale(locale, () => {
    const { title, body } = feedbackSheet(essays.map((essay) => feedbackOn(essay, level)));
    return { title, markup: body.markup };
  });

/** A file for each essay, named after its learner. */
export async function feedbackFiles(
  essays: MarkedEssay[],
  { level, locale }: FeedbackStyle,
  format: (typeof FEEDBACK_FORMATS)[number],
): Promise<{ name: string; bytes: Buffer }[]> {
  const word = format === 'docx' && (await import('../documents/sheets/feedback-docx.ts'));
  const stems = numberedApart(essays.map(({ learner }) => fileStem(learner)));
  const contents = inLocale(locale, () =>
    essays
      .map((essay) => feedbackOn(essay, level))
      .map((feedback) =>
        word ? word.feedbackDocx(feedback) : Promise.resolve(Buffer.from(pageOf(feedbackSheet([feedback])))),
      ),
  );
  return (await Promise.all(contents)).map((bytes, index) => ({ name: `${stems[index]}.${format}`, bytes }));
}
