import type { Lesson } from '../../electron/engine/check/lessons/lesson.ts';
import { strings } from '../../electron/engine/wording/strings.ts';
import { notices } from '../app/notices.svelte.ts';
import { typed } from '../app/typed.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';

export async function undoLesson(workspace: Workspace, id: number): Promise<void> {
  await workspace.send('undoLesson', { id });
  workspace.modelChanged();
}

export const teach = (workspace: Workspace, lesson: Lesson) =>
  notices.guard(async () => {
    const id = await workspace.send('teach', { ...workspace.pair, lesson });
    if (lesson.kind === 'correction' || lesson.kind === 'split') typed.set(lesson.kind, lesson.sentence, '');
    workspace.modelChanged();
    notices.show({ message: strings.teaching.learned, undo: () => undoLesson(workspace, id) });
  });
