import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { checkLesson } from '../engine/check/lessons/lesson.ts';
import { LIMITS } from '../engine/limits.ts';
import { Refusal } from '../engine/refusal.ts';
import { TAGS } from '../engine/text/tags.ts';
import { strings } from '../engine/wording/strings.ts';
import { code, operation, pair, sentence } from './operation.ts';

const about = { language: code, sentence };
const lesson = z.discriminatedUnion('kind', [
  z.object({ ...about, kind: z.literal('fine'), start: z.int().min(0), end: z.int().min(1) }),
  z.object({ ...about, kind: z.literal('correction'), corrected: sentence }),
  z.object({ ...about, kind: z.literal('class'), word: sentence, tag: z.enum(TAGS) }),
  z.object({ ...about, kind: z.literal('split'), split: sentence }),
]);

export const lessonOperations = {
  /** Gives the lesson's id. */
  teach: operation({ ...pair, lesson }, ({ lesson, ...chosen }, { languages, storage }) => {
    languages.checkPair(chosen);
    languages.readable(lesson.language);
    checkLesson(lesson);
    const earlier = storage.store.lessons.list(chosen);
    const last = earlier.at(-1);
    // Said twice in a row, it is one lesson.
    if (last && isDeepStrictEqual(last, { ...lesson, id: last.id, taughtAt: last.taughtAt })) return last.id;
    if (earlier.length >= LIMITS.lessons)
      throw new Refusal('input', strings.refusals.lessons.tooMany({ limit: LIMITS.lessons }));
    return storage.store.lessons.add(chosen, lesson);
  }),

  lessons: operation(pair, (chosen, { storage }) => storage.store.lessons.list(chosen)),

  undoLesson: operation({ id: z.int() }, ({ id }, { storage }) => {
    if (!storage.store.lessons.remove(id)) throw new Refusal('usage', strings.refusals.lessons.gone);
  }),
};
