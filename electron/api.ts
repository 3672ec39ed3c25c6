/** Every operation, declared once. The window, the loopback server and the command line all go through `perform`. */
import type { Calque } from './app/calque.ts';
import { Refusal } from './engine/refusal.ts';
import { classroomOperations } from './operations/classroom.ts';
import { exerciseOperations } from './operations/exercises.ts';
import { languageOperations } from './operations/languages.ts';
import { lessonOperations } from './operations/lessons.ts';
import { libraryOperations } from './operations/library.ts';
import { modelOperations } from './operations/models.ts';
import { rosterOperations } from './operations/roster.ts';
import { textOperations } from './operations/texts.ts';
import { translationOperations } from './operations/translation.ts';
import { attempt, type Result } from './result.ts';

const operations = {
  ...languageOperations,
  ...textOperations,
  ...modelOperations,
  ...libraryOperations,
  ...rosterOperations,
  ...classroomOperations,
  ...exerciseOperations,
  ...lessonOperations,
  ...translationOperations,
};

export type OperationName = keyof typeof operations;
export type Input<Name extends OperationName> = Parameters<(typeof operations)[Name]>[0];
export type Output<Name extends OperationName> = Awaited<ReturnType<(typeof operations)[Name]>>;

/** How every host reaches the operations. It never throws. */
export type Transport = (name: OperationName, input: unknown) => Promise<Result<unknown>>;

export const perform = (calque: Calque, name: unknown, input: unknown): Promise<Result<unknown>> =>
  attempt<unknown>(async () => {
    if (typeof name !== 'string' || !Object.hasOwn(operations, name)) throw new Refusal('usage', 'Unknown operation.');
    try {
      return await operations[name as OperationName](input as never, calque);
    } catch (error) {
      throw calque.storage.explain(error);
    }
  });
