import * as z from 'zod';
import { code, name, operation } from './operation.ts';

const id = z.int();
const given = name.min(1);

export const rosterOperations = {
  /** Each with its assignments. */
  classes: operation({}, (_, { storage: { store } }) =>
    store.classes.list().map((group) => ({ ...group, assignments: store.classes.assignments({ classId: group.id }) })),
  ),
  learners: operation({ classId: id.optional() }, (filter, { storage }) => storage.store.classes.learners(filter)),

  // Those that add something give its id.
  addClass: operation({ name: given, target: code }, (group, { classroom, languages }) => {
    languages.readable(group.target);
    return classroom.roster.addClass(group);
  }),
  updateClass: operation(
    { id, changes: z.object({ name: given, isArchived: z.boolean() }).partial() },
    ({ id, changes }, { classroom }) => classroom.roster.updateClass(id, changes),
  ),

  addLearner: operation({ classId: id, name: given, native: code }, (learner, { classroom, languages }) => {
    languages.get(learner.native);
    return classroom.roster.addLearner(learner);
  }),
  updateLearner: operation(
    { id, changes: z.object({ classId: id, name: given, native: code }).partial() },
    ({ id, changes }, { classroom, languages }) => {
      if (changes.native !== undefined) languages.get(changes.native);
      classroom.roster.updateLearner(id, changes);
    },
  ),
  mergeLearners: operation({ from: id, into: id }, ({ from, into }, { classroom }) =>
    classroom.roster.mergeLearners(from, into),
  ),

  addAssignment: operation({ classId: id, title: given }, (assignment, { classroom }) =>
    classroom.roster.addAssignment(assignment),
  ),
  renameAssignment: operation({ id, title: given }, ({ id, title }, { classroom }) =>
    classroom.roster.renameAssignment(id, title),
  ),

  moveEssay: operation(
    {
      id,
      learner: given.optional(),
      assignmentId: id.optional(),
      isSeparate: z.boolean().optional(),
      isLatest: z.boolean().optional(),
    },
    ({ id, ...move }, { classroom }) => classroom.roster.moveEssay(id, move),
  ),
};
