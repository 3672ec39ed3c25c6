import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { openDatabase, withDatabase } from '../../electron/store/database.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { DATABASE_FILE, Storage } from '../../electron/store/storage.ts';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';

let dataFolder, file;
beforeEach(() => void (file = join((dataFolder = scratchFolder()), DATABASE_FILE)));
afterEach(() => rmSync(dataFolder, { recursive: true, force: true }));
const pair = { native: 'en', target: 'fr' };

async function withApp(work, folder = dataFolder) {
  const { send, calque } = scratchCalque({ dataFolder: folder, launchReader: inThisProcess });
  try {
    return await work(send);
  } finally {
    calque.close();
  }
}
const tamper = (sql) => withDatabase(file, (database) => database.exec(sql));
const filesHolding = (text) =>
  readdirSync(dataFolder, { recursive: true }).filter(
    (name) => statSync(join(dataFolder, name)).isFile() && readFileSync(join(dataFolder, name)).includes(text),
  );

describe('the database', () => {
  test('is backed up before a migration, which keeps its rows', async () => {
    const old = openDatabase(file, { migrations: MIGRATIONS.slice(0, 1) });
    old.prepare("INSERT INTO settings VALUES ('pair', ?)").run(JSON.stringify(pair));
    old.close();
    await withApp(async (send) => {
      expect(await send('chosenPair', {})).toEqual(pair);
      expect((await send('backups', {})).automatic).toMatchObject([{ reason: 'migration' }]);
    });
  });

  test('is unchanged by a migration that fails', async () => {
    await withApp((send) => send('choosePair', pair));
    expect(() => new Storage(dataFolder, [...MIGRATIONS, 'DELETE FROM settings; nonsense']).store).toThrow(
      /syntax error/,
    );
    expect(await withApp((send) => send('chosenPair', {}))).toEqual(pair);
  });

  test('from a newer version is refused untouched', async () => {
    openDatabase(file, { migrations: [...MIGRATIONS, 'CREATE TABLE later (x)'] }).close();
    const before = readFileSync(file);
    await expect(withApp((send) => send('choosePair', pair))).rejects.toThrow(/newer version/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test.each([
    ['its header', (bytes) => bytes.fill(7, 0, 100)],
    ['its tables', (bytes) => bytes.fill(7, 8192)],
  ])('with damage to %s is set aside, and the last backup restores it', async (_, damage) => {
    await withApp((send) => send('saveAnalysis', { ...pair, text: 'Il dort.' }).then(() => send('backups', {})));
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);
    await withApp(async (send) => {
      await expect(send('listEntries', {})).rejects.toThrow(/damaged, and has been set aside/);
      const { setAside, automatic } = await send('backups', {});
      expect(readFileSync(setAside).equals(damaged)).toBe(true);
      await send('restoreBackup', { from: { automatic: automatic[0].name } });
      expect(await send('listEntries', {})).toHaveLength(1);
      expect((await send('backups', {})).setAside).toBeUndefined();
    });
  });

  test('in a folder that cannot be made gets a message', async () => {
    writeFileSync(join(dataFolder, 'file'), '');
    await expect(withApp((send) => send('choosePair', pair), join(dataFolder, 'file', 'inside'))).rejects.toThrow(
      /cannot write to/,
    );
  });

  test.each([Buffer.from('some text'), gzipSync('some text, '.repeat(100)), gzipSync('')])(
    'is not replaced by a file that is no backup (%#)',
    (bytes) =>
      withApp(async (send) => {
        await send('saveAnalysis', { ...pair, text: 'Il dort.' });
        await expect(send('restoreBackup', { from: { base64: bytes.toString('base64') } })).rejects.toThrow(
          /not a Calque backup/,
        );
        expect(await send('listEntries', {})).toHaveLength(1);
      }),
  );
});

describe('pair models', () => {
  test('the pair and its model are remembered', async () => {
    const chosen = { native: 'ja', target: 'en' };
    const [{ id }] = await withApp((send) => send('choosePair', chosen).then(() => send('models', chosen)));
    expect(await withApp(async (send) => (await send('differences', await send('chosenPair', {}))).model.id)).toBe(id);
  });

  test('predictions come from the stored model, and a saved analysis does not', async () => {
    const text = 'Il lui pose une question.';
    const analyse = async (send) => (await send('analyse', { ...pair, texts: [text] }))[0].value;
    const [id, saved] = await withApp(async (send) => [
      await send('saveAnalysis', { ...pair, text }),
      await analyse(send),
    ]);
    await tamper(
      "UPDATE pair_models SET id = 'changed', transfer = json_set(transfer, '$.native', transfer -> '$.target')",
    );
    await withApp(async (send) => {
      expect((await analyse(send)).sentences[0].mistakes).toEqual([]);
      expect((await send('openEntry', { id })).analysis).toEqual(saved);
      expect(saved.sentences[0].mistakes).not.toEqual([]);
    });
  });

  test('a model from packs that have since changed is trained again', async () => {
    const models = () => withApp((send) => send('choosePair', pair).then(() => send('models', pair)));
    const [old] = await models();
    await tamper("UPDATE pair_models SET recipe = json_set(recipe, '$.target.version', 'older')");
    expect(await models()).toMatchObject([{ inUse: true, recipe: old.recipe }]);
  });
});

describe('the library', () => {
  test('is searched without regard to accents, in Chinese and Japanese too, and takes a search as plain text', () =>
    withApp(async (send) => {
      const texts = [
        ['fr', "L'élève lit 100% du livre."],
        ['fr', 'Il pose lui une question.'],
        ['zh', '我们在图书馆看书。'],
        ['ja', 'パンを食べます。'],
      ];
      for (const [target, text] of texts) await send('saveAnalysis', { native: 'en', target, text });
      await send('updateEntry', { id: 2, changes: { title: 'Leçon', notes: 'For Monday', tags: ['unit 3'] } });
      const found = async (filter) => (await send('listEntries', filter)).map(({ id }) => id);

      const searches = {
        '': [4, 3, 2, 1],
        'LIV l’eleve': [1],
        pronoun: [2],
        'lecon monday unit': [2],
        图书: [3],
        书图: [],
        パン: [4],
        ハン: [],
      };
      for (const [search, ids] of Object.entries(searches))
        expect([search, await found({ search })]).toEqual([search, ids]);
      for (const search of [
        '"',
        '*',
        'livre OR question',
        'NEAR(il pose)',
        '-livre NOT',
        "'; DROP TABLE entries; --",
        'words:il',
      ])
        expect(await found({ search })).toEqual([]);
      expect(await found({ target: 'fr', construction: 'object-pronoun' })).toEqual([2]);
      expect(await found({ since: '2000-01-01T00:00:00Z', before: '2001-01-01T00:00:00Z' })).toEqual([]);
      expect(await found({ since: '2000-01-01T00:00:00Z', limit: 1 })).toEqual([4]);
    }));

  test('a deletion can be undone, and later erases the text', async () => {
    await withApp(async (send) => {
      const id = await send('saveAnalysis', { ...pair, text: 'Mon hippopotame dort.' });
      await send('deleteEntry', { id });
      await expect(send('openEntry', { id })).rejects.toThrow(/no longer/);
      await send('restoreEntry', { id });
      expect(await send('listEntries', {})).toHaveLength(1);
      await send('deleteEntry', { id });
    });
    await tamper("UPDATE entries SET deleted_at = datetime('now', '-1 day')");
    expect(await withApp((send) => send('listEntries', {}))).toEqual([]);
    expect(filesHolding('hippopotame')).toEqual([]);
  });

  test('erasing a learner leaves nothing in the database, its index or the backups, even under an earlier name', () =>
    withApp(async (send) => {
      const add = (className, learner, text) => send('addEssay', { ...pair, className, essay: { learner, text } });
      const { id } = await add('9b', 'Ana', 'Mon hippopotame dort dans le jardin.');
      await add('10a', 'Anna', 'Ma girafe mange des feuilles.');
      await send('backups', {});
      await send('updateEntry', { id, changes: { learner: 'Anna' } });
      expect(filesHolding('hippopotame').filter((name) => name.startsWith('backups'))).toHaveLength(1);

      await send('eraseLearner', { className: '9b', learner: 'Anna' });
      expect(filesHolding('ppopotam')).toEqual([]);
      expect(filesHolding('girafe')).toHaveLength(2);
    }));
});
