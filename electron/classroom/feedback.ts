/** What a learner is handed back, whatever it is then written as. */
import { paragraphOf } from '../engine/wording/formats.ts';
import { strings } from '../engine/wording/strings.ts';
import { categoryName, codeOf, constructionTitle, ruleForMistake, ruleOf, type Category } from './categories.ts';
import { corrects, isMistake, stands, type Mark, type Stretch } from './marks.ts';
import { byConstruction, isTeachable } from './report.ts';

/** How much is given away: where the mistakes are, also what kind they are, or also how to mend them. */
export const FEEDBACK_LEVELS = ['underlines', 'codes', 'corrections'] as const;
export type FeedbackLevel = (typeof FEEDBACK_LEVELS)[number];

export interface MarkedEssay {
  learner: string;
  /** The class and the assignment. */
  about: string[];
  language: string;
  text: string;
  marks: Mark[];
  comment: string;
  /** Calque's saved explanations are in the sheet's language, and for this learner's native one. */
  keepsExplanations: boolean;
}

/** Holds only what its level gives away. */
export interface Note extends Stretch {
  /** An underline with nothing to say about it has none. */
  number?: number;
  kind?: Category;
  code: string;
  title: string;
  written: string;
  replacement?: string;
  explanation: string;
  /** An earlier note has explained the same rule, so a list need not again. */
  isRepeat: boolean;
  comment: string;
}

export interface Feedback extends Pick<MarkedEssay, 'learner' | 'about' | 'language' | 'text' | 'comment'> {
  /** What the learner is to do with it. */
  task: string;
  notes: Note[];
  /** The codes that are used, with what they stand for. */
  legend: { code: string; name: string }[];
  workOn: { title: string; count: string; rule: string }[];
}

/** “à le → au”; the only form in which an unreviewed correction is shown. */
export function changeOf({ written, replacement }: { written: string; replacement?: string }): string {
  if (replacement === undefined || replacement === written) return written;
  if (written === '') return strings.sheets.feedback.insert({ words: replacement.trim() });
  return replacement === ''
    ? strings.sheets.feedback.leaveOut({ words: written.trim() })
    : `${written} → ${replacement}`;
}

export function feedbackOn({ marks, keepsExplanations, ...essay }: MarkedEssay, level: FeedbackLevel): Feedback {
  const words = strings.sheets.feedback;
  const { language } = essay;
  const [showsKinds, showsAll] = [level !== 'underlines', level === 'corrections'];
  const explained = (mark: Mark) =>
    (keepsExplanations && mark.construction !== 'taught' && mark.message) ||
    paragraphOf(...[mark.construction, ...mark.also].map((id) => ruleForMistake(id, language)));
  // The rules that this learner broke say more than the most basic ones.
  const brokenBy = (alike: Mark[]) => [...new Set(alike.flatMap(({ rule }) => (keepsExplanations && rule) || []))];

  let numbered = 0;
  const told = new Set<string>();
  const notes = marks.filter(stands).map((mark): Note => {
    const isNamed = showsKinds && isMistake(mark);
    const hasOwnName = mark.construction !== 'taught' && (showsAll || mark.kind === 'own');
    const explanation = showsAll && !mark.comment ? explained(mark) : '';
    // Explanations of one rule of order differ only in the words that they quote.
    const rule = mark.kind === 'order' && mark.also.length === 0 ? (mark.rule ?? mark.construction) : explanation;
    const isRepeat = told.has(rule);
    if (explanation) told.add(rule);
    return {
      start: mark.start,
      end: mark.end,
      number: isNamed || mark.comment || (showsAll && corrects(mark)) ? ++numbered : undefined,
      kind: isNamed || mark.kind === 'comment' ? mark.kind : undefined,
      code: isNamed ? codeOf(mark) : '',
      title: !isNamed ? '' : hasOwnName ? constructionTitle(mark.construction, language) : categoryName(mark.kind),
      written: mark.written,
      replacement: showsAll && corrects(mark) ? mark.replacement : undefined,
      explanation,
      isRepeat,
      comment: mark.comment,
    };
  });

  const mistakes = marks.filter(isMistake);
  const kinds = new Set(showsKinds ? mistakes.map(({ kind }) => kind).filter((kind) => kind !== 'own') : []);
  const workOn = [...byConstruction(mistakes)]
    .filter(([id]) => id !== 'taught')
    .sort(([a, first], [b, second]) => +isTeachable(b) - +isTeachable(a) || second.length - first.length)
    .slice(0, 3)
    .map(([id, alike]) => ({
      title: constructionTitle(id, language),
      count: words.times({ count: alike.length }),
      rule: showsAll
        ? paragraphOf(...brokenBy(alike.filter(({ construction }) => construction === id)).slice(0, 2)) ||
          ruleOf(id, language)
        : '',
    }));
  return {
    ...essay,
    task: mistakes.length > 0 ? words.tasks[level] : words.nothingMarked,
    notes,
    legend: Array.from(kinds, (kind) => ({ code: strings.categories.codes[kind], name: categoryName(kind) })),
    workOn,
  };
}
