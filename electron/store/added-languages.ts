import type { Database } from 'better-sqlite3';
import type { Corpus } from '../engine/contrast/corpus.ts';
import type { Statistics } from '../engine/mistakes/order/transfer.ts';

/** Native languages that the user has added from a treebank. */
export const addedLanguagesIn = (database: Database) => ({
  list: () => database.prepare<[], { code: string; name: string }>('SELECT code, name FROM added_languages').all(),

  corpus(code: string): Corpus | undefined {
    const row = database
      .prepare<[string], { statistics: string; tagWindows: Buffer }>(
        'SELECT statistics, tag_windows AS tagWindows FROM added_languages WHERE code = ?',
      )
      .get(code);
    return row && { statistics: JSON.parse(row.statistics) as Statistics, tagWindows: Uint8Array.from(row.tagWindows) };
  },

  add(code: string, name: string, { statistics, tagWindows }: Corpus): void {
    database
      .prepare('INSERT INTO added_languages VALUES (?, ?, ?, ?)')
      .run(code, name, JSON.stringify(statistics), tagWindows);
  },

  /** Its pair models go with it. Saved analyses stay. */
  remove: database.transaction((code: string) => {
    database.prepare('DELETE FROM added_languages WHERE code = ?').run(code);
    for (const table of ['pair_models', 'class_models'])
      database.prepare(`DELETE FROM ${table} WHERE ? IN (native, target)`).run(code);
  }),
});
