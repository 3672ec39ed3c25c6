import * as z from 'zod';
import { makeExercises, recordAnswer } from '../app/exercises.ts';
import { EXERCISE_KINDS } from '../classroom/exercise-set.ts';
import { code, name, operation, pair } from './operation.ts';

const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('examples') }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('library'), classId: z.int().optional(), assignmentId: z.int().optional() }),
]);

export const exerciseOperations = {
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
  recordAnswer: operation(
    { target: code, construction: name, wasRight: z.boolean() },
    ({ target, construction, wasRight }, { storage }) => recordAnswer(storage.store, target, construction, wasRight),
  ),
};
