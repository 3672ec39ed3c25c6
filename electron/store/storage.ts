import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import envPaths from 'env-paths';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { causeOf } from '../foreign-errors.ts';
import { addedLanguagesIn } from './added-languages.ts';
import { backupsIn, fileTime } from './backups.ts';
import { binIn } from './bin.ts';
import { classModelsIn } from './class-models.ts';
import { classesIn } from './classes.ts';
import { isDamage, openDatabase, withDatabase, type Opening } from './database.ts';
import { lessonsIn } from './lessons.ts';
import { libraryIn } from './library.ts';
import { pairModelsIn } from './pair-models.ts';
import { practiceIn } from './practice.ts';
import { settingsIn } from './settings.ts';
import { typedTextsIn } from './typed-texts.ts';

export const DATABASE_FILE = 'calque.sqlite';
const LARGEST_BACKUP = 2e9;
const RESTORING = 'restoring.sqlite';
const DAY_MS = 24 * 3600 * 1000;

/** The window and the command line share one folder. */
export const defaultDataFolder = () =>
  process.env.CALQUE_DATA_DIR || join(envPaths('calque', { suffix: '' }).data, 'library');

const storeIn = (database: Database) => ({
  database,
  settings: settingsIn(database),
  typed: typedTextsIn(database),
  models: pairModelsIn(database),
  classModels: classModelsIn(database),
  languages: addedLanguagesIn(database),
  library: libraryIn(database),
  classes: classesIn(database),
  bin: binIn(database),
  lessons: lessonsIn(database),
  practice: practiceIn(database),
  /** All of `work` is stored, or none. */
  atOnce: <Value>(work: () => Value) => database.transaction(work).immediate(),
});

export type Store = ReturnType<typeof storeIn>;

/** The data folder: its database, opened when first needed, and the backups of it. */
export class Storage {
  readonly backups: ReturnType<typeof backupsIn>;
  readonly folder: string;
  readonly #file: string;
  readonly #migrations: Opening['migrations'];
  #store: Store | undefined;

  constructor(folder: string, migrations?: Opening['migrations']) {
    this.folder = folder;
    this.#file = join(folder, DATABASE_FILE);
    this.#migrations = migrations;
    this.backups = backupsIn(folder);
  }

  get store(): Store {
    if (this.#store) return this.#store;
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const beforeMigrating = (database: Database) => this.backups.make(database, 'migration');
    this.#store = storeIn(openDatabase(this.#file, { migrations: this.#migrations, beforeMigrating }));
    this.#store.bin.eraseOld();
    // A recent one may be another process's.
    const leftAt = statSync(join(this.folder, RESTORING), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - leftAt > 60_000) this.#remove(RESTORING);
    return this.#store;
  }

  close(): void {
    this.#store?.database.close();
    this.#store = undefined;
  }

  /** Says a failure of the disk or the database in the user's terms. A damaged database is set aside, never overwritten. */
  explain(error: unknown): unknown {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!isDamage(error))
      return /^(SQLITE_(FULL|READONLY|CANTOPEN|IOERR|BUSY)|E(NOSPC|ACCES|ROFS|PERM|EXIST|NOTDIR))/.test(code)
        ? new Refusal('storage', strings.refusals.storage.cannotWrite({ folder: this.folder, cause: causeOf(error) }))
        : error;
    this.close();
    const aside = join(this.folder, `damaged-${fileTime()}.sqlite`);
    for (const suffix of ['', '-wal', '-shm'])
      if (existsSync(this.#file + suffix)) renameSync(this.#file + suffix, aside + suffix);
    this.store.settings.set('setAside', aside);
    return new Refusal('storage', strings.refusals.storage.damaged({ file: aside }));
  }

  /** Not of an empty library, nor while a damaged one waits to be restored: that would push out the backups that matter. */
  backUpDaily(): void {
    const { database, library, settings } = this.store;
    const last = this.backups.list().find(({ reason }) => reason === 'daily');
    const isDue = !last || Date.now() - Date.parse(last.madeAt) > DAY_MS;
    if (isDue && !settings.get('setAside') && library.list({ limit: 1 }).length > 0)
      this.backups.make(database, 'daily');
  }

  /** Everything, as one file: the database, gzipped. */
  backup(): Buffer {
    this.store.database.exec('VACUUM');
    return gzipSync(this.store.database.serialize());
  }

  /** Replaces everything with a backup, gzipped or not, or an automatic one by its name. What was there is backed up first. */
  async restore(source: Uint8Array | string): Promise<void> {
    const { database } = this.store;
    const candidate = join(this.folder, RESTORING);
    const automatic = this.backups.list().find(({ name }) => name === source);
    const unusable = new Refusal('input', strings.refusals.storage.notABackup);
    try {
      const given = automatic ? readFileSync(this.backups.fileOf(automatic)) : Buffer.from(source);
      const isDatabase = given.toString('latin1', 0, 6) === 'SQLite';
      const bytes = isDatabase ? given : gunzipSync(given, { maxOutputLength: LARGEST_BACKUP });
      if (bytes.length === 0) throw unusable;
      this.#remove(RESTORING);
      writeFileSync(candidate, bytes);
      await withDatabase(candidate, async (restored) => {
        if (restored.pragma('integrity_check', { simple: true }) !== 'ok') throw unusable;
        this.backups.make(database, 'restore');
        // SQLite's own copying is one transaction, and is safe while another process has the database open.
        await restored.backup(this.#file);
      });
    } catch (error) {
      throw isDamage(error) || /^(Z_|ERR_BUFFER)/.test((error as NodeJS.ErrnoException).code ?? '') ? unusable : error;
    } finally {
      this.#remove(RESTORING);
    }
  }

  /** The databases that were set aside. Nothing can be erased from within them. */
  damagedFiles(): string[] {
    return readdirSync(this.folder).filter((name) => /^damaged-.*\.sqlite$/.test(name));
  }

  removeDamaged(): void {
    for (const name of this.damagedFiles()) this.#remove(name);
    this.store.settings.set('setAside', null);
  }

  /** Erases from the automatic backups, then from the database. A copy that cannot be edited is removed. */
  async eraseEverywhere(erase: (store: Store) => void): Promise<void> {
    const eraseIn = (store: Store) => {
      store.atOnce(() => erase(store));
      // The log still holds the pages as they were.
      store.database.pragma('wal_checkpoint(TRUNCATE)');
    };
    this.#remove(RESTORING);
    this.backups.removeAbandoned(0);
    for (const file of this.backups.list().map(this.backups.fileOf))
      await withDatabase(file, (backup) => eraseIn(storeIn(backup))).catch((error: unknown) => {
        if (!isDamage(error)) throw error;
        rmSync(file);
      });
    eraseIn(this.store);
  }

  #remove(name: string) {
    for (const suffix of ['', '-wal', '-shm', '-journal']) rmSync(join(this.folder, name + suffix), { force: true });
  }
}
