import type { Database } from 'better-sqlite3';
import { counts, marksOf, type Review } from '../classroom/marks.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import { wordsIn } from '../engine/text/words.ts';
import type { Pair } from './settings.ts';

/** Two classes may each have an Anna. Both parts are empty for an analysis that belongs to nobody. */
export interface Learner {
  className: string;
  learner: string;
}

export interface Details extends Learner {
  title: string;
  notes: string;
  tags: string[];
}

export const UNLABELLED: Details = { className: '', learner: '', title: '', notes: '', tags: [] };

export interface Summary {
  opening: string;
  /** As they were called when it was saved. */
  names: Pair;
  findings: number;
  unreviewed: number;
  mistakes: number;
  moves: number;
  /** The mean of its sentences' memory loads. */
  load: number;
}

/** A saved analysis or essay, as lists show it. */
export interface Listing extends Pair, Details {
  id: number;
  savedAt: string;
  earlierDraft: number | null;
  summary: Summary;
}

export interface Entry extends Listing {
  analysis: Analysis;
  review: Review;
}

export type NewEntry = Omit<Entry, 'id' | 'savedAt' | 'summary'> & { names: Pair };

export interface Filter extends Partial<Pair>, Partial<Learner> {
  search?: string;
  construction?: string;
  /** Instants in ISO 8601; `before` is left out of the range. */
  since?: string;
  before?: string;
  sort?: keyof typeof ORDERS;
  limit?: number;
}

const OPENING_LENGTH = 200;
/** A deletion can be undone for this long; after that the text is erased. */
const UNDO_TIME = '-1 hour';

const LISTING = `id, native, target, saved_at AS savedAt, class AS className, learner, earlier_draft AS earlierDraft,
  title, notes, tags, summary`;
const JSON_COLUMNS = ['tags', 'summary', 'analysis', 'review'];

const ORDERS = { newest: 'id DESC', load: "summary ->> 'load' DESC, id DESC" };

const CONDITIONS: Record<Exclude<keyof Filter, 'sort' | 'limit'>, string> = {
  native: 'native = :native',
  target: 'target = :target',
  className: 'class = :className',
  learner: 'learner = :learner',
  construction: "instr(constructions, ' ' || :construction || ' ')",
  since: 'saved_at >= :since',
  before: 'saved_at < :before',
  search: 'id IN (SELECT rowid FROM search WHERE search MATCH :search)',
};

/** Every part of the search, as a phrase that may end in the middle of a word. Only letters and digits get in. */
const matchOf = (search: string) =>
  search
    .split(/\s+/)
    .map((part) => `"${wordsIn(part).join(' ')}"*`)
    .filter((phrase) => phrase !== '""*')
    .join(' ') || '""';

export function libraryIn(database: Database) {
  function select<Row>(
    columns: string,
    tables: string,
    { sort = 'newest', limit = -1, ...filter }: Filter & { id?: number },
  ): Row[] {
    const search = filter.search?.trim() ? matchOf(filter.search) : undefined;
    const values: Record<string, unknown> = { ...filter, search, limit };
    const conditions = Object.entries({ ...CONDITIONS, id: 'id = :id' }).flatMap(([name, condition]) =>
      values[name] === undefined ? [] : condition,
    );
    return database
      .prepare<object, Record<string, unknown>>(
        `SELECT ${columns} FROM ${tables} WHERE ${['deleted_at IS NULL', ...conditions].join(' AND ')} ORDER BY ${ORDERS[sort]} LIMIT :limit`,
      )
      .all(values)
      .map((row) => {
        for (const column of JSON_COLUMNS) if (column in row) row[column] = JSON.parse(row[column] as string);
        return row as Row;
      });
  }
  const entries = (filter: Filter & { id?: number }) =>
    select<Entry>(`${LISTING}, analysis, review`, 'entries JOIN contents USING (id)', filter);

  /** Writes an entry with all that is derived from it: its summary, its constructions, its words in the index. */
  const write = database.transaction((entry: NewEntry & Partial<Pick<Entry, 'id' | 'savedAt'>>) => {
    const { analysis, review, names, title, notes, tags, learner, className } = entry;
    const marks = marksOf(analysis, review).filter(counts);
    const mistakes = analysis.sentences.flatMap((sentence) => sentence.mistakes);
    const steps = analysis.sentences.flatMap((sentence) => sentence.steps);
    const named = [...marks, ...mistakes, ...steps];
    const summary: Summary = {
      opening: analysis.text.trim().slice(0, OPENING_LENGTH).toWellFormed(),
      names,
      findings: marks.length,
      unreviewed: marks.filter(({ status }) => status === 'open').length,
      mistakes: mistakes.length,
      moves: steps.length,
      load: analysis.sentences.reduce((sum, { load }) => sum + load, 0) / (analysis.sentences.length || 1),
    };
    const id = database
      .prepare<object, number>(
        `INSERT INTO entries VALUES (:id, :savedAt, NULL, :native, :target, :className, :learner, :earlierDraft, :constructions, :title, :notes, :tags, :summary)
         ON CONFLICT DO UPDATE SET class = :className, learner = :learner, constructions = :constructions, title = :title, notes = :notes, tags = :tags, summary = :summary
         RETURNING id`,
      )
      .pluck()
      .get({
        id: null,
        savedAt: new Date().toISOString(),
        ...entry,
        constructions: ` ${[...new Set([...named.map(({ construction }) => construction), ...marks.flatMap(({ also }) => also)])].join(' ')} `,
        tags: JSON.stringify(tags),
        summary: JSON.stringify(summary),
      }) as number;
    const words = wordsIn(
      [analysis.text, title, notes, ...tags, learner, className, ...new Set(named.map(({ title }) => title))].join(' '),
    );
    database
      .prepare('REPLACE INTO contents VALUES (?, ?, ?)')
      .run(id, JSON.stringify(analysis), JSON.stringify(review));
    database.prepare('REPLACE INTO search (rowid, words) VALUES (?, ?)').run(id, words.join(' '));
    return id;
  });

  return {
    add: (entry: NewEntry) => write.immediate(entry),
    update: (entry: Entry) => void write.immediate({ ...entry, names: entry.summary.names }),

    /** These two give the newest first, unless the filter sorts them otherwise. */
    list: (filter: Filter) => select<Listing>(LISTING, 'entries', filter),
    entries,

    classes: () =>
      database
        .prepare<[], { className: string; target: string }>(
          "SELECT class AS className, target FROM entries WHERE class > '' AND deleted_at IS NULL GROUP BY class, target ORDER BY max(id) DESC",
        )
        .all(),

    /** These two say whether there was such an entry. */
    remove: (id: number) =>
      database.prepare("UPDATE entries SET deleted_at = datetime('now') WHERE id = ?").run(id).changes > 0,
    restore: (id: number) => database.prepare('UPDATE entries SET deleted_at = NULL WHERE id = ?').run(id).changes > 0,

    eraseDeleted(): void {
      database.prepare("DELETE FROM entries WHERE deleted_at < datetime('now', ?)").run(UNDO_TIME);
    },

    /** Tells a learner's entries in an older copy of the database too, where they may bear another name. */
    stampsOf: ({ className, learner }: Learner) =>
      database
        .prepare<string[], string>('SELECT id || saved_at FROM entries WHERE class = ? AND learner = ?')
        .pluck()
        .all(className, learner),

    erase({ className, learner }: Learner, stamps: string[]): void {
      database
        .prepare(
          'DELETE FROM entries WHERE (class = ? AND learner = ?) OR id || saved_at IN (SELECT value FROM json_each(?))',
        )
        .run(className, learner, JSON.stringify(stamps));
      // The log still holds the pages as they were.
      database.pragma('wal_checkpoint(TRUNCATE)');
    },
  };
}
