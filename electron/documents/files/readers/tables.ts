/** The cells of a workbook, or of text with separators. */
import type { CellObject } from '@e965/xlsx';
import { Refusal } from '../../../engine/refusal.ts';
import { strings } from '../../../engine/wording/strings.ts';
import { FILE_LIMITS } from '../formats.ts';
import { bufferOf, entriesOf, type UserFile } from '../user-file.ts';

const words = strings.refusals.file;

/** Only rows that hold something, and only the cells that do: a stray one may be a million rows down. */
export interface Row {
  number: number;
  cells: Map<number, string>;
}

export interface Table {
  sheet?: string;
  rows: Row[];
}

function checkRows({ name }: UserFile, count: number) {
  if (count > FILE_LIMITS.rows) throw new Refusal('input', words.tooManyRows({ name, limit: FILE_LIMITS.rows }));
}

/** SheetJS complains on the console about number formats that LibreOffice puts in every file. */
function quietly<Value>(work: () => Value): Value {
  const complain = console.error;
  console.error = () => undefined;
  try {
    return work();
  } finally {
    console.error = complain;
  }
}

export async function sheetsOf(file: UserFile): Promise<Table[]> {
  if (bufferOf(file).indexOf('PK') === 0) entriesOf(file);
  const { read, utils } = await import('@e965/xlsx');
  const { SheetNames, Sheets, Workbook } = quietly(() => read(bufferOf(file), { cellFormula: false, cellHTML: false }));
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((sheet) => {
    const rows = new Map<number, Row>();
    for (const [address, cell] of Object.entries(Sheets[sheet]) as [string, CellObject][]) {
      const text =
        address.startsWith('!') || cell.t === 'e' ? '' : String((cell.t === 's' ? cell.v : cell.w) ?? cell.v ?? '');
      if (text.trim() === '') continue;
      const { r, c } = utils.decode_cell(address);
      const row = rows.get(r) ?? { number: r + 1, cells: new Map<number, string>() };
      row.cells.set(c, text);
      checkRows(file, rows.set(r, row).size);
    }
    return { sheet, rows: [...rows.values()].sort((a, b) => a.number - b.number) };
  });
}

/** Stops after `most` rows. */
export async function separatedRows(file: UserFile, text: string, delimiter: string, most = Infinity): Promise<Row[]> {
  const { parse, CsvError } = await import('csv-parse/sync');
  const rows: Row[] = [];
  let number = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: Math.min(most, FILE_LIMITS.rows + 1),
      on_record(record: string[]) {
        const cells = new Map(record.entries().filter(([, cell]) => cell.trim() !== ''));
        number++;
        if (cells.size > 0) rows.push({ number, cells });
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An opening is read only to see what it looks like.
    if (most === Infinity) throw new Refusal('input', words.malformedTable({ name: file.name, row: number + 1 }));
  }
  checkRows(file, number);
  return rows;
}
