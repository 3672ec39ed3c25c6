import type { Database } from 'better-sqlite3';
import { withMembers } from '../classroom/categories.ts';
import { isMistake, marksOf, type Review } from '../classroom/marks.ts';
import { plainWords } from '../classroom/names.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import { cardsOf } from '../engine/predict/likelihood.ts';
import { locale } from '../engine/wording/locale.ts';
import type { Pair } from '../engine/languages/pair.ts';

/** What the user says about an entry. */
export interface Details {
  title: string;
  /** For the teacher alone. */
  notes: string;
  tags: string[];
  /** For the learner. */
  comment: string;
  /** Somebody who knows has read it: with its corrections, it is right. */
  isReviewed: boolean;
  /** Whose a saved analysis is. An essay has a learner instead. */
  label: string;
}

/** Where an essay belongs. A learner's texts in one series of an assignment are drafts, in the order of `position`. */
export interface Filing {
  learnerId: number | null;
  assignmentId: number | null;
  series: number;
  position: number;
}

export interface Summary {
  opening: string;
  /** As they were called when it was saved. */
  names: Pair;
  findings: number;
  mistakes: number;
  moves: number;
  /** The mean of its sentences' memory loads. */
  load: number;
}

/** A saved analysis or essay, as lists show it. Its `native` is the one that it was checked for. */
export interface Listing extends Pair, Details, Filing {
  id: number;
  savedAt: string;
  /** The name of the file that it came from. */
  file: string;
  /** Of its explanations. */
  locale: string;
  summary: Summary;
  classId: number | null;
  className: string;
  assignment: string;
  learner: string;
  learnerNative: string;
  /** Counted from 1, among those that are not in the bin. */
  draft: number;
  earlierDraft: number | null;
  isSuperseded: boolean;
  isBinned: boolean;
}

export interface Entry extends Listing {
  analysis: Analysis;
  review: Review;
}

export type NewEntry = Pair &
  Pick<Entry, 'analysis' | 'review'> &
  Partial<Details & Filing> & { names: Pair; file?: string };

export interface Filter extends Partial<Pair> {
  id?: number;
  classId?: number;
  assignmentId?: number;
  learnerId?: number;
  search?: string;
  /** Or a kind, for all of its constructions. */
  construction?: string;
  /** Instants in ISO 8601; `before` is left out of the range. */
  since?: string;
  before?: string;
  /** Only essays that a teacher has worked on. */
  isMarked?: true;
  withBinned?: boolean;
  sort?: keyof typeof ORDERS;
  limit?: number;
}

const OPENING_LENGTH = 200;
const BLANK = { title: '', notes: '', tags: [], comment: '', isReviewed: false, label: '', file: '' };
const UNFILED: Filing = { learnerId: null, assignmentId: null, series: 0, position: 0 };

const TABLES = `entries AS e LEFT JOIN learners AS l ON l.id = learner_id
  LEFT JOIN assignments AS a ON a.id = assignment_id LEFT JOIN classes AS c ON c.id = l.class_id`;
const BINNED = 'coalesce(e.deleted_at, l.deleted_at, a.deleted_at, c.deleted_at) NOT NULL';
const DRAFTS = `FROM entries AS d WHERE d.learner_id = e.learner_id AND d.assignment_id = e.assignment_id
  AND d.series = e.series AND d.deleted_at IS NULL`;
const LISTING = `e.id, e.native, e.target, saved_at AS savedAt, e.title, notes, tags, comment, is_reviewed AS isReviewed,
  label, file, locale, summary, learner_id AS learnerId, assignment_id AS assignmentId, series, position,
  c.id AS classId, coalesce(c.name, '') AS className, coalesce(a.title, '') AS assignment,
  coalesce(l.name, label) AS learner, coalesce(l.native, e.native) AS learnerNative, ${BINNED} AS isBinned,
  (SELECT count(*) + 1 ${DRAFTS} AND d.position < e.position) AS draft,
  (SELECT d.id ${DRAFTS} AND d.position < e.position ORDER BY d.position DESC) AS earlierDraft,
  EXISTS (SELECT 1 ${DRAFTS} AND d.position > e.position) AS isSuperseded`;
const JSON_COLUMNS = ['tags', 'summary', 'analysis', 'review'];
const FLAG_COLUMNS = ['isReviewed', 'isSuperseded', 'isBinned'];

const ORDERS = { newest: 'e.id DESC', load: "summary ->> 'load' DESC, e.id DESC", drafts: 'position, e.id' };

const CONDITIONS: Record<Exclude<keyof Filter, 'sort' | 'limit' | 'withBinned'>, string> = {
  id: 'e.id = :id',
  native: 'coalesce(l.native, e.native) = :native',
  target: 'e.target = :target',
  classId: 'learner_id IN (SELECT id FROM learners WHERE class_id = :classId)',
  assignmentId: 'assignment_id = :assignmentId',
  learnerId: 'learner_id = :learnerId',
  construction: "EXISTS (SELECT 1 FROM json_each(:construction) WHERE instr(constructions, ' ' || value || ' '))",
  isMarked: `learner_id NOT NULL AND (is_reviewed OR EXISTS
    (SELECT 1 FROM contents AS own WHERE own.id = e.id AND own.review ->> 'isUntouched' IS NULL))`,
  since: 'saved_at >= :since',
  before: 'saved_at < :before',
  search: 'e.id IN (SELECT rowid FROM search WHERE search MATCH :search)',
};

/** Every part of the search, as a phrase that may end in the middle of a word. Only letters and digits get in. */
const matchOf = (search: string) =>
  search
    .split(/\s+/)
    .map((part) => `"${plainWords(part).join(' ')}"*`)
    .filter((phrase) => phrase !== '""*')
    .join(' ') || '""';

export function libraryIn(database: Database) {
  function select<Row>(columns: string, tables: string, { sort = 'newest', limit = -1, ...filter }: Filter): Row[] {
    const search = filter.search?.trim() ? matchOf(filter.search) : undefined;
    const construction = filter.construction && JSON.stringify(withMembers(filter.construction));
    const values: Record<string, unknown> = { ...filter, search, construction, limit };
    const conditions = Object.entries(CONDITIONS).flatMap(([name, condition]) =>
      values[name] === undefined ? [] : condition,
    );
    const where = [filter.withBinned ? 'TRUE' : `NOT (${BINNED})`, ...conditions].join(' AND ');
    return database
      .prepare<object, Record<string, unknown>>(
        `SELECT ${columns} FROM ${tables} WHERE ${where} ORDER BY ${ORDERS[sort]} LIMIT :limit`,
      )
      .all(values)
      .map((row) => {
        for (const column of JSON_COLUMNS) if (column in row) row[column] = JSON.parse(row[column] as string);
        for (const column of FLAG_COLUMNS) row[column] = row[column] === 1;
        return row as Row;
      });
  }
  const list = (filter: Filter) => select<Listing>(LISTING, TABLES, filter);
  const entries = (filter: Filter) =>
    select<Entry>(`${LISTING}, analysis, review`, `${TABLES} JOIN contents ON contents.id = e.id`, filter);

  /** Writes all that can change in an entry, and what is derived from it: its summary, constructions and indexed words. */
  const update = database.transaction((entry: Omit<Entry, 'summary'> & { summary: Pick<Summary, 'names'> }) => {
    const { id, analysis, review, title, notes, tags, comment } = entry;
    const marks = marksOf(analysis, review);
    const found = marks.filter(isMistake);
    const mistakes = analysis.sentences.flatMap((sentence) => cardsOf(sentence.mistakes));
    const steps = analysis.sentences.flatMap((sentence) => sentence.steps);
    const named = [...found, ...mistakes, ...steps];
    const summary: Summary = {
      opening: analysis.text.trim().slice(0, OPENING_LENGTH).toWellFormed(),
      names: entry.summary.names,
      findings: found.length,
      mistakes: mistakes.length,
      moves: steps.length,
      load: analysis.sentences.reduce((sum, { load }) => sum + load, 0) / (analysis.sentences.length || 1),
    };
    const constructions = [...named.map(({ construction }) => construction), ...found.flatMap(({ also }) => also)];
    database
      .prepare(
        `UPDATE entries SET learner_id = :learnerId, assignment_id = :assignmentId, series = :series, position = :position,
           label = :label, title = :title, notes = :notes, tags = :tags, comment = :comment, is_reviewed = :isReviewed,
           constructions = :constructions, summary = :summary
         WHERE id = :id`,
      )
      .run({
        ...entry,
        isReviewed: Number(entry.isReviewed),
        constructions: ` ${[...new Set(constructions)].join(' ')} `,
        tags: JSON.stringify(tags),
        summary: JSON.stringify(summary),
      });
    database.prepare('UPDATE contents SET review = ? WHERE id = ?').run(JSON.stringify(review), id);
    const [{ learner, className, assignment }] = list({ id, withBinned: true });
    const said = [title, notes, comment, ...tags, ...marks.map((mark) => mark.comment)];
    const words = [analysis.text, ...said, learner, className, assignment, ...new Set(named.map(({ title }) => title))];
    database.prepare('REPLACE INTO search (rowid, words) VALUES (?, ?)').run(id, plainWords(words.join(' ')).join(' '));
  });

  const add = database.transaction(({ names, ...given }: NewEntry) => {
    const entry = { ...BLANK, ...UNFILED, ...given };
    const id = Number(
      database
        .prepare(
          `INSERT INTO entries (saved_at, native, target, file, locale, label, constructions, title, notes, tags, summary)
           VALUES (?, ?, ?, ?, ?, '', '', '', '', '[]', '{}')`,
        )
        .run(new Date().toISOString(), entry.native, entry.target, entry.file, locale()).lastInsertRowid,
    );
    database.prepare("INSERT INTO contents VALUES (?, ?, '{}')").run(id, JSON.stringify(entry.analysis));
    update({ ...list({ id })[0], ...entry, id, summary: { names } });
    return id;
  });

  return {
    add: (entry: NewEntry) => add.immediate(entry),
    update: (entry: Entry) => update.immediate(entry),

    /** These two give the newest first, unless the filter sorts them otherwise. */
    list,
    entries,

    /** Differs whenever those entries, or their marks, do. Far quicker than reading them. */
    stampOf: (filter: Filter) =>
      JSON.stringify(
        select(
          `${LISTING}, review AS marks, octet_length(analysis)`,
          `${TABLES} JOIN contents ON contents.id = e.id`,
          filter,
        ),
      ),

    /** After a change to a name that entries are found by. */
    reindex(filter: Filter): void {
      for (const entry of entries({ ...filter, withBinned: true })) update(entry);
    },

    /** One that is later than any draft's. */
    nextPosition: () =>
      database.prepare<[], number>('SELECT coalesce(max(position), 0) + 1 FROM entries').pluck().get() as number,
  };
}
