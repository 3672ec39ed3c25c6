import * as z from 'zod';
import { namesIn } from '../app/differences.ts';
import { erase, erasureOf } from '../app/erasure.ts';
import { everythingIn, LIBRARY_EXPORTS } from '../app/exports.ts';
import { CATEGORIES } from '../classroom/categories.ts';
import { DELETABLE_KINDS } from '../classroom/deletable.ts';
import { compareDrafts } from '../classroom/drafts.ts';
import { isSound, UNTOUCHED } from '../classroom/marks.ts';
import { LIMITS } from '../engine/limits.ts';
import { otherLanguageOf } from '../engine/predict/other-language.ts';
import { Refusal } from '../engine/refusal.ts';
import { languageName } from '../engine/wording/formats.ts';
import { strings } from '../engine/wording/strings.ts';
import { valueOf } from '../result.ts';
import { code, name, operation, pair } from './operation.ts';

const id = z.int();
const notes = z.string().max(20_000);
const filter = z
  .object({
    ...pair,
    classId: id,
    assignmentId: id,
    learnerId: id,
    search: z.string().max(500),
    construction: code,
    since: z.iso.datetime(),
    before: z.iso.datetime(),
    sort: z.enum(['newest', 'load']),
    limit: z.int().min(1),
  })
  .partial().shape;

const review = z.object({
  decisions: z.array(z.enum(['open', 'accepted', 'dismissed'])),
  added: z.array(
    z.object({
      start: z.int(),
      end: z.int(),
      replacement: z.string().max(LIMITS.essay),
      kind: z.enum(CATEGORIES),
      construction: name.min(1),
      comment: z.string().max(5000),
    }),
  ),
});

const deletable = { kind: z.enum(DELETABLE_KINDS), id };
const person = z.union([z.object({ learnerId: id }), z.object({ name: name.min(1) })]);

export const libraryOperations = {
  saveAnalysis: operation(
    { ...pair, typedIn: code.optional(), text: z.string(), notes: notes.default('') },
    async ({ text, typedIn, notes, ...chosen }, { texts, languages, models, storage }) => {
      const analysis = valueOf((await texts.analyse([text], chosen, typedIn))[0]);
      const found = otherLanguageOf(analysis);
      const target = languages.get(analysis.language).name;
      if (found) throw new Refusal('input', strings.refusals.text.notTarget({ target, found: languageName(found) }));
      return storage.store.library.add({
        ...chosen,
        notes,
        names: namesIn(models.inUse(chosen)),
        analysis,
        review: UNTOUCHED,
      });
    },
  ),

  listEntries: operation(filter, (query, { storage }) => storage.store.library.list(query)),

  openEntry: operation({ id }, ({ id }, { classroom: { roster } }) => {
    const entry = roster.entryOf(id);
    return {
      ...entry,
      changes: entry.earlierDraft === null ? undefined : compareDrafts(roster.entryOf(entry.earlierDraft), entry),
    };
  }),

  updateEntry: operation(
    {
      id,
      changes: z
        .object({
          title: name,
          label: name,
          notes,
          comment: notes,
          tags: z.array(name.min(1)).max(50),
          isReviewed: z.boolean(),
          review,
        })
        .partial(),
    },
    ({ id, changes }, { classroom: { roster }, storage: { store } }) =>
      store.atOnce(() => {
        const entry = { ...roster.entryOf(id), ...changes };
        if (changes.review && !isSound(entry.analysis, entry.review))
          throw new Refusal('usage', 'A mark must lie within the text, and a correction must overlap no other.');
        store.library.update(entry);
        if (changes.review) roster.carryAround(entry);
      }),
  ),

  remove: operation(deletable, (thing, { classroom }) => classroom.roster.remove(thing)),
  restore: operation(deletable, (thing, { classroom }) => classroom.roster.restore(thing)),
  bin: operation({}, (_, { storage }) => storage.store.bin.list()),
  /** Only what is in the bin can be erased. */
  eraseBinned: operation({ things: z.array(z.object(deletable)) }, ({ things }, { storage: { store } }) => {
    const binned = store.bin
      .list()
      .filter(({ kind, id }) => things.some((other) => other.kind === kind && other.id === id));
    store.atOnce(() => binned.forEach(store.bin.erase));
    store.database.pragma('wal_checkpoint(TRUNCATE)');
  }),

  erasureOf: operation({ person }, ({ person }, { storage }) => erasureOf(person, storage)),
  eraseLearner: operation(
    { person, withDoubtful: z.boolean().default(false), withDamaged: z.boolean().default(false) },
    ({ person, ...choices }, { storage }) => erase(person, storage, choices),
  ),

  everything: operation({}, (_, { storage }) => everythingIn(storage.store)),
  exportEntries: operation(
    { ...filter, format: z.enum(['csv', 'json', 'anki']) },
    ({ format, ...query }, { storage }) => LIBRARY_EXPORTS[format](storage.store.library.entries(query)),
  ),

  /** The app asks when it opens, which is also when the day's backup is made. */
  backups: operation({}, (_, { storage }) => {
    storage.backUpDaily();
    return { automatic: storage.backups.list(), setAside: storage.store.settings.get('setAside') ?? undefined };
  }),
  forgetDamage: operation({}, (_, { storage }) => storage.store.settings.set('setAside', null)),
  makeBackup: operation({}, (_, { storage }) => storage.backup().toString('base64')),
  restoreBackup: operation(
    { from: z.union([z.object({ base64: z.string() }), z.object({ automatic: name })]) },
    ({ from }, { storage, trainings }) => {
      trainings.cancelAll();
      return storage.restore('automatic' in from ? from.automatic : Buffer.from(from.base64, 'base64'));
    },
  ),
};
