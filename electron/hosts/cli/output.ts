import { once } from 'node:events';
import { causeOf } from '../../foreign-errors.ts';

/** Waits when the reader is slower than we are, so that output does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const jsonLine = (value: unknown) => `${JSON.stringify(value)}\n`;

/** A text's control characters would be commands to a terminal. */
export const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, ' ');

export const tell = (message: string) => void process.stderr.write(`${printable(message)}\n`);

// A closed pipe is no failure: the reader has had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') tell(`The output could not be written: ${causeOf(error)}.`);
});

/** Pads every column but the last. */
export function table(rows: string[][]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column].length))) ?? [];
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}
