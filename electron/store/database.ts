import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../engine/refusal.ts';
import { MIGRATIONS } from './migrations.ts';

export const DATABASE_FILE = 'calque.sqlite';

const versionOf = (database: Database) => database.pragma('user_version', { simple: true }) as number;

function migrate(database: Database, migrations: readonly string[]) {
  if (versionOf(database) > migrations.length)
    throw new Refusal(
      'storage',
      `${database.name} was written by a newer version of Calque. It is untouched; update Calque to open it.`,
    );
  database.pragma('journal_mode = WAL');
  // What was acknowledged survives a power cut, and what was deleted is overwritten.
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  database.pragma('foreign_keys = ON');
  // The version is read again under the write lock, since another process may be migrating too.
  const step = database.transaction(() => {
    const version = versionOf(database);
    if (version >= migrations.length) return;
    database.exec(migrations[version]);
    database.pragma(`user_version = ${version + 1}`);
  });
  while (versionOf(database) < migrations.length) step.immediate();
}

export function openDatabase(folder: string, migrations: readonly string[] = MIGRATIONS): Database {
  const file = join(folder, DATABASE_FILE);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    database = new Sqlite(file);
    migrate(database, migrations);
    return database;
  } catch (error) {
    database?.close();
    throw error instanceof Refusal
      ? error
      : new Refusal('storage', `Calque cannot open ${file}: ${(error as Error).message}.`);
  }
}
