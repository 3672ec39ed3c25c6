/** Finds the essays in a file: one in a document, or a row each in a table. */
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { decodeText } from './decode.ts';
import { paragraphsOf } from './paragraphs.ts';
import { proseOf } from './prose.ts';
import { readAs, unpack, type UserFile } from './user-file.ts';

export interface Submission {
  learner: string;
  text: string;
  /** As the table gives it: a code or a name. */
  native?: string;
}

/** The headings of a table's columns. */
export type Columns = Record<'learner' | 'text', string> & { native?: string };

/** A table whose headings are not the expected ones gives them instead, for the user to say which is which. */
export type Submissions = { essays: Submission[] } | { headings: string[] };

type Table = string[][];

/** A title row, or commas in the essays, would mislead a guess at the separator; the heading row decides instead. */
async function csvTables(file: UserFile): Promise<Table[]> {
  const { parse } = await import('csv-parse/sync');
  const text = decodeText(file.name, file.bytes);
  const options = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: ['\r\n', '\n', '\r'] };
  let fault = '';
  const tables = [',', ';', '\t', '|'].flatMap((delimiter) => {
    try {
      return [parse(text, { ...options, delimiter })];
    } catch (error) {
      fault ||= (error as Error).message;
      return [];
    }
  });
  // With the wrong separator, even a broken table may read as one column.
  if (fault && !tables.some((table) => table.slice(0, 10).some((row) => row.length > 1 && row.join('').length < 100)))
    throw new Refusal('input', strings.refusals.file.malformedTable({ name: file.name, fault }));
  return tables;
}

async function excelTables(file: UserFile): Promise<Table[]> {
  unpack(file);
  const { default: readSheets } = await import('read-excel-file/node');
  return (await readSheets(Buffer.from(file.bytes))).map(({ data }) =>
    data.map((row) => row.map((cell) => String((cell as string | number | null) ?? ''))),
  );
}

const tidy = (cell = '') => cell.normalize('NFC').replace(/\s+/g, ' ').trim();

function essaysIn(table: Table, columns: Columns, name: string): Submission[] | undefined {
  const placeIn = (row: string[], heading = 'native') =>
    row.findIndex((cell) => tidy(cell).toLowerCase() === tidy(heading).toLowerCase());
  const isHeading = (row: string[]) => placeIn(row, columns.learner) >= 0 && placeIn(row, columns.text) >= 0;
  const first = table.findIndex(isHeading);
  if (first < 0) return undefined;
  const [learner, text, native] = [columns.learner, columns.text, columns.native].map((heading) =>
    placeIn(table[first], heading),
  );
  const width = table[first].length;
  return table.slice(first + 1).flatMap((row, index) => {
    if (isHeading(row) || tidy(row[text]) === '') return [];
    if (row.slice(width).some(tidy))
      throw new Refusal('input', strings.refusals.file.tooManyCells({ row: first + index + 2, name }));
    return {
      learner: tidy(row[learner]) || `Row ${index + 1}`,
      text: paragraphsOf(row[text]),
      native: tidy(row[native]) || undefined,
    };
  });
}

export async function submissionsIn(
  file: UserFile,
  columns: Columns = { learner: 'learner', text: 'text' },
): Promise<Submissions> {
  const [, stem = file.name, extension = ''] = /^(.+)\.(\w+)$/.exec(file.name) ?? [];
  if (!/^(csv|tsv|xlsx)$/i.test(extension)) return { essays: [{ learner: tidy(stem), text: await proseOf(file) }] };

  const isExcel = extension.toLowerCase() === 'xlsx';
  const tables = await (isExcel ? readAs('xlsx', file, () => excelTables(file)) : csvTables(file));
  const found = tables.map((table) => essaysIn(table, columns, file.name)).filter((essays) => essays !== undefined);
  // A workbook's sheets are different tables; a text file's are readings of one.
  const essays = isExcel ? found.flat() : found.at(0);
  if (essays?.length) return { essays };

  const firstRows = tables.flatMap((table) =>
    table
      .map((row) => row.map(tidy).filter(Boolean))
      .slice(0, 10)
      .filter((row) => row.length > 1)
      .slice(0, 1),
  );
  const headings = firstRows.sort((a, b) => a.join('').length - b.join('').length).at(0);
  if (found.length > 0 || !headings) throw new Refusal('input', strings.refusals.file.noRows(file));
  return { headings };
}
