import { stringify } from 'csv-stringify/sync';

/** A table that spreadsheets open in the right encoding, and in which no text is a formula. */
export const csvOf = <Column extends string>(columns: Column[], rows: Partial<Record<Column, unknown>>[]) =>
  stringify(rows, { columns, header: true, bom: true, escape_formulas: true });
