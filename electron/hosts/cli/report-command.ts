import { Option, type Command } from 'commander';
import { reportCsv } from '../../app/exports.ts';
import type { ClassReport } from '../../classroom/report.ts';
import { reportSheet } from '../../documents/sheets/report.ts';
import { pageOf } from '../../documents/sheets/sheet.ts';
import { takingEssays, withEssays, type EssayOptions } from './essay-files.ts';
import { jsonLine, write } from './output.ts';
import { withCalque } from './with-calque.ts';

const FORMATS = { csv: reportCsv, html: (report: ClassReport) => pageOf(reportSheet(report)), json: jsonLine };

type ReportOptions = EssayOptions & { format: keyof typeof FORMATS; anonymous?: true };

export function addReportCommand(program: Command): void {
  takingEssays(program.command('report').description('report on a class’s essays; nothing is saved'))
    .addOption(new Option('--format <format>').choices(Object.keys(FORMATS)).default('csv'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--anonymous', 'number the learners, and leave out their names')
    .action((paths: string[], options: ReportOptions, command: Command) =>
      withCalque(command, 'light', async (send) => {
        const { native, target, format, anonymous } = options;
        const { report } = await withEssays(paths, options, send, (essays) =>
          send('reportUnsaved', { native, target, essays, isAnonymous: anonymous }),
        );
        if (report.essays > 0) await write(FORMATS[format](report));
      }),
    );
}
