import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { afterEach, expect, test } from 'vitest';
import * as z from 'zod';
import { LOCALES, setLocale } from '../../electron/engine/wording/locale.ts';
import { name, operation, sentence } from '../../electron/operations/operation.ts';
import { attempt } from '../../electron/result.ts';

afterEach(() => setLocale('en'));

const shape = {
  essay: z.object({ learner: name.min(1) }),
  sentence,
  tags: z.array(name).max(1),
  cellSize: z.int().min(4).max(64),
};
const perform = operation(z.object(shape).partial().shape, () => undefined);

const database = new Database(':memory:').exec(
  "CREATE TABLE classes (name TEXT UNIQUE NOT NULL); CREATE TABLE learners (class REFERENCES classes (name)); INSERT INTO classes VALUES ('9B')",
);

test.each([
  ['“Learner” is empty.', () => perform({ essay: { learner: ' ' } })],
  ['“Learner” is too long: the limit is 200 characters.', () => perform({ essay: { learner: 'a'.repeat(201) } })],
  ['“Learner” is missing, or is not one of the possible values.', () => perform({ essay: {} })],
  ['“Sentence” is empty.', () => perform({ sentence: '\n' })],
  ['“Tags” has too many items: the limit is 1.', () => perform({ tags: ['a', 'b'] })],
  ['“cell-size” must be at least 4.', () => perform({ cellSize: 1 })],
  ['“cell-size” can be at most 64.', () => perform({ cellSize: 65 })],
  ['“cell-size” must be a whole number.', () => perform({ cellSize: NaN })],
  ['That name is already in use. Choose another.', () => database.exec("INSERT INTO classes VALUES ('9B')")],
  ['That entry is no longer in the library.', () => database.exec("INSERT INTO learners VALUES ('9C')")],
  [
    'The library could not be read or changed: a fault in Calque.',
    () => database.exec('INSERT INTO classes VALUES (NULL)'),
  ],
  [expect.stringMatching(/essay.txt cannot be used: the folder is missing/), () => readFileSync('nowhere/essay.txt')],
])('a library’s error becomes %s, in each language', async (message, fail) => {
  expect(await attempt(fail)).toMatchObject({ message, code: expect.not.stringMatching('fault') });
  const messages = new Set();
  for (const locale of LOCALES) {
    setLocale(locale);
    messages.add((await attempt(fail)).message);
  }
  expect(messages.size).toBe(LOCALES.length);
});
