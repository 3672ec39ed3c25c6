import type { Database } from 'better-sqlite3';

/** When each construction is next due: at once after a miss, then after 1, 2, 4… days of right answers. */
export const practiceIn = (database: Database) => ({
  record(target: string, construction: string, wasRight: boolean): void {
    database
      .prepare(
        `INSERT INTO practice VALUES (:target, :construction, :right, datetime('now', :right || ' days'))
         ON CONFLICT DO UPDATE SET
           streak = :right * (streak + 1),
           due_at = datetime('now', (:right << min(streak, 6)) || ' days')`,
      )
      .run({ target, construction, right: BigInt(wasRight) });
  },

  /** Days until each construction is due; below 0 once it is. */
  daysUntilDue: (target: string) =>
    new Map(
      database
        .prepare<[string], [string, number]>(
          "SELECT construction, julianday(due_at) - julianday('now', '+1 second') FROM practice WHERE target = ?",
        )
        .raw()
        .all(target),
    ),
});
