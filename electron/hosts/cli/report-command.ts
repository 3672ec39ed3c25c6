import { Option, type Command } from 'commander';
import { reportCsv } from '../../app/exports.ts';
import type { Send } from '../../client.ts';
import type { ClassReport } from '../../classroom/report.ts';
import type { Columns } from '../../documents/files/essays.ts';
import { Refusal } from '../../engine/refusal.ts';
import { reportSheet } from '../../documents/sheets/report.ts';
import { pageOf } from '../../documents/sheets/sheet.ts';
import { attempt } from '../../result.ts';
import type { Pair } from '../../store/settings.ts';
import { sentFile } from './input.ts';
import { jsonLine, tell, write } from './output.ts';
import { withCalque } from './with-calque.ts';

const FORMATS = { csv: reportCsv, html: (report: ClassReport) => pageOf(reportSheet(report)), json: jsonLine };

type ReportOptions = Pair & Record<`${keyof Columns}Column`, string> & { format: keyof typeof FORMATS; json?: true };

async function essaysIn(path: string, target: string, columns: Columns, send: Send) {
  const found = await send('readEssays', { file: sentFile(path, target), columns });
  if ('essays' in found) return found.essays;
  throw new Refusal(
    'input',
    `${path} has no columns “${columns.learner}” and “${columns.text}”; it has ${found.headings.join(', ').slice(0, 200)}. Name them with --learner-column and --text-column.`,
  );
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description('report on a class’s essays; nothing is saved')
    .argument('<files...>', 'txt, docx or PDF, named after the learner; or csv or xlsx with a row a learner')
    .requiredOption('--native <code>', 'the learners’ own language, where a table does not give it')
    .requiredOption('--target <code>', 'the language of the essays')
    .addOption(new Option('--format <format>').choices(Object.keys(FORMATS)).default('csv'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--learner-column <heading>', 'in a table', 'learner')
    .option('--text-column <heading>', 'in a table', 'text')
    .option('--native-column <heading>', 'in a table', 'native')
    .action(
      (
        paths: string[],
        { native, target, format, learnerColumn, textColumn, nativeColumn }: ReportOptions,
        command: Command,
      ) =>
        withCalque(command, 'light', async (send) => {
          const columns = { learner: learnerColumn, text: textColumn, native: nativeColumn };
          const files = await Promise.all(paths.map((path) => attempt(() => essaysIn(path, target, columns, send))));
          const essays = files.flatMap((file) => (file.ok ? file.value : []));
          const { report, problems, notes } = await send('reportUnsaved', { native, target, essays });
          const failures = [...files.flatMap((file) => (file.ok ? [] : file.message)), ...problems];
          for (const message of [...failures, ...notes]) tell(message);
          // The rest are still reported, but a script must be able to tell that the class is incomplete.
          if (failures.length > 0) process.exitCode = 1;
          if (report.essays > 0) await write(FORMATS[format](report));
        }),
    );
}
