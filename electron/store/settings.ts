import type { Database } from 'better-sqlite3';

export interface Pair {
  native: string;
  target: string;
}

interface Settings {
  pair: Pair;
  /** Where a damaged database was moved, until the user has been offered a backup. */
  setAside: string | null;
}

export const settingsIn = (database: Database) => ({
  get<Name extends keyof Settings>(name: Name): Settings[Name] | undefined {
    const value = database.prepare<[string], string>('SELECT value FROM settings WHERE name = ?').pluck().get(name);
    return value === undefined ? undefined : (JSON.parse(value) as Settings[Name]);
  },

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    database.prepare('REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
  },
});
