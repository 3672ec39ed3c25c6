import type { Database } from 'better-sqlite3';
import type { Schedule } from '../classroom/schedule.ts';

interface Row {
  target: string;
  construction: string;
  dueAt: string;
  card: string | null;
  isMissed: number;
}

/** When each construction is next to be practised. */
export const practiceIn = (database: Database) => ({
  all: () =>
    database
      .prepare<[], Row>('SELECT target, construction, due_at AS dueAt, card, is_missed AS isMissed FROM practice')
      .all()
      .map(({ card, isMissed, ...row }) => ({
        ...row,
        isMissed: isMissed === 1,
        card: card === null ? undefined : (JSON.parse(card) as Schedule['card']),
      })),

  set(target: string, construction: string, { dueAt, card, isMissed }: Schedule): void {
    database
      .prepare('REPLACE INTO practice (target, construction, due_at, card, is_missed) VALUES (?, ?, ?, ?, ?)')
      .run(target, construction, dueAt, card ? JSON.stringify(card) : null, Number(isMissed));
  },
});
