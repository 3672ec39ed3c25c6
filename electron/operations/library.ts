import * as z from 'zod';
import type { Calque } from '../app/calque.ts';
import { namesIn } from '../app/differences.ts';
import { LIBRARY_EXPORTS } from '../app/exports.ts';
import { isSound, UNREVIEWED } from '../classroom/marks.ts';
import { Refusal } from '../engine/refusal.ts';
import { TOPICS } from '../engine/wording/constructions.ts';
import { strings } from '../engine/wording/strings.ts';
import { valueOf } from '../result.ts';
import { UNLABELLED } from '../store/library.ts';
import { code, name, operation, pair } from './operation.ts';

const id = z.int();
const notes = z.string().max(20_000);
const filter = z
  .object({
    ...pair,
    className: name,
    learner: name,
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
      replacement: z.string().max(5000),
      construction: z.enum(TOPICS),
    }),
  ),
});

function found<Value>(value: Value | undefined | false): Value {
  if (!value) throw new Refusal('usage', strings.refusals.storage.gone);
  return value;
}

const entryOf = (id: number, { storage }: Calque) => found(storage.store.library.entries({ id }).at(0));

export const libraryOperations = {
  saveAnalysis: operation(
    { ...pair, typedIn: code.optional(), text: z.string(), notes: notes.default('') },
    async ({ text, typedIn, notes, ...chosen }, { texts, models, storage }) => {
      const analysis = valueOf((await texts.analyse([text], chosen, typedIn))[0]);
      return storage.store.library.add({
        ...chosen,
        ...UNLABELLED,
        notes,
        names: namesIn(models.inUse(chosen)),
        earlierDraft: null,
        analysis,
        review: UNREVIEWED,
      });
    },
  ),

  listEntries: operation(filter, (query, { storage }) => storage.store.library.list(query)),

  openEntry: operation({ id }, ({ id }, calque) => {
    const entry = entryOf(id, calque);
    return { ...entry, changes: calque.classroom.changesSinceEarlierDraft(entry) };
  }),

  updateEntry: operation(
    {
      id,
      changes: z
        .object({
          title: name,
          learner: name,
          notes,
          tags: z.array(name.min(1)).max(50),
          review,
        })
        .partial(),
    },
    ({ id, changes }, calque) => {
      const entry = { ...entryOf(id, calque), ...changes };
      if (!isSound(entry.analysis, entry.review))
        throw new Refusal('usage', 'A finding must lie within one sentence, and overlap no other.');
      calque.storage.store.library.update(entry);
    },
  ),

  deleteEntry: operation({ id }, ({ id }, { storage }) => void found(storage.store.library.remove(id))),
  restoreEntry: operation({ id }, ({ id }, { storage }) => void found(storage.store.library.restore(id))),
  eraseLearner: operation({ className: name, learner: name.min(1) }, (learner, { storage }) =>
    storage.eraseLearner(learner),
  ),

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
