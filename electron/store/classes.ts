import type { Database } from 'better-sqlite3';

export interface Class {
  id: number;
  name: string;
  target: string;
  isArchived: boolean;
}

export interface Learner {
  id: number;
  classId: number;
  name: string;
  native: string;
  createdAt: string;
}

export interface Assignment {
  id: number;
  classId: number;
  /** Empty for the one that holds a class's essays from before there were assignments. */
  title: string;
}

interface Filter {
  id?: number;
  classId?: number;
  withBinned?: boolean;
}

type Binnable<Row> = Row & { isBinned: boolean };

/** Classes with their learners and assignments. Lists are oldest first. */
export function classesIn(database: Database) {
  const insert = (sql: string, values: object) => Number(database.prepare(sql).run(values).lastInsertRowid);
  const change = (sql: string, values: object) => void database.prepare(sql).run(values);

  /** What is in a binned class is binned with it. */
  const membersOf =
    <Row>(table: string, columns: string) =>
    ({ id, classId, withBinned = false }: Filter) =>
      database
        .prepare<object, Row & { isBinned: number }>(
          `SELECT m.id, class_id AS classId, ${columns}, coalesce(m.deleted_at, c.deleted_at) NOT NULL AS isBinned
           FROM ${table} AS m JOIN classes AS c ON c.id = class_id
           WHERE m.id = coalesce(:id, m.id) AND c.id = coalesce(:classId, c.id) AND (:withBinned OR NOT isBinned)
           ORDER BY m.id`,
        )
        .all({ id: id ?? null, classId: classId ?? null, withBinned: Number(withBinned) })
        .map((row): Binnable<Row> => ({ ...row, isBinned: row.isBinned === 1 }));

  return {
    list: ({ withBinned = false }: Pick<Filter, 'withBinned'> = {}) =>
      database
        .prepare<[number], Omit<Class, 'isArchived'> & Record<'isArchived' | 'isBinned', number>>(
          `SELECT id, name, target, is_archived AS isArchived, deleted_at NOT NULL AS isBinned
           FROM classes WHERE ? OR deleted_at IS NULL ORDER BY id`,
        )
        .all(Number(withBinned))
        .map((row): Binnable<Class> => ({ ...row, isArchived: row.isArchived === 1, isBinned: row.isBinned === 1 })),
    add: (group: Pick<Class, 'name' | 'target'>) =>
      insert('INSERT INTO classes (name, target) VALUES (:name, :target)', group),
    update: (group: Class) =>
      change('UPDATE classes SET name = :name, is_archived = :isArchived WHERE id = :id', {
        ...group,
        isArchived: Number(group.isArchived),
      }),

    learners: membersOf<Learner>('learners', 'm.name, native, created_at AS createdAt'),
    addLearner: (learner: Omit<Learner, 'id' | 'createdAt'>) =>
      insert('INSERT INTO learners (class_id, name, native, created_at) VALUES (:classId, :name, :native, :now)', {
        ...learner,
        now: new Date().toISOString(),
      }),
    updateLearner: (learner: Learner) =>
      change('UPDATE learners SET class_id = :classId, name = :name, native = :native WHERE id = :id', learner),

    assignments: membersOf<Assignment>('assignments', 'title'),
    addAssignment: (assignment: Omit<Assignment, 'id'>) =>
      insert('INSERT INTO assignments (class_id, title) VALUES (:classId, :title)', assignment),
    updateAssignment: (assignment: Assignment) =>
      change('UPDATE assignments SET title = :title WHERE id = :id', assignment),
  };
}
