/** What version 0.1.0 stored opens whole. released/write-0.1.0.js says how the files were made. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASE_FILE } from '../../electron/store/storage.ts';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque } from '../scratch-calque.ts';
import said from './released/0.1.0.json' with { type: 'json' };

const backup = readFileSync('test/app/released/0.1.0.calque');
const restore = (send, bytes) => send('restoreBackup', { from: { base64: bytes.toString('base64') } });

describe.each([
  ['database', ({ dataFolder }) => writeFileSync(join(dataFolder, DATABASE_FILE), gunzipSync(backup))],
  ['saved backup', ({ send }) => restore(send, backup)],
  ['automatic backup', ({ send }) => restore(send, gunzipSync(backup))],
])('its %s', (_, open) => {
  const app = scratchCalque({ launchReader: inThisProcess });
  const { send } = app;
  beforeAll(() => open(app));
  afterAll(app.discard);

  test('keeps every entry, review, lesson, model, language and practised construction', async () => {
    const entries = JSON.parse(await send('exportEntries', { format: 'json' }));
    expect(entries).toMatchObject(
      said.entries.map(({ learner, review, summary: { unreviewed, ...summary }, ...entry }) => ({
        ...entry,
        summary,
        learner: learner === 'leo' ? 'Leo' : learner,
        review: { decisions: review.decisions, added: review.added.map(({ construction, ...edit }) => edit) },
      })),
    );
    const pair = await send('chosenPair', {});
    expect([await send('lessons', pair), await send('models', pair)]).toEqual([said.lessons, said.models]);
    expect(await send('everything', {})).toMatchObject({
      languages: [{ code: 'hu' }],
      practice: [
        { construction: 'negation', isMissed: true },
        { construction: 'adjective', isMissed: false },
      ],
    });
    expect(app.calque.storage.store.database.pragma('foreign_key_check')).toEqual([]);
  });

  test('gets classes and learners, and its teacher’s marks a kind', async () => {
    const classes = await send('classes', {});
    expect(classes.map(({ name, target }) => `${name} ${target}`)).toEqual(['9b fr', '10a fr', '9b de']);
    const { essays, learners } = await send('classReport', { classId: classes[0].id });
    expect([essays, ...learners.map(({ name, native }) => `${name} ${native}`).sort()]).toEqual([
      5,
      'Leo de',
      'Mia en',
      'Mia v2 en',
      'Łukasz Yılmaz en',
    ]);
    expect((await send('openEntry', { id: 1 })).review.added).toMatchObject([{ kind: 'word-choice' }]);
  });

  test('is searched as plainly typed', async () => {
    for (const search of ['lukasz yilmaz', 'soren']) expect(await send('listEntries', { search })).toHaveLength(1);
  });

  test('takes the corrections that it could not', async () => {
    const id = async (name) => (await send('learners', {})).find((learner) => learner.name === name).id;
    await send('mergeLearners', { from: await id('Mia v2'), into: await id('Mia') });
    expect(await send('listEntries', { search: 'mia' })).toMatchObject([{ draft: 2 }, { isSuperseded: true }]);
  });
});
