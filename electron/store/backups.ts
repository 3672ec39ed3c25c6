import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';

export interface Backup {
  name: string;
  madeAt: string;
  reason: 'daily' | 'migration' | 'restore';
}

const KEPT_OF_EACH_REASON = 5;

/** The time now, fit for a file name. */
export const fileTime = () => new Date().toISOString().replaceAll(':', '_');

/** The automatic backups, in a folder beside the database. */
export function backupsIn(dataFolder: string) {
  const folder = join(dataFolder, 'backups');
  const fileOf = ({ name }: Pick<Backup, 'name'>) => join(folder, name);

  /** The newest first. */
  const list = () =>
    (existsSync(folder) ? readdirSync(folder).sort().reverse() : []).flatMap((name): Backup[] => {
      const [, time, reason] = /^(\S+Z)-(daily|migration|restore)\.sqlite$/.exec(name) ?? [];
      return time ? [{ name, madeAt: time.replaceAll('_', ':'), reason: reason as Backup['reason'] }] : [];
    });

  /** A recent one may be another process's, still being written. */
  function removeAbandoned(olderThanMs = 60_000) {
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const writtenAt = statSync(fileOf({ name }), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (name.startsWith('unfinished') && Date.now() - writtenAt >= olderThanMs)
        rmSync(fileOf({ name }), { force: true });
    }
  }

  return {
    list,
    removeAbandoned,
    fileOf,
    make(database: Database, reason: Backup['reason']): void {
      mkdirSync(folder, { recursive: true });
      removeAbandoned();
      // Under another name until it is whole, so that an interrupted backup is never offered.
      const part = join(folder, `unfinished-${randomUUID()}`);
      database.prepare('VACUUM INTO ?').run(part);
      renameSync(part, fileOf({ name: `${fileTime()}-${reason}.sqlite` }));
      for (const old of list()
        .filter((backup) => backup.reason === reason)
        .slice(KEPT_OF_EACH_REASON))
        rmSync(fileOf(old), { force: true });
    },
  };
}
