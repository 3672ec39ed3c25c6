import type { Database } from 'better-sqlite3';
import type { Analysis } from '../engine/predict/analysis.ts';
import { folded } from '../engine/text/letters.ts';
import type { Pair } from './settings.ts';

export interface Summary {
  opening: string;
  /** As they were called when it was saved. */
  names: Pair;
  findings: number;
  mistakes: number;
  moves: number;
}

export interface LibraryEntry extends Pair {
  id: number;
  savedAt: string;
  summary: Summary;
}

export interface LibraryQuery {
  search: string;
  pair?: Pair;
  limit: number;
}

const OPENING_LENGTH = 200;
/** A deletion can be undone for this long; after that the text is erased. */
const UNDO_TIME = '-1 hour';

type Row = Omit<LibraryEntry, 'summary'> & { summary: string };
const ENTRY = 'id, native, target, saved_at AS savedAt, summary';
const entryOf = ({ id, native, target, savedAt, summary }: Row): LibraryEntry => ({
  id,
  native,
  target,
  savedAt,
  summary: JSON.parse(summary) as Summary,
});

export function libraryIn(database: Database) {
  const save = database.transaction((pair: Pair, names: Pair, analysis: Analysis) => {
    const [findings, mistakes, steps] = (['findings', 'mistakes', 'steps'] as const).map((part) =>
      analysis.sentences.flatMap<{ title: string }>((sentence) => sentence[part]),
    );
    const opening = analysis.text.trim().slice(0, OPENING_LENGTH).toWellFormed();
    const summary: Summary = {
      opening,
      names,
      findings: findings.length,
      mistakes: mistakes.length,
      moves: steps.length,
    };
    const searchable = folded(
      [analysis.text, ...new Set([...findings, ...mistakes, ...steps].map(({ title }) => title))].join('\n'),
    );
    const { lastInsertRowid: id } = database
      .prepare('INSERT INTO analyses (saved_at, native, target, summary, searchable) VALUES (?, ?, ?, ?, ?)')
      .run(new Date().toISOString(), pair.native, pair.target, JSON.stringify(summary), searchable);
    database.prepare('INSERT INTO analysis_contents VALUES (?, ?)').run(id, JSON.stringify(analysis));
    return Number(id);
  });

  return {
    save: (pair: Pair, names: Pair, analysis: Analysis) => save.immediate(pair, names, analysis),

    /** The newest entries that hold every word of the search, whatever its capitals and accents. */
    list({ search, pair, limit }: LibraryQuery): LibraryEntry[] {
      const terms = folded(search).split(/\s+/).filter(Boolean);
      const conditions = [
        'deleted_at IS NULL',
        ...terms.map(() => 'instr(searchable, ?)'),
        ...(pair ? ['native = ?', 'target = ?'] : []),
      ];
      return database
        .prepare<unknown[], Row>(
          `SELECT ${ENTRY} FROM analyses WHERE ${conditions.join(' AND ')} ORDER BY id DESC LIMIT ?`,
        )
        .all(...terms, ...(pair ? [pair.native, pair.target] : []), limit)
        .map(entryOf);
    },

    open(id: number): (LibraryEntry & { analysis: Analysis }) | undefined {
      const row = database
        .prepare<[number], Row & { content: string }>(
          `SELECT ${ENTRY}, content FROM analyses JOIN analysis_contents USING (id) WHERE id = ? AND deleted_at IS NULL`,
        )
        .get(id);
      return row && { ...entryOf(row), analysis: JSON.parse(row.content) as Analysis };
    },

    /** These two say whether there was such an entry. */
    remove: (id: number) =>
      database.prepare("UPDATE analyses SET deleted_at = datetime('now') WHERE id = ?").run(id).changes > 0,
    restore: (id: number) => database.prepare('UPDATE analyses SET deleted_at = NULL WHERE id = ?').run(id).changes > 0,

    eraseDeleted(): void {
      database.prepare("DELETE FROM analyses WHERE deleted_at < datetime('now', ?)").run(UNDO_TIME);
    },
  };
}
