import { Option, type Command } from 'commander';
import { lessonInWords, type Lesson } from '../../engine/check/lessons/lesson.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Pair } from '../../engine/languages/pair.ts';
import { jsonLine, printable, table, write } from './output.ts';
import { pairCommand } from './pair-commands.ts';
import { withCalque } from './with-calque.ts';

type LessonsOptions = Pair & Partial<Record<'fine' | 'wrong' | 'right', string>> & { undo?: number; json?: true };

function lessonIn({ target: language, fine, wrong, right }: LessonsOptions): Lesson | undefined {
  if (fine !== undefined) return { kind: 'fine', language, sentence: fine, start: 0, end: fine.length };
  if (wrong !== undefined && right !== undefined)
    return { kind: 'correction', language, sentence: wrong, corrected: right };
  if ((wrong ?? right) !== undefined) throw new Refusal('usage', 'A correction takes both --wrong and --right.');
  return undefined;
}

export function addLessonsCommand(program: Command): void {
  pairCommand(program, 'lessons', 'list what Calque has been taught for a pair')
    .addOption(new Option('--fine <sentence>', 'teach that a sentence is right').conflicts(['wrong', 'right']))
    .option('--wrong <sentence>', 'teach a correction, with --right')
    .option('--right <sentence>', 'what the wrong sentence should read')
    .option('--undo <id>', 'forget a lesson', Number)
    .action((options: LessonsOptions, command: Command) =>
      withCalque(command, 'light', async (send) => {
        const [{ native, target, undo, json }, lesson] = [options, lessonIn(options)];
        if (lesson) await send('teach', { native, target, lesson });
        if (undo !== undefined) await send('undoLesson', { id: undo });
        const lessons = await send('lessons', { native, target });
        const rows = lessons.map((taught) => [String(taught.id), taught.sentence, lessonInWords(taught)]);
        await write(json ? jsonLine(lessons) : printable(table(rows)) || 'This pair has no lessons.\n');
      }),
    );
}
