import type { Database } from 'better-sqlite3';

export interface Pair {
  native: string;
  target: string;
}

export const settingsIn = (database: Database) => ({
  pair(): Pair | undefined {
    const value = database.prepare<[], string>("SELECT value FROM settings WHERE name = 'pair'").pluck().get();
    return value === undefined ? undefined : (JSON.parse(value) as Pair);
  },

  setPair({ native, target }: Pair): void {
    database.prepare("REPLACE INTO settings VALUES ('pair', ?)").run(JSON.stringify({ native, target }));
  },
});
