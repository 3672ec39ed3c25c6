import type { Person } from '../../electron/app/erasure.ts';
import { strings } from '../../electron/engine/wording/strings.ts';
import { dialogs } from '../app/dialogs.svelte.ts';
import { notices } from '../app/notices.svelte.ts';
import { stored } from '../app/stored.svelte.ts';
import { typed } from '../app/typed.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';

const words = strings.erasure;

/** Shows what will go, and erases it if the user agrees. Says whether they did. */
export async function erase(person: Person, workspace: Workspace): Promise<boolean> {
  const { name, models, damagedFiles, doubtfulAnalyses, ...counts } = await workspace.send('erasureOf', { person });
  const answer = await dialogs.ask({
    message: words.question({ name }),
    points: [
      ...(['essays', 'analyses', 'lessons'] as const).flatMap((part) =>
        counts[part] > 0 ? words[part]({ count: counts[part] }) : [],
      ),
      ...new Set(models.map((files) => words.model({ files }))),
    ],
    extras: {
      doubtful: doubtfulAnalyses > 0 ? words.doubtful({ count: doubtfulAnalyses, name }) : undefined,
      damaged: damagedFiles.length > 0 ? words.damaged({ count: damagedFiles.length }) : undefined,
    },
    action: words.erase,
    isErasure: true,
  });
  if (!answer) return false;
  await typed.flush();
  await stored.change('eraseLearner', {
    person,
    withDoubtful: answer.extras.includes('doubtful'),
    withDamaged: answer.extras.includes('damaged'),
  });
  await typed.load();
  workspace.backups = await workspace.send('backups', {});
  workspace.modelChanged();
  notices.show({ message: words.done });
  return true;
}
