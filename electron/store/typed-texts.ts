import type { Database } from 'better-sqlite3';
import { settingsIn } from './settings.ts';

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
