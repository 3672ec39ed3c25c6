import type { Database } from 'better-sqlite3';
import { addClasses } from './migration-4.ts';

export type Migration = string | ((database: Database) => void);

/** Migration N is at index N - 1. Once released, a migration never changes: add another. */
export const MIGRATIONS: Migration[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE pair_models (
    id TEXT PRIMARY KEY,
    native TEXT NOT NULL,
    target TEXT NOT NULL,
    in_use INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL,
    recipe TEXT NOT NULL,
    transfer TEXT NOT NULL,
    tag_ranking TEXT
  ) STRICT;
  CREATE UNIQUE INDEX one_model_in_use ON pair_models (native, target) WHERE in_use;

  CREATE TABLE added_languages (
    code TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    statistics TEXT NOT NULL,
    tag_windows BLOB NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    saved_at TEXT NOT NULL,
    deleted_at TEXT,
    native TEXT NOT NULL,
    target TEXT NOT NULL,
    class TEXT NOT NULL,
    learner TEXT NOT NULL,
    earlier_draft INTEGER REFERENCES entries ON DELETE SET NULL,
    constructions TEXT NOT NULL,
    title TEXT NOT NULL,
    notes TEXT NOT NULL,
    tags TEXT NOT NULL,
    summary TEXT NOT NULL
  ) STRICT;
  CREATE INDEX entries_of_learner ON entries (class, learner);
  CREATE INDEX later_drafts ON entries (earlier_draft) WHERE earlier_draft IS NOT NULL;
  CREATE INDEX deleted_entries ON entries (deleted_at) WHERE deleted_at IS NOT NULL;

  -- Apart, so that listing never pages through them.
  CREATE TABLE contents (
    id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    analysis TEXT NOT NULL,
    review TEXT NOT NULL
  ) STRICT;

  -- Holds words that are already folded and divided.
  CREATE VIRTUAL TABLE search USING fts5 (words, tokenize = ascii);
  INSERT INTO search (search, rank) VALUES ('secure-delete', 1);
  CREATE TRIGGER unindex AFTER DELETE ON entries BEGIN DELETE FROM search WHERE rowid = old.id; END;

  CREATE TABLE practice (
    target TEXT NOT NULL,
    construction TEXT NOT NULL,
    streak INTEGER NOT NULL,
    due_at TEXT NOT NULL,
    PRIMARY KEY (target, construction)
  ) STRICT;
  `,
  `
  CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    native TEXT NOT NULL,
    target TEXT NOT NULL,
    taught_at TEXT NOT NULL,
    lesson TEXT NOT NULL
  ) STRICT;

  CREATE INDEX entries_by_load ON entries (summary ->> 'load', id);
  `,
  addClasses,
  `
  CREATE TABLE class_models (
    native TEXT NOT NULL,
    target TEXT NOT NULL,
    stamp TEXT NOT NULL,
    model TEXT NOT NULL,
    PRIMARY KEY (native, target)
  ) STRICT;
  `,
];
