import * as z from 'zod';
import { makeExercises } from '../app/exercises.ts';
import { reportCsv } from '../app/exports.ts';
import { EXERCISE_KINDS } from '../classroom/exercise-set.ts';
import { code, file, name, operation, pair } from './operation.ts';

const className = name.min(1);
const essay = z.object({ learner: name.min(1), text: z.string(), native: name.optional() });

const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('examples') }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('library'), className: className.optional() }),
]);

export const classroomOperations = {
  classes: operation({}, (_, { storage }) => storage.store.library.classes()),

  /** Reading a file and adding its essays are separate steps, so that a client can show progress and stop between them. */
  readEssays: operation(
    { file, columns: z.object({ learner: name, text: name, native: name.optional() }).optional() },
    (input, { readers }) => readers.run('readEssays', input),
  ),
  addEssay: operation({ ...pair, className, essay }, ({ essay, ...group }, { classroom }) =>
    classroom.add(essay, group),
  ),

  classReport: operation({ className, target: code }, (group, { classroom }) => classroom.report(group)),
  classReportCsv: operation({ className, target: code }, (group, { classroom }) => reportCsv(classroom.report(group))),
  reportUnsaved: operation({ ...pair, essays: z.array(essay) }, ({ essays, ...chosen }, { classroom }) =>
    classroom.reportUnsaved(essays, chosen),
  ),

  hardSentences: operation({ ...pair, className, text: z.string() }, ({ text, ...group }, { classroom }) =>
    classroom.hardSentences(text, group),
  ),

  makeExercises: operation(
    {
      ...pair,
      source,
      construction: code.optional(),
      kinds: z.array(z.enum(EXERCISE_KINDS)).min(1, 'choose at least one kind of exercise'),
      count: z.int().min(1).max(60),
      seed: z.int(),
    },
    makeExercises,
  ),
  judgeOrder: operation(
    { target: code, answer: z.string().max(500), right: z.string().max(500) },
    ({ target, ...order }, { texts, readers }) =>
      readers.run('judgeOrder', { setup: texts.targetSetup(target), ...order }),
  ),
  recordAnswer: operation(
    { target: code, construction: code, wasRight: z.boolean() },
    ({ target, construction, wasRight }, { storage }) => storage.store.practice.record(target, construction, wasRight),
  ),
};
