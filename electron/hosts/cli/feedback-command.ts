import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { FEEDBACK_FORMATS } from '../../app/feedback.ts';
import { FEEDBACK_LEVELS, type FeedbackLevel } from '../../classroom/feedback.ts';
import { Refusal } from '../../engine/refusal.ts';
import { takingEssays, withEssays, type EssayOptions } from './essay-files.ts';
import { printable, write } from './output.ts';
import { withCalque } from './with-calque.ts';

type FeedbackOptions = EssayOptions & { format: (typeof FEEDBACK_FORMATS)[number]; level: FeedbackLevel; out: string };

/** The same for every path that leads to a file. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats && `${stats.dev} ${stats.ino}`;
}

const withFoldersAbove = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...withFoldersAbove(dirname(path))];

function writeSheets(files: { name: string; base64: string }[], folder: string, essayPaths: string[]): string[] {
  const essays = new Set(essayPaths.flatMap((path) => identityOf(path) ?? []));
  const paths = files.map(({ name }) => join(folder, name));
  try {
    const isAnEssay = (path: string) =>
      identityOf(path) !== undefined &&
      withFoldersAbove(resolve(path)).some((place) => essays.has(identityOf(place) ?? ''));
    const essay = paths.find(isAnEssay);
    if (essay)
      throw new Refusal('usage', `${essay} is one of the essays, and would be overwritten. Choose another --out.`);
    mkdirSync(folder, { recursive: true });
    files.forEach(({ base64 }, index) => writeFileSync(paths[index], Buffer.from(base64, 'base64')));
    return paths;
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('input', `Cannot write to ${folder} (${(error as Error).message}).`);
  }
}

export function addFeedbackCommand(program: Command): void {
  takingEssays(program.command('feedback').description('write a feedback sheet for each learner; nothing is saved'))
    .requiredOption('--out <folder>', 'where the sheets go, each named after its learner')
    .addOption(new Option('--format <format>').choices(FEEDBACK_FORMATS).default('docx'))
    .addOption(
      new Option('--level <level>', 'how much a sheet gives away').choices(FEEDBACK_LEVELS).default('corrections'),
    )
    .action((paths: string[], options: FeedbackOptions, command: Command) =>
      withCalque(command, 'light', async (send) => {
        const { native, target, format, level, out } = options;
        const { files } = await withEssays(paths, options, send, (essays) =>
          send('feedbackUnsaved', { native, target, essays, level, format }),
        );
        if (files.length > 0) for (const path of writeSheets(files, out, paths)) await write(`${printable(path)}\n`);
      }),
    );
}
