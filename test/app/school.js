/** A class with one assignment, and the things that its teacher does. */
import { marksOf } from '../../electron/classroom/marks.ts';

export async function classOf(send, name, target = 'fr') {
  const classId = await send('addClass', { name, target });
  const assign = (title) => send('addAssignment', { classId, title });
  const assignmentId = await assign('Essay');
  const open = (id) => send('openEntry', { id });
  const update = (id, changes) => send('updateEntry', { id, changes });
  const marks = async (id) => {
    const { analysis, review } = await open(id);
    return marksOf(analysis, review);
  };

  return {
    classId,
    assignmentId,
    assign,
    open,
    update,
    marks,
    add: async (learner, text, { to = assignmentId, ...more } = {}) =>
      (await send('addEssay', { assignmentId: to, native: 'en', essay: { learner, text, ...more } })).id,
    learners: () => send('learners', { classId }),
    learner: async (name) => (await send('learners', { classId })).find((learner) => learner.name === name).id,
    report: (request) => send('classReport', { classId, ...request }),

    /** Dismisses Calque's findings for which `isDismissed`, and adds the teacher's `own`: [words, correction, more]. */
    async review(id, { isDismissed = () => false, own = [] }) {
      const { text } = (await open(id)).analysis;
      const added = own.map(([words, replacement = words, more]) => {
        const start = text.indexOf(words);
        const kind = more?.kind ?? 'word-choice';
        return { start, end: start + words.length, replacement, kind, construction: kind, comment: '', ...more };
      });
      const isReplaced = (mark) =>
        added.some(({ kind, start, end }) => kind !== 'comment' && start < mark.end && mark.start < end);
      const decisions = (await marks(id))
        .filter(({ status }) => status !== 'added')
        .map((mark) => (isDismissed(mark) || isReplaced(mark) ? 'dismissed' : 'open'));
      await update(id, { review: { decisions, added } });
    },
  };
}

export const writtenIn = (marks) => marks.map(({ written }) => written);
