/** Replays half of the learners' cases as lessons, and scores the other half before and after. */
import type { DataFolder } from '../../build/packs/data-folder.ts';
import type { Send } from '../../electron/client.ts';
import type { Lesson } from '../../electron/engine/check/lessons/lesson.ts';
import { readCases, type Case } from './cases.ts';
import { fixes, flagged, seenHalf, unseenHalf, usualNative, type Checker } from './measures.ts';
import type { Scores } from './tables.ts';

const lessonOf = ({ kind, learner: sentence, correct }: Case, language: string): Lesson =>
  kind === 'clean'
    ? { kind: 'fine', language, sentence, start: 0, end: sentence.length }
    : { kind: 'correction', language, sentence, corrected: correct };

/** Lessons belong to a pair, so all of a target's cases are given one native language. `check` reports order alone. */
export async function feedbackScores(send: Send, check: Checker, data: DataFolder, target: string): Promise<Scores> {
  const pair = { native: usualNative(target), target };
  const cases = readCases(data.path, 'learner', target).map((item) => ({ ...item, native: null }));
  const [wrong, clean] = (['order', 'clean'] as const).map((kind) => cases.filter((item) => item.kind === kind));
  const score = async (when: string): Promise<Scores> => ({
    [`fixed ${when}`]: (await fixes(check, unseenHalf(wrong), target)).fixed,
    [`false alarms ${when}`]: await flagged(check, unseenHalf(clean), target),
  });

  const before = await score('before');
  const ids: number[] = [];
  for (const item of [...seenHalf(wrong), ...seenHalf(clean)])
    ids.push(await send('teach', { ...pair, lesson: lessonOf(item, target) }));
  const after = await score('after');
  for (const id of ids) await send('undoLesson', { id });
  return Object.fromEntries(
    Object.entries({ ...before, ...after }).sort(([a], [b]) => b.split(' ')[0].localeCompare(a.split(' ')[0])),
  );
}
