/** Classes, learners and assignments get tables. It shares no code with the application, so that it never changes. */
import type { Database } from 'better-sqlite3';

const TABLES = `
  CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    target TEXT NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    deleted_at TEXT
  ) STRICT;

  CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    native TEXT NOT NULL,
    created_at TEXT NOT NULL,
    deleted_at TEXT
  ) STRICT;

  CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    deleted_at TEXT
  ) STRICT;

  -- An essay has both of these, and a saved analysis neither.
  ALTER TABLE entries ADD learner_id INTEGER REFERENCES learners ON DELETE CASCADE;
  ALTER TABLE entries ADD assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE;
  -- Texts with the same learner, assignment and series are drafts of one essay, in the order of their positions.
  ALTER TABLE entries ADD series INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entries ADD position INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entries ADD file TEXT NOT NULL DEFAULT '';
  ALTER TABLE entries ADD comment TEXT NOT NULL DEFAULT '';
  ALTER TABLE entries ADD is_reviewed INTEGER NOT NULL DEFAULT 0;
  -- Of its explanations; empty where that is not known.
  ALTER TABLE entries ADD locale TEXT NOT NULL DEFAULT '';

  ALTER TABLE practice ADD card TEXT;
  ALTER TABLE practice ADD is_missed INTEGER NOT NULL DEFAULT 0;
  UPDATE practice SET is_missed = streak = 0, due_at = strftime('%Y-%m-%dT%H:%M:%fZ', due_at);
  ALTER TABLE practice DROP streak;
`;

const TIDYING = `
  DROP INDEX entries_of_learner;
  DROP INDEX later_drafts;
  ALTER TABLE entries DROP class;
  ALTER TABLE entries DROP earlier_draft;
  -- What is left of the column names whose a saved analysis is.
  ALTER TABLE entries RENAME learner TO label;
  CREATE INDEX drafts ON entries (learner_id, assignment_id, series, position);
  CREATE INDEX essays_of_assignment ON entries (assignment_id);

  -- These were deleted on the understanding that they would be gone after an hour.
  DELETE FROM entries WHERE deleted_at < datetime('now', '-1 hour');
  DELETE FROM learners WHERE id NOT IN (SELECT learner_id FROM entries WHERE learner_id NOT NULL);
  DELETE FROM classes WHERE id NOT IN (SELECT class_id FROM learners);
  UPDATE search SET words = plain_letters(words) WHERE words <> plain_letters(words);
`;

interface Essay extends Record<'class' | 'learner' | 'native' | 'target' | 'saved_at', string> {
  id: number;
  earlier_draft: number | null;
}

function fileEssays(database: Database) {
  const insert = (sql: string, ...values: unknown[]) => database.prepare(sql).run(values).lastInsertRowid;
  const essays = database.prepare<[], Essay>("SELECT * FROM entries WHERE class > '' ORDER BY id").all();
  const firstDrafts = new Map<number | null, number>();
  for (const { id, earlier_draft } of essays) firstDrafts.set(id, firstDrafts.get(earlier_draft) ?? id);
  const usualNative = database.prepare("SELECT value ->> 'native' FROM settings WHERE name = 'pair'").pluck().get();
  const keyOf = ({ learner }: Essay) => learner.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

  for (const inClass of Map.groupBy(essays, (essay) => `${essay.target} ${essay.class}`).values()) {
    const classId = insert('INSERT INTO classes (name, target) VALUES (?, ?)', inClass[0].class, inClass[0].target);
    // It has no title, and is shown as “Earlier essays”.
    const assignmentId = insert("INSERT INTO assignments (class_id, title) VALUES (?, '')", classId);
    for (const own of Map.groupBy(inClass, keyOf).values()) {
      const learnerId = insert(
        'INSERT INTO learners (class_id, name, native, created_at) VALUES (?, ?, ?, ?)',
        classId,
        (own.find(({ learner }) => /^\p{Lu}/u.test(learner)) ?? own[0]).learner || '?',
        // A text that gave no native language got the usual one, so any other was given on purpose.
        (own.find(({ native }) => native !== usualNative) ?? own[0]).native,
        own[0].saved_at,
      );
      const series = [...new Set(own.map(({ id }) => firstDrafts.get(id)))];
      for (const { id } of own)
        database
          .prepare(
            "UPDATE entries SET learner_id = ?, assignment_id = ?, series = ?, position = id, learner = '' WHERE id = ?",
          )
          .run(learnerId, assignmentId, series.indexOf(firstDrafts.get(id)), id);
    }
  }
}

interface Added extends Record<'replacement' | 'construction', string>, Record<'start' | 'end', number> {}

/** A teacher's finding had no kind, and was “other word order” unless they chose a construction. */
function filed(mark: Added, text: string) {
  const sorted = (words: string) => (words.toLowerCase().match(/\p{L}+/gu) ?? []).sort().join();
  if (mark.construction === 'other' && sorted(text.slice(mark.start, mark.end)) !== sorted(mark.replacement))
    return { kind: 'word-choice', construction: 'word-choice' };
  if (/-agreement$|^noun-number$/.test(mark.construction)) return { kind: 'agreement' };
  return { kind: /^(accents|chat-spelling|typo)$/.test(mark.construction) ? 'spelling' : 'order' };
}

function fileMarks(database: Database) {
  const rows = database
    .prepare<[], { id: number; text: string; review: string }>(
      "SELECT id, analysis ->> 'text' AS text, review FROM contents",
    )
    .all();
  for (const { id, text, review } of rows) {
    const { decisions, added } = JSON.parse(review) as { decisions: string[]; added: Added[] };
    const marks = added.map((mark) => ({ ...mark, ...filed(mark, text), comment: '' }));
    const isUntouched = (marks.length === 0 && decisions.every((decision) => decision === 'open')) || undefined;
    database
      .prepare('UPDATE contents SET review = ? WHERE id = ?')
      .run(JSON.stringify({ decisions, added: marks, isUntouched }), id);
  }
}

const PLAIN = new Map('ı:i ł:l ø:o đ:d ð:d ħ:h ŧ:t þ:th æ:ae ς:σ'.split(' ').map((pair) => [pair[0], pair.slice(2)]));

export function addClasses(database: Database): void {
  database.function('plain_letters', (words: string) =>
    words.normalize('NFKC').replace(/[^ a-z]/g, (letter) => PLAIN.get(letter) ?? letter),
  );
  database.exec(TABLES);
  fileEssays(database);
  fileMarks(database);
  database.exec(TIDYING);
}
