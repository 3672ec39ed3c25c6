/** Migration N is at index N - 1. Once released, a migration never changes: add another. */
export const MIGRATIONS = [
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

  CREATE TABLE added_languages (code TEXT PRIMARY KEY, name TEXT NOT NULL, statistics TEXT NOT NULL, tag_windows BLOB NOT NULL) STRICT;

  CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    saved_at TEXT NOT NULL,
    deleted_at TEXT,
    native TEXT NOT NULL,
    target TEXT NOT NULL,
    summary TEXT NOT NULL,
    searchable TEXT NOT NULL
  ) STRICT;
  CREATE INDEX deleted_analyses ON analyses (deleted_at) WHERE deleted_at IS NOT NULL;
  -- Apart, so that listing and searching never page through them.
  CREATE TABLE analysis_contents (id INTEGER PRIMARY KEY REFERENCES analyses ON DELETE CASCADE, content TEXT NOT NULL) STRICT;
  `,
];
