import type { Database } from 'better-sqlite3';
import { DAYS_IN_BIN, type Binned, type Deletable } from '../classroom/deletable.ts';

const TABLES = { entry: 'entries', learner: 'learners', assignment: 'assignments', class: 'classes' };

const CONTENTS = `
  SELECT 'entry' AS kind, e.id, e.deleted_at, coalesce(l.name, label) AS name, coalesce(c.name, '') AS className,
    iif(e.title > '', e.title, summary ->> 'opening') AS opening, 1 AS texts
  FROM entries AS e LEFT JOIN learners AS l ON l.id = learner_id LEFT JOIN classes AS c ON c.id = l.class_id
  WHERE e.deleted_at NOT NULL
  UNION ALL
  SELECT 'learner', l.id, l.deleted_at, l.name, c.name, '', (SELECT count(*) FROM entries WHERE learner_id = l.id)
  FROM learners AS l JOIN classes AS c ON c.id = class_id WHERE l.deleted_at NOT NULL
  UNION ALL
  SELECT 'assignment', a.id, a.deleted_at, title, c.name, '', (SELECT count(*) FROM entries WHERE assignment_id = a.id)
  FROM assignments AS a JOIN classes AS c ON c.id = class_id WHERE a.deleted_at NOT NULL
  UNION ALL
  SELECT 'class', c.id, deleted_at, name, '', '',
    (SELECT count(*) FROM entries WHERE learner_id IN (SELECT id FROM learners WHERE class_id = c.id))
  FROM classes AS c WHERE deleted_at NOT NULL`;

/** What has been deleted. A class, a learner or an assignment takes its essays with it, and brings them back. */
export function binIn(database: Database) {
  /** Says whether there was such a thing. */
  const mark = ({ kind, id }: Deletable, time: string) =>
    database.prepare(`UPDATE ${TABLES[kind]} SET deleted_at = ${time} WHERE id = ?`).run(id).changes > 0;

  const eraseWhere = database.transaction((condition: string) => {
    for (const table of Object.values(TABLES)) database.exec(`DELETE FROM ${table} WHERE ${condition}`);
  });

  return {
    /** The latest first. */
    list: () =>
      database
        .prepare<[], Binned>(
          `SELECT kind, id, name, className, opening, texts, strftime('%Y-%m-%dT%H:%M:%fZ', deleted_at) AS deletedAt
           FROM (${CONTENTS}) ORDER BY deleted_at DESC`,
        )
        .all(),

    put: (thing: Deletable) => mark(thing, "coalesce(deleted_at, datetime('now', 'subsec'))"),
    takeOut: (thing: Deletable) => mark(thing, 'NULL'),

    erase: ({ kind, id }: Deletable) => void database.prepare(`DELETE FROM ${TABLES[kind]} WHERE id = ?`).run(id),
    eraseOld: () => eraseWhere.immediate(`deleted_at < datetime('now', '-${DAYS_IN_BIN} days')`),
  };
}
