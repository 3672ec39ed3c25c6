import type { Database } from 'better-sqlite3';
import type { Pair } from '../engine/languages/pair.ts';
import type { Locale } from '../engine/wording/locale.ts';

/** `displaced` was in the sentence box until a saved text was opened there. The last two are half-written lessons. */
export const BOXES = ['sentence', 'translation', 'displaced', 'correction', 'split'] as const;
export type Box = (typeof BOXES)[number];

/** Text that the user has typed and not saved. */
export interface TypedText {
  box: Box;
  /** Tells apart the texts of one kind of box: for a lesson, its sentence. */
  about: string;
  text: string;
}

export interface Translator {
  name: string;
  /** Left out for a downloaded model, which is in the data folder. */
  folder?: string;
}

interface Settings {
  pair: Pair;
  locale: Locale;
  /** Corrections are shown only on request. */
  triesFirst: boolean;
  typed: TypedText[];
  /** By pair. */
  translators: Partial<Record<string, Translator>>;
  /** The pairs whose model is not to learn from the class. */
  builtInPairs: Pair[];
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
