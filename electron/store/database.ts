import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';

/** "Calq", which tells Calque's databases from other SQLite files. */
const APPLICATION_ID = 0x43616c71;

const pragma = (database: Database, name: string) => database.pragma(name, { simple: true });
const versionOf = (database: Database) => pragma(database, 'user_version') as number;

export const isDamage = (error: unknown) =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);

export interface Opening {
  migrations?: readonly Migration[];
  /** Called when a database that holds something is about to be migrated. */
  beforeMigrating?: (database: Database) => void;
}

/** For this one statement SQLite does not wait for another process's lock, so we do. */
function useWriteAheadLog(database: Database, triesLeft = 200): void {
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    if (triesLeft === 0 || (error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * Math.random());
    useWriteAheadLog(database, triesLeft - 1);
  }
}

function prepare(database: Database, { migrations = MIGRATIONS, beforeMigrating }: Opening) {
  const found = versionOf(database);
  const isEmpty = pragma(database, 'schema_version') === 0;
  if (!isEmpty && pragma(database, 'application_id') !== APPLICATION_ID)
    throw new Refusal('storage', strings.refusals.storage.foreign);
  if (found > migrations.length) throw new Refusal('storage', strings.refusals.storage.newer);
  useWriteAheadLog(database);
  // What was acknowledged survives a power cut, and what was deleted is overwritten.
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  database.pragma('foreign_keys = ON');
  if (found > 0 && found < migrations.length) beforeMigrating?.(database);

  // The version is read again under the write lock, since another process may be migrating too.
  const step = database.transaction(() => {
    const version = versionOf(database);
    if (version >= migrations.length) return;
    const migration = migrations[version];
    if (typeof migration === 'string') database.exec(migration);
    else migration(database);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${version + 1}`);
  });
  while (versionOf(database) < migrations.length) step.immediate();
}

/** Opens or creates a database, and brings it up to date. */
export function openDatabase(file: string, opening: Opening = {}): Database {
  const database = new Sqlite(file);
  try {
    prepare(database, opening);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens a database for one piece of work. */
export async function withDatabase<Value>(
  file: string,
  work: (database: Database) => Value | Promise<Value>,
): Promise<Value> {
  const database = openDatabase(file);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}
