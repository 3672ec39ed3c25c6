/** The essays in a table, a row each. */
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { headingsOf, isProse, layoutOf, OPENING_ROWS, proseColumns, tidy, USUAL_COLUMNS } from './columns.ts';
import type { Columns, Layout } from './columns.ts';
import { decodeText } from './decode.ts';
import type { Submission, Submissions } from './submission.ts';
import { paragraphsOf } from './paragraphs.ts';
import { separatedRows, sheetsOf, type Row, type Table } from './readers/tables.ts';
import { readAs, type UserFile } from './user-file.ts';

const words = strings.refusals.file;

/** Bytes that are enough to tell a table by. */
const OPENING = 256 * 1024;

/** Chinese and Japanese names are written family name first, with no space. */
const fullName = (parts: string[]) =>
  parts.every((part) => /^\p{sc=Han}+$/u.test(part)) ? parts.toReversed().join('') : tidy(parts.join(' '));

function essaysIn({ name }: UserFile, { sheet, rows }: Table, { heading, ...columns }: Layout): Submission[] {
  const width = Math.max(...heading.cells.keys());
  const repeatsHeading = ({ cells }: Row) =>
    [columns.learner[0], columns.text].every((column) => cells.get(column) === heading.cells.get(column));
  return rows.slice(rows.indexOf(heading) + 1).flatMap((row) => {
    const cell = (column = -1) => row.cells.get(column) ?? '';
    const [named, text] = [fullName(columns.learner.map((column) => tidy(cell(column)))), cell(columns.text)];
    if (repeatsHeading(row) || (named === '' && text === '')) return [];
    // Commas in an essay without quotation marks have pushed part of it into other columns.
    if (sheet === undefined && row.cells.keys().some((column) => column > width))
      throw new Refusal('input', words.tooManyCells({ row: row.number, name }));
    const learner = named.slice(0, 200) || words.row({ row: row.number });
    const native = tidy(cell(columns.native)).slice(0, 200) || undefined;
    if (text === '') return { learner, native, text, problem: words.emptyRow({ learner, row: row.number, name }) };
    if (text.length <= LIMITS.essay) return { learner, native, text: paragraphsOf(text) };
    return { learner, native, text: '', problem: words.tooLong({ name: learner, limit: LIMITS.essay }) };
  });
}

const holdsProse = ({ rows }: Table) => headingsOf(rows) !== undefined && proseColumns(rows).length > 0;

function submissionsOf(file: UserFile, tables: Table[], columns: Columns): Submissions {
  const layouts = tables.map(({ rows }) => layoutOf(rows, columns));
  if (layouts.every((layout) => layout === undefined)) {
    const headings = [...tables.filter(holdsProse), ...tables].map(({ rows }) => headingsOf(rows)).find(Boolean);
    if (headings) return { headings };
  }
  const essays = tables.flatMap((table, index) => {
    // The user chooses the columns of one sheet; another may have headings of its own.
    const layout = layouts[index] ?? layoutOf(table.rows, USUAL_COLUMNS);
    if (layout) return essaysIn(file, table, layout);
    const { sheet = '' } = table;
    return holdsProse(table)
      ? { learner: sheet, text: '', problem: words.unreadSheet({ sheet, name: file.name }) }
      : [];
  });
  if (essays.length === 0) throw new Refusal('input', words.noRows({ name: file.name }));
  return { essays };
}

export const essaysInWorkbook = async (file: UserFile, columns: Columns) =>
  submissionsOf(file, await readAs('workbook', file, () => sheetsOf(file)), columns);

/** A title row, or commas in the essays, would mislead a guess at the separator; the heading row decides instead. */
export async function essaysInSeparatedText(file: UserFile, columns: Columns): Promise<Submissions> {
  const text = decodeText(file);
  const readings = await Promise.all(
    [',', ';', '\t', '|'].map(async (delimiter) => {
      const rows = await separatedRows(file, text, delimiter, OPENING_ROWS);
      const headings = headingsOf(rows) ?? [];
      const aligned = rows.filter(({ cells }) => cells.size === headings.length).length;
      return { delimiter, fit: (layoutOf(rows, columns) ? 100 : 0) + aligned - headings.filter(isProse).length };
    }),
  );
  const { delimiter } = readings.reduce((best, reading) => (reading.fit > best.fit ? reading : best));
  return submissionsOf(file, [{ rows: await separatedRows(file, text, delimiter) }], columns);
}

/** Excel saves "Unicode Text" as .txt. An essay has tabs too: before paragraphs, after numbers and after speakers. */
export async function isTabSeparated(file: UserFile, columns: Columns): Promise<boolean> {
  const opening = decodeText({ ...file, bytes: file.bytes.subarray(0, OPENING) });
  const rows = await separatedRows(file, opening, '\t', OPENING_ROWS);
  const [first, ...others] = rows.filter(({ cells }) => cells.size > 1);
  if (others.length === 0 || others.length + 1 < rows.length / 3) return false;
  const isLabel = (cell: string) => /\p{L}{2}/u.test(cell) && !/[:.!?]\s*$/.test(cell) && !isProse(cell);
  return (
    layoutOf([first, ...others], columns) !== undefined || (first.cells.values().every(isLabel) && holdsProse({ rows }))
  );
}
