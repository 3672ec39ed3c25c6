/** What the commands that read a class's essays share. */
import type { Command } from 'commander';
import type { Send } from '../../client.ts';
import type { Columns } from '../../documents/files/essays.ts';
import type { Submission } from '../../documents/files/submission.ts';
import { Refusal } from '../../engine/refusal.ts';
import { attempt } from '../../result.ts';
import type { Pair } from '../../engine/languages/pair.ts';
import { sentFile } from './input.ts';
import { tell } from './output.ts';

export type EssayOptions = Pair & Record<`${keyof Columns}Column`, string>;

export const takingEssays = (command: Command) =>
  command
    .argument(
      '<files...>',
      'a document named after its learner, a table with a row a learner, or a folder or zip of them',
    )
    .requiredOption('--native <code>', 'the learners’ own language, where a table does not give it')
    .requiredOption('--target <code>', 'the language of the essays')
    .option('--learner-column <heading>', 'in a table', 'learner')
    .option('--text-column <heading>', 'in a table', 'text')
    .option('--native-column <heading>', 'in a table', 'native');

async function essaysIn(path: string, target: string, columns: Columns, send: Send) {
  const found = await send('readEssays', { file: sentFile(path, target), columns });
  if ('essays' in found) return found.essays;
  throw new Refusal(
    'input',
    `${path} has no columns “${columns.learner}” and “${columns.text}”; it has ${found.headings.join(', ').slice(0, 200)}. Name them with --learner-column and --text-column.`,
  );
}

/** Gives `work` the essays in all files that can be read, and names whatever could not be used. */
export async function withEssays<Outcome extends Record<'problems' | 'notes', string[]>>(
  paths: string[],
  { target, learnerColumn, textColumn, nativeColumn }: EssayOptions,
  send: Send,
  work: (essays: Submission[]) => Promise<Outcome>,
): Promise<Outcome> {
  const columns = { learner: learnerColumn, text: textColumn, native: nativeColumn };
  const files = await Promise.all(paths.map((path) => attempt(() => essaysIn(path, target, columns, send))));
  const essays = files.flatMap((file) => (file.ok ? file.value : []));
  const outcome = await work(essays.filter(({ problem }) => !problem));
  const failures = [
    ...files.flatMap((file) => (file.ok ? [] : file.message)),
    ...essays.flatMap(({ problem }) => problem ?? []),
    ...outcome.problems,
  ];
  for (const message of [...failures, ...outcome.notes]) tell(message);
  // The rest go on, but a script must be able to tell that the class is incomplete.
  if (failures.length > 0) process.exitCode = 1;
  return outcome;
}
