/** Erasing a learner: their essays, and all that was made from them, in the database and its automatic backups. */
import { nameKey } from '../classroom/names.ts';
import { tracesOf } from '../classroom/traces.ts';
import type { Learner } from '../store/classes.ts';
import type { Entry } from '../store/library.ts';
import type { Storage, Store } from '../store/storage.ts';
import { found } from './roster.ts';

/** A learner in a class, or somebody whose name is only on saved analyses. */
export type Person = { learnerId: number } | { name: string };

/** What a learner is known by in an older copy of the database, where ids and names may differ. */
interface Identity {
  name: string;
  group?: { name: string; target: string };
  learners: Set<string>;
  essays: Entry[];
  /** Saved analyses that bear the name are theirs. */
  ownsName: boolean;
}

const stampOf = (row: Entry | Learner) => `${row.id} ${'savedAt' in row ? row.savedAt : row.createdAt}`;

const sentencesIn = (text: string) =>
  Array.from(new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text), ({ segment }) => segment.trim());

function identityOf(person: Person, { classes, library }: Store, ownsName: boolean): Identity {
  if ('name' in person) return { name: person.name, learners: new Set(), essays: [], ownsName: true };
  const { name, classId } = found(classes.learners({ id: person.learnerId, withBinned: true }).at(0));
  // The bin may hold them a second time.
  const same = classes.learners({ classId, withBinned: true }).filter((other) => nameKey(other.name) === nameKey(name));
  return {
    name,
    group: classes.list({ withBinned: true }).find(({ id }) => id === classId),
    learners: new Set(same.map(stampOf)),
    essays: same.flatMap(({ id }) => library.entries({ learnerId: id, withBinned: true })),
    ownsName,
  };
}

function belongings(
  identity: Identity,
  { classes, library, lessons, models, typed }: Store,
  alsoStamped: Entry[] = [],
) {
  const stamps = new Set([...identity.essays, ...alsoStamped].map(stampOf));
  const all = library.entries({ withBinned: true });
  const bearsName = (name: string) => nameKey(name) === nameKey(identity.name);
  const groups = classes
    .list({ withBinned: true })
    .filter(({ name, target }) => name === identity.group?.name && target === identity.group.target);

  const learners = classes.learners({ withBinned: true }).filter((learner) => {
    const own = all.filter(({ learnerId }) => learnerId === learner.id);
    const isNamed = bearsName(learner.name) && groups.some(({ id }) => id === learner.classId);
    const isRenamed = own.length > 0 && own.every((entry) => stamps.has(stampOf(entry)));
    return isNamed || isRenamed || identity.learners.has(stampOf(learner));
  });
  const essays = all.filter(
    (entry) =>
      entry.learnerId !== null && (stamps.has(stampOf(entry)) || learners.some(({ id }) => id === entry.learnerId)),
  );

  const names = [identity.name, ...learners.map(({ name }) => name)];
  const { isMostlyTheirs } = tracesOf(names, [...identity.essays, ...essays]);
  const analyses = all
    .filter(({ learnerId }) => learnerId === null)
    .filter((entry) => {
      if (stamps.has(stampOf(entry)) || (identity.ownsName && bearsName(entry.label))) return true;
      return (entry.label === '' || bearsName(entry.label)) && isMostlyTheirs(entry.analysis);
    });

  const { isTheirs, isTheirFile } = tracesOf(names, [...identity.essays, ...alsoStamped, ...essays, ...analyses]);
  return {
    learners,
    essays,
    analyses,
    lessons: lessons.all().filter(({ sentence }) => isTheirs(sentence)),
    typed: typed.list().filter(({ about, text }) => [about, ...sentencesIn(text)].some(isTheirs)),
    models: models.all().filter(({ recipe }) => [...recipe.native.files, ...recipe.target.files].some(isTheirFile)),
  };
}

/** What erasing would remove, to be confirmed first. */
export function erasureOf(person: Person, storage: Storage) {
  const { store } = storage;
  const identity = identityOf(person, store, true);
  const widest = belongings(identity, store);
  const hasNamesake =
    'learnerId' in person &&
    store.classes
      .learners({})
      .some((other) => nameKey(other.name) === nameKey(identity.name) && !identity.learners.has(stampOf(other)));
  const sure = hasNamesake ? belongings({ ...identity, ownsName: false }, store) : widest;
  return {
    name: identity.name,
    essays: sure.essays.length,
    analyses: sure.analyses.length,
    /** They bear the name, but a learner in another class has it too. */
    doubtfulAnalyses: widest.analyses.length - sure.analyses.length,
    lessons: sure.lessons.length,
    models: sure.models.map(({ recipe }) => [...recipe.native.files, ...recipe.target.files].join(', ')),
    damagedFiles: storage.damagedFiles(),
  };
}

export async function erase(
  person: Person,
  storage: Storage,
  { withDoubtful, withDamaged }: Record<'withDoubtful' | 'withDamaged', boolean>,
): Promise<void> {
  const ownsName = withDoubtful || erasureOf(person, storage).doubtfulAnalyses === 0;
  const identity = identityOf(person, storage.store, ownsName);
  const { analyses: known } = belongings(identity, storage.store);
  await storage.eraseEverywhere((store) => {
    const { learners, essays, analyses, lessons, models, typed } = belongings(identity, store, known);
    for (const { id } of [...essays, ...analyses]) store.bin.erase({ kind: 'entry', id });
    for (const { id } of learners) store.bin.erase({ kind: 'learner', id });
    for (const { id } of lessons) store.lessons.remove(id);
    for (const text of typed) store.typed.keep({ ...text, text: '' });
    for (const { id } of models) store.models.remove(id);
    // Any of them may have learned from this learner, under a native language that has since been corrected.
    for (const pair of essays.length > 0 ? store.classModels.pairs() : []) store.classModels.remove(pair);
  });
  if (withDamaged) storage.removeDamaged();
}
