import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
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

  return {
    list,
    fileOf,
    make(database: Database, reason: Backup['reason']): void {
      mkdirSync(folder, { recursive: true });
      // Under one name until it is whole, so that an interrupted backup is never offered, nor left behind.
      const part = join(folder, 'unfinished');
      rmSync(part, { force: true });
      database.prepare('VACUUM INTO ?').run(part);
      renameSync(part, fileOf({ name: `${fileTime()}-${reason}.sqlite` }));
      for (const old of list()
        .filter((backup) => backup.reason === reason)
        .slice(KEPT_OF_EACH_REASON))
        rmSync(fileOf(old));
    },
  };
}
