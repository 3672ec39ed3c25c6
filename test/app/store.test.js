import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DATABASE_FILE, openDatabase } from '../../electron/store/database.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';

let dataFolder;
beforeEach(() => void (dataFolder = scratchFolder()));
afterEach(() => rmSync(dataFolder, { recursive: true, force: true }));
const pair = { native: 'en', target: 'fr' };

async function session(work) {
  const { send, calque } = scratchCalque({ dataFolder, launchReader: inThisProcess });
  try {
    return await work(send);
  } finally {
    calque.close();
  }
}

describe('the database', () => {
  test('a later migration keeps the rows, and one that fails changes nothing', async () => {
    await session((send) => send('choosePair', pair));
    expect(() => openDatabase(dataFolder, [...MIGRATIONS, 'DELETE FROM settings; nonsense'])).toThrow(/cannot open/);
    const database = openDatabase(dataFolder, [...MIGRATIONS, 'ALTER TABLE settings ADD COLUMN note TEXT']);
    expect(database.prepare('SELECT * FROM settings').all()).toEqual([
      { name: 'pair', value: JSON.stringify(pair), note: null },
    ]);
    database.close();
  });

  test.each([
    [
      'from a newer version',
      () => openDatabase(dataFolder, [...MIGRATIONS, 'CREATE TABLE later (x)']).close(),
      /newer version/,
    ],
    [
      'that is damaged',
      () => writeFileSync(join(dataFolder, DATABASE_FILE), 'not a database, '.repeat(100)),
      /cannot open .*not a database/,
    ],
  ])('one %s is refused untouched', (_, make, message) => {
    make();
    const before = readFileSync(join(dataFolder, DATABASE_FILE));
    expect(() => openDatabase(dataFolder)).toThrow(message);
    expect(readFileSync(join(dataFolder, DATABASE_FILE)).equals(before)).toBe(true);
  });
});

test('the pair and its model are remembered', async () => {
  const models = await session(async (send) => {
    await send('choosePair', { native: 'ja', target: 'en' });
    return send('models', { native: 'ja', target: 'en' });
  });
  await session(async (send) => {
    const chosen = await send('chosenPair', {});
    expect((await send('differences', chosen)).model.id).toBe(models[0].id);
  });
});

test('predictions come from the stored model, and a saved analysis does not', async () => {
  const text = 'Il lui pose une question.';
  const analyse = async (send) => (await send('analyse', { ...pair, texts: [text] }))[0].value;
  const [id, saved] = await session(async (send) => [
    await send('saveAnalysis', { ...pair, text }),
    await analyse(send),
  ]);

  const database = openDatabase(dataFolder);
  database.exec(
    "UPDATE pair_models SET id = 'changed', transfer = json_set(transfer, '$.native', transfer -> '$.target')",
  );
  database.close();

  await session(async (send) => {
    expect((await analyse(send)).sentences[0].mistakes).toEqual([]);
    expect((await send('openAnalysis', { id })).analysis).toEqual(saved);
    expect(saved.sentences[0].mistakes).not.toEqual([]);
  });
});

test('a model from packs that have since changed is trained again', async () => {
  const [old] = await session((send) => send('choosePair', pair).then(() => send('models', pair)));
  const database = openDatabase(dataFolder);
  database.exec("UPDATE pair_models SET recipe = json_set(recipe, '$.target.version', 'older')");
  database.close();
  const models = await session((send) => send('choosePair', pair).then(() => send('models', pair)));
  expect(models).toMatchObject([{ inUse: true, recipe: old.recipe }]);
});

test('the library is searched without regard to accents, and takes a search as plain text', () =>
  session(async (send) => {
    for (const text of ["L'élève lit 100% du livre.", 'Il pose lui une question.'])
      await send('saveAnalysis', { ...pair, text });
    const found = async (search) =>
      (await send('listAnalyses', { search })).map(({ summary }) => summary.opening.slice(0, 2));
    expect(await found('')).toEqual(['Il', "L'"]);
    expect(await found('LIVRE l’eleve')).toEqual(["L'"]);
    expect(await found('pronoun')).toEqual(['Il']);
    expect(await found('%')).toEqual(["L'"]);
    expect(await found(`' OR 1=1 -- "`)).toEqual([]);
    expect(await send('listAnalyses', { pair: { native: 'de', target: 'fr' } })).toEqual([]);
  }));

test('a deletion can be undone, and later erases the text', async () => {
  await session(async (send) => {
    const id = await send('saveAnalysis', { ...pair, text: 'Mon hippopotame dort.' });
    await send('deleteAnalysis', { id });
    await expect(send('openAnalysis', { id })).rejects.toThrow(/no longer/);
    await send('restoreAnalysis', { id });
    expect(await send('listAnalyses', {})).toHaveLength(1);
    await send('deleteAnalysis', { id });
  });
  const database = openDatabase(dataFolder);
  database.exec("UPDATE analyses SET deleted_at = datetime('now', '-1 day')");
  database.close();
  expect(await session((send) => send('listAnalyses', {}))).toEqual([]);
  expect(readFileSync(join(dataFolder, DATABASE_FILE)).includes('hippopotame')).toBe(false);
});
