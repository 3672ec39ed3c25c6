import type { Command } from 'commander';
import { jsonLine, printable, table, write } from './output.ts';
import { withCalque } from './with-calque.ts';

const OPENING_LENGTH = 50;

export function addLibraryCommand(program: Command): void {
  program
    .command('library')
    .description('list the saved essays and analyses')
    .option('--json', 'print everything that is stored')
    .action(({ json }: { json?: true }, command: Command) =>
      withCalque(command, 'light', async (send) => {
        if (json) return write(jsonLine(await send('everything', {})));
        const rows = (await send('listEntries', {})).map(
          ({ savedAt, className, assignment, learner, title, summary }) =>
            [
              savedAt.slice(0, 10),
              className,
              assignment,
              learner,
              title || summary.opening.slice(0, OPENING_LENGTH),
            ].map((cell) => printable(cell).replace(/\s+/g, ' ')),
        );
        await write(rows.length > 0 ? table(rows) : 'Nothing is saved yet.\n');
      }),
    );
}
