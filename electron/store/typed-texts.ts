import type { Database } from 'better-sqlite3';
import { settingsIn, type TypedText } from './settings.ts';

export function typedTextsIn(database: Database) {
  const settings = settingsIn(database);
  const list = () => settings.get('typed') ?? [];
  return {
    list,

    /** An empty text is forgotten. */
    keep(typed: TypedText): void {
      const others = list().filter(({ box, about }) => box !== typed.box || about !== typed.about);
      settings.set('typed', typed.text === '' ? others : [...others, typed]);
    },
  };
}
