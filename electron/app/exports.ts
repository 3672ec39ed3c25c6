import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { changedPart } from '../classroom/exercise-set.ts';
import { changeOf } from '../classroom/feedback.ts';
import { corrects, isMistake, marksOf, withCorrections } from '../classroom/marks.ts';
import type { ClassReport } from '../classroom/report.ts';
import { languageName, paragraphOf } from '../engine/wording/formats.ts';
import type { Entry } from '../store/library.ts';
import type { Store } from '../store/storage.ts';
import { csvOf } from './csv.ts';

export const reportCsv = ({ findings }: ClassReport) =>
  csvOf(
    ['learner', 'native', 'sentence', 'corrected', 'construction', 'title', 'written', 'replacement', 'message'],
    findings.map((finding) => ({ ...finding, message: paragraphOf(finding.message, finding.comment) })),
  );

interface Row {
  kind: 'found' | 'predicted' | 'move';
  construction: string;
  message: string;
  /** For a move, the sentence before it. */
  wrong: string;
  /** Empty unless the whole sentence is known to be right. */
  right?: string;
  written?: string;
  replacement?: string;
  /** For a move, the sentence after it. */
  moved?: string;
  category?: string;
  status?: string;
  mark_comment?: string;
  isForCards: boolean;
}

const textOf = (words: { form: string; gap: string }[]) => words.map(({ form, gap }) => gap + form).join('');

/** Every mark, predicted mistake and move of an entry. */
function rowsOf({ analysis, review, isReviewed, learner }: Entry): Row[] {
  const found = marksOf(analysis, review).map((mark): Row => {
    const { sentence, corrected, construction, message, written, replacement, status } = mark;
    return {
      kind: 'found',
      wrong: sentence,
      right: isReviewed && mark.isAllCorrected ? corrected : undefined,
      written,
      replacement,
      construction,
      message,
      status,
      category: mark.kind,
      mark_comment: mark.comment,
      isForCards: isMistake(mark) && corrects(mark),
    };
  });
  const others = analysis.sentences.flatMap(({ start, end, findings, mistakes, steps }): Row[] => {
    const source = analysis.text.slice(start, end);
    const right = withCorrections(source, start, findings);
    const isRight = isReviewed || (findings.length === 0 && learner === '');
    return [
      ...mistakes.map(({ text, construction, message }) => ({
        kind: 'predicted' as const,
        wrong: text,
        right: isRight ? right : undefined,
        written: changedPart(text, right).words.join(''),
        replacement: changedPart(right, text).words.join(''),
        construction,
        message,
        isForCards: true,
      })),
      ...steps.map(({ construction, message, crossing }) => ({
        kind: 'move' as const,
        wrong: textOf(crossing.before),
        moved: textOf(crossing.after),
        construction,
        message,
        isForCards: true,
      })),
    ];
  });
  return [...found, ...others];
}

const LIBRARY_COLUMNS = [
  ...['saved', 'native', 'target', 'class', 'learner', 'title', 'tags', 'notes', 'kind', 'construction', 'wrong'],
  ...['right', 'message', 'text', 'written', 'replacement', 'moved', 'category', 'status', 'mark_comment'],
  ...['id', 'assignment', 'draft', 'reviewed', 'comment'],
];

/** A row for each mark, predicted mistake and move, or one for an entry that has none. */
const libraryCsv = (entries: Entry[]) =>
  csvOf<string>(
    LIBRARY_COLUMNS,
    entries.flatMap((entry) => {
      const about = {
        ...entry,
        saved: entry.savedAt,
        native: entry.learnerNative,
        class: entry.className,
        tags: entry.tags.join(', '),
        text: entry.analysis.text,
        reviewed: entry.isReviewed ? 'yes' : 'no',
      };
      const rows = rowsOf(entry);
      return rows.length > 0 ? rows.map((row) => ({ ...about, ...row })) : [about];
    }),
  );

/** It names no note type, since “Basic” has another name in every language of Anki's. */
const ANKI_HEADER = ['separator:tab', 'html:false', 'guid column:1', 'deck column:2', 'tags column:5'];

function sidesOf(rows: Row[], language: string): string[] {
  const [{ kind, wrong, right }] = rows;
  const messages = rows.map(({ message }) => message);
  if (kind === 'move') return [`${wrong} → ${language}?`, paragraphOf(rows.at(-1)?.moved, ...messages)];
  const changes = rows.map(({ written = '', replacement }) => changeOf({ written, replacement }));
  return [`✗ ${wrong}`, paragraphOf(right ? `✓ ${right}` : `${changes.join('; ')}.`, ...messages)];
}

/** A card's id comes from its front, so that importing again updates it. Cards name no learner. */
function ankiCards(entries: Entry[]): string {
  const cards = entries.flatMap((entry) =>
    Array.from(
      Map.groupBy(
        rowsOf(entry).filter(({ isForCards }) => isForCards),
        ({ wrong }) => wrong,
      ),
      ([wrong, rows]) => [
        createHash('sha256').update(`${entry.target} ${wrong}`).digest('hex').slice(0, 20),
        `Calque::${languageName(entry.target, 'en')}`,
        ...sidesOf(rows, languageName(entry.target)),
        [...new Set([...rows.map(({ construction }) => construction), ...entry.tags])]
          .map((tag) => tag.replace(/\s+/g, '_'))
          .join(' '),
      ],
    ),
  );
  const unique = new Map(cards.reverse().map((card) => [card[0], card]));
  return ANKI_HEADER.map((line) => `#${line}\n`).join('') + stringify([...unique.values()], { delimiter: '\t' });
}

export const LIBRARY_EXPORTS = {
  csv: libraryCsv,
  json: (entries: Entry[]) => JSON.stringify(entries),
  anki: ankiCards,
};

/** All that is stored, the bin included. Of models and added languages it leaves out the counts. */
export const everythingIn = ({ classes, library, lessons, models, languages, practice }: Store) => ({
  classes: classes.list({ withBinned: true }),
  learners: classes.learners({ withBinned: true }),
  assignments: classes.assignments({ withBinned: true }),
  entries: library
    .entries({ withBinned: true })
    .reverse()
    .map((entry) => ({ text: entry.analysis.text, ...entry, marks: marksOf(entry.analysis, entry.review) })),
  lessons: lessons.all(),
  models: models.all(),
  languages: languages.list(),
  practice: practice.all(),
});
