import type { Deletable } from '../classroom/deletable.ts';
import { carriedOver } from '../classroom/drafts.ts';
import { UNTOUCHED } from '../classroom/marks.ts';
import { nameKey, tidyName } from '../classroom/names.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Assignment, Class, Learner } from '../store/classes.ts';
import type { Entry, Filing, Filter } from '../store/library.ts';
import type { Store } from '../store/storage.ts';

const words = strings.classroom.refusals;

export function found<Value>(value: Value | undefined | false): Value {
  if (!value) throw new Refusal('usage', words.gone);
  return value;
}

export interface EssayMove {
  /** By name, in the assignment's class. A name that is new there adds a learner. */
  learner?: string;
  assignmentId?: number;
  /** Overrules whether it is a draft of the learner's other text for the assignment. */
  isSeparate?: boolean;
  isLatest?: boolean;
}

/** Who is in which class, and which essay is whose. Every change is one transaction. */
export function rosterOf({ classes, library, bin, atOnce }: Store) {
  const classOf = (id: number) => found(classes.list().find((group) => group.id === id));
  const learnerOf = (id: number) => found(classes.learners({ id }).at(0));
  const assignmentOf = (id: number) => found(classes.assignments({ id }).at(0));
  const entryOf = (id: number) => found(library.entries({ id }).at(0));

  const named = (classId: number, name: string, except?: number) =>
    classes.learners({ classId }).find((other) => other.id !== except && nameKey(other.name) === nameKey(name));
  const titled = (classId: number, title: string, except?: number) =>
    classes.assignments({ classId }).find((other) => other.id !== except && nameKey(other.title) === nameKey(title));

  function checkClassName({ id, name, target }: Partial<Class> & Pick<Class, 'name' | 'target'>) {
    if (
      classes
        .list()
        .some((other) => other.id !== id && other.target === target && nameKey(other.name) === nameKey(name))
    )
      throw new Refusal('input', words.classTaken({ name }));
  }

  function checkLearnerName({ id, classId, name }: Partial<Learner> & Pick<Learner, 'classId' | 'name'>) {
    const other = named(classId, name, id);
    if (other) throw new Refusal('input', words.learnerTaken({ name: other.name, className: classOf(classId).name }));
  }

  function checkTitle({ id, classId, title }: Partial<Assignment> & Omit<Assignment, 'id'>) {
    if (titled(classId, title, id)) throw new Refusal('input', words.assignmentTaken({ title }));
  }

  /** Brings each draft that the teacher has not touched into line with the one before it. */
  function carryForward(filter: Filter) {
    const drafts = new Map<number | null, Entry>();
    for (const entry of library.entries({ ...filter, sort: 'drafts' })) {
      const earlier = drafts.get(entry.earlierDraft);
      const follows = entry.review.isUntouched && !entry.isReviewed;
      const review = !follows ? entry.review : earlier ? carriedOver(earlier, entry.analysis) : UNTOUCHED;
      if (JSON.stringify(review) !== JSON.stringify(entry.review)) library.update({ ...entry, review });
      drafts.set(entry.id, { ...entry, review });
    }
  }
  const carryAround = ({ learnerId, assignmentId }: Filing) =>
    void (learnerId !== null && assignmentId !== null && carryForward({ learnerId, assignmentId }));

  /** The series that a text joins: that of the learner's latest for the assignment, or one of its own. */
  function seriesFor(learnerId: number, assignmentId: number, isSeparate: boolean, except?: number) {
    const others = library
      .list({ learnerId, assignmentId, sort: 'drafts', withBinned: true })
      .filter(({ id }) => id !== except);
    if (isSeparate) return Math.max(-1, ...others.map(({ series }) => series)) + 1;
    return others.findLast(({ isBinned }) => !isBinned)?.series ?? 0;
  }

  function merge(from: number, into: number) {
    for (const entry of library.entries({ learnerId: from, withBinned: true }))
      library.update({ ...entry, learnerId: into });
    bin.erase({ kind: 'learner', id: from });
    carryForward({ learnerId: into });
  }

  /** If somebody of that name has joined the class meanwhile, it is the same learner. */
  function restoreLearner(id: number) {
    const learner = found(classes.learners({ id, withBinned: true }).at(0));
    bin.takeOut({ kind: 'class', id: learner.classId });
    bin.takeOut({ kind: 'learner', id });
    const namesake = named(learner.classId, learner.name, id);
    if (namesake) merge(namesake.id, id);
  }

  const RESTORERS: Record<Deletable['kind'], (id: number) => void> = {
    class: () => undefined,
    learner: restoreLearner,
    assignment(id) {
      for (const { classId } of classes.assignments({ id, withBinned: true }))
        bin.takeOut({ kind: 'class', id: classId });
    },
    entry(id) {
      const [entry] = library.list({ id, withBinned: true });
      if (entry.assignmentId !== null) bin.takeOut({ kind: 'assignment', id: entry.assignmentId });
      if (entry.learnerId !== null) restoreLearner(entry.learnerId);
      carryAround(entry);
    },
  };

  return {
    classOf,
    learnerOf,
    assignmentOf,
    entryOf,
    named,
    seriesFor,
    carryAround,

    addClass: ({ name, target }: Pick<Class, 'name' | 'target'>) =>
      atOnce(() => {
        checkClassName({ name, target });
        return classes.add({ name: tidyName(name), target });
      }),

    updateClass: (id: number, changes: Partial<Pick<Class, 'name' | 'isArchived'>>) =>
      atOnce(() => {
        const group = { ...classOf(id), ...changes };
        if (changes.name !== undefined) checkClassName(group);
        classes.update({ ...group, name: tidyName(group.name) });
        if (changes.name !== undefined) library.reindex({ classId: id });
      }),

    addLearner: (learner: Pick<Learner, 'classId' | 'name' | 'native'>) =>
      atOnce(() => {
        classOf(learner.classId);
        checkLearnerName(learner);
        return classes.addLearner({ ...learner, name: tidyName(learner.name) });
      }),

    /** A learner who changes class takes their essays along, to assignments of the same titles. */
    updateLearner: (id: number, changes: Partial<Pick<Learner, 'classId' | 'name' | 'native'>>) =>
      atOnce(() => {
        const before = learnerOf(id);
        const learner = { ...before, ...changes };
        const { classId } = learner;
        if (classOf(classId).target !== classOf(before.classId).target) throw new Refusal('input', words.otherLanguage);
        checkLearnerName(learner);
        classes.updateLearner({ ...learner, name: tidyName(learner.name) });
        if (classId === before.classId) return library.reindex({ learnerId: id });
        for (const entry of library.entries({ learnerId: id, withBinned: true })) {
          const title = entry.assignment;
          const assignmentId = titled(classId, title)?.id ?? classes.addAssignment({ classId, title });
          library.update({ ...entry, assignmentId });
          if (entry.isBinned) bin.put({ kind: 'entry', id: entry.id });
        }
      }),

    mergeLearners: (from: number, into: number) =>
      atOnce(() => {
        if (from === into || learnerOf(from).classId !== learnerOf(into).classId)
          throw new Refusal('usage', 'Only two different learners of one class can be merged.');
        merge(from, into);
      }),

    addAssignment: ({ classId, title }: Omit<Assignment, 'id'>) =>
      atOnce(() => {
        classOf(classId);
        checkTitle({ classId, title });
        return classes.addAssignment({ classId, title: tidyName(title) });
      }),

    renameAssignment: (id: number, title: string) =>
      atOnce(() => {
        const assignment = { ...assignmentOf(id), title: tidyName(title) };
        checkTitle(assignment);
        classes.updateAssignment(assignment);
        library.reindex({ assignmentId: id });
      }),

    moveEssay: (id: number, move: EssayMove) =>
      atOnce(() => {
        const entry = entryOf(id);
        const { id: assignmentId, classId } = assignmentOf(move.assignmentId ?? found(entry.assignmentId ?? false));
        if (classOf(classId).target !== entry.analysis.language) throw new Refusal('input', words.otherLanguage);
        const name = tidyName(move.learner ?? entry.learner);
        const learnerId =
          named(classId, name)?.id ?? classes.addLearner({ classId, name, native: entry.learnerNative });
        const stays = learnerId === entry.learnerId && assignmentId === entry.assignmentId;
        const keepsSeries = stays && move.isSeparate === undefined;
        const moved = {
          ...entry,
          learnerId,
          assignmentId,
          series: keepsSeries ? entry.series : seriesFor(learnerId, assignmentId, move.isSeparate ?? false, id),
          position: move.isLatest ? library.nextPosition() : entry.position,
        };
        library.update(moved);
        for (const filing of [entry, moved]) carryAround(filing);
      }),

    remove: (thing: Deletable) =>
      atOnce(() => {
        found(bin.put(thing));
        if (thing.kind === 'entry') library.list({ id: thing.id, withBinned: true }).forEach(carryAround);
      }),

    /** Also brings back whatever it belongs to. */
    restore: (thing: Deletable) =>
      atOnce(() => {
        found(bin.takeOut(thing));
        RESTORERS[thing.kind](thing.id);
      }),
  };
}
