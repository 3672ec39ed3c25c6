import type { Database } from 'better-sqlite3';
import type { Lesson } from '../engine/check/lessons/lesson.ts';
import type { Pair } from '../engine/languages/pair.ts';

export type StoredLesson = Lesson & { id: number; taughtAt: string };

export const lessonsIn = (database: Database) => ({
  add: (pair: Pair, lesson: Lesson) =>
    Number(
      database
        .prepare('INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?)')
        .run(pair.native, pair.target, new Date().toISOString(), JSON.stringify(lesson)).lastInsertRowid,
    ),

  /** The oldest first. */
  list: ({ native, target }: Pair) =>
    database
      .prepare<string[], { id: number; taughtAt: string; lesson: string }>(
        'SELECT id, taught_at AS taughtAt, lesson FROM lessons WHERE native = ? AND target = ? ORDER BY id',
      )
      .all(native, target)
      .map(({ lesson, ...row }): StoredLesson => ({ ...row, ...(JSON.parse(lesson) as Lesson) })),

  /** Of every pair. */
  all: () =>
    database
      .prepare<[], Pair & { id: number; taughtAt: string; lesson: string }>(
        'SELECT id, native, target, taught_at AS taughtAt, lesson FROM lessons ORDER BY id',
      )
      .all()
      .map(({ lesson, ...row }) => ({ ...row, ...(JSON.parse(lesson) as Lesson) })),

  /** Says whether there was such a lesson. */
  remove: (id: number) => database.prepare('DELETE FROM lessons WHERE id = ?').run(id).changes > 0,
});
