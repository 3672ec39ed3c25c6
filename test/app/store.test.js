import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { openDatabase, withDatabase } from '../../electron/store/database.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { DATABASE_FILE, Storage } from '../../electron/store/storage.ts';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';
import { classOf } from './school.js';

let dataFolder, file;
beforeEach(() => void (file = join((dataFolder = scratchFolder()), DATABASE_FILE)));
afterEach(() => rmSync(dataFolder, { recursive: true, force: true }));
const pair = { native: 'en', target: 'fr' };

async function withApp(work, folder = dataFolder) {
  const { send, calque } = scratchCalque({ dataFolder: folder, launchReader: inThisProcess });
  try {
    return await work(send, calque);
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
    const movesIn = ({ sentences }) => sentences[0].mistakes.filter(({ kind }) => kind === 'order');
    const [id, saved] = await withApp(async (send) => [
      await send('saveAnalysis', { ...pair, text }),
      await analyse(send),
    ]);
    await tamper(
      "UPDATE pair_models SET id = 'changed', transfer = json_set(transfer, '$.native', transfer -> '$.target')",
    );
    await withApp(async (send) => {
      expect(movesIn(await analyse(send))).toEqual([]);
      expect((await send('openEntry', { id })).analysis).toEqual(saved);
      expect(movesIn(saved)).not.toEqual([]);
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
      expect(await found({ construction: 'order' })).toContain(2);
      expect(await found({ since: '2000-01-01T00:00:00Z', before: '2001-01-01T00:00:00Z' })).toEqual([]);
      expect(await found({ since: '2000-01-01T00:00:00Z', limit: 1 })).toEqual([4]);
    }));

  test('finds Yılmaz, Łukasz, Søren and full-width letters as plainly typed', () =>
    withApp(async (send) => {
      await send('saveAnalysis', { ...pair, text: 'Il dort.', notes: 'Yılmaz, Łukasz, Søren, İpek, ＡＢＣ１２' });
      for (const search of ['yilmaz', 'YILMAZ', 'lukasz', 'soren', 'Søren', 'ipek', 'abc12', 'ｄｏｒｔ'])
        expect([search, (await send('listEntries', { search })).length]).toEqual([search, 1]);
    }));

  test('keeps what is deleted in the bin, and erases it after 30 days', async () => {
    await withApp(async (send) => {
      const thing = { kind: 'entry', id: await send('saveAnalysis', { ...pair, text: 'Mon hippopotame dort.' }) };
      await send('eraseBinned', { things: [thing] });
      await send('remove', thing);
      await expect(send('openEntry', thing)).rejects.toThrow(/no longer/);
      await send('restore', thing);
      expect(await send('listEntries', {})).toHaveLength(1);
      await send('remove', thing);
    });
    const binAfter = async (days) => {
      await tamper(`UPDATE entries SET deleted_at = datetime('now', '-${days} days')`);
      return withApp((send) => send('bin', {}));
    };
    expect(await binAfter(29)).toMatchObject([{ opening: 'Mon hippopotame dort.' }]);
    expect([await binAfter(31), filesHolding('hippopotame')]).toEqual([[], []]);
  });
});

describe('erasing a learner', () => {
  const SENTENCE = 'Mon hippopotame dort dans le jardin.';
  const teach = (send, sentence) =>
    send('teach', { ...pair, lesson: { kind: 'fine', language: 'fr', sentence, start: 0, end: 3 } });
  const save = async (send, text, label) =>
    send('updateEntry', { id: await send('saveAnalysis', { ...pair, text }), changes: { label } });

  test('leaves nothing of theirs in any file, even under an earlier name, and all of everybody else’s', () =>
    withApp(async (send, { storage }) => {
      const { add, learner } = await classOf(send, '9b');
      await add('Zenobie', `Il pleut. ${SENTENCE}`, { file: 'devoir 12.txt' });
      await send('remove', { kind: 'entry', id: await add('Zenobie', 'Mon hippopotame nage.') });
      await add('Ben', 'Ma girafe mange des feuilles.');
      await save(send, SENTENCE, '');
      await save(send, 'Un hippopotame chante.', 'xanthippe');
      await save(send, 'Une girafe chante.', '');
      for (const sentence of [SENTENCE, 'Ma girafe mange des feuilles.']) await teach(send, sentence);
      const [model] = await send('models', pair);
      for (const name of ['Xanthippe essay.docx', 'devoir 12.txt', 'Ben.txt']) {
        const recipe = { ...model.recipe, native: { ...model.recipe.native, files: [name] } };
        storage.store.models.add({ ...storage.store.models.get(model.id), id: `of ${name}`, recipe });
      }
      await send('backups', {});
      const person = { learnerId: await learner('Zenobie') };
      await send('updateLearner', { id: person.learnerId, changes: { name: 'Xanthippe' } });
      writeFileSync(join(dataFolder, 'restoring.sqlite'), SENTENCE);

      expect(await send('erasureOf', { person })).toMatchObject({
        essays: 2,
        analyses: 2,
        lessons: 1,
        models: ['Xanthippe essay.docx', 'devoir 12.txt'],
      });
      await send('eraseLearner', { person });
      for (const trace of ['ppopotam', 'enobie', 'anthippe', 'devoir 12'])
        expect([trace, filesHolding(trace)]).toEqual([trace, []]);
      const { entries, lessons, models } = await send('everything', {});
      expect([entries.length, lessons.length, models.length, filesHolding('girafe').length]).toEqual([2, 1, 2, 2]);
    }));

  test('asks before it takes a namesake’s analyses, or a damaged database', () =>
    withApp(async (send) => {
      const groups = [await classOf(send, '9b'), await classOf(send, '10a'), await classOf(send, '10b')];
      for (const { add } of groups) await add('Anna', 'Il pleut.');
      await save(send, SENTENCE, 'Anna');
      writeFileSync(join(dataFolder, 'damaged-1.sqlite'), SENTENCE);
      const [first, second] = await Promise.all(
        groups.map(async ({ learner }) => ({ learnerId: await learner('Anna') })),
      );
      expect(await send('erasureOf', { person: first })).toMatchObject({
        doubtfulAnalyses: 1,
        damagedFiles: ['damaged-1.sqlite'],
      });
      await send('eraseLearner', { person: first });
      expect([(await send('listEntries', {})).length, filesHolding('hippopotame').length]).toEqual([3, 2]);
      await send('eraseLearner', { person: second, withDoubtful: true, withDamaged: true });
      expect([(await send('listEntries', {})).length, filesHolding('hippopotame')]).toEqual([1, []]);
    }));

  test('reaches the backup that was made of a 0.1.0 library', async () => {
    writeFileSync(file, gunzipSync(readFileSync('test/app/released/0.1.0.calque')));
    await withApp(async (send) => {
      const { id } = (await send('learners', {})).find(({ name }) => name === 'Łukasz Yılmaz');
      await send('eraseLearner', { person: { learnerId: id } });
      await send('eraseLearner', { person: { name: 'Søren' } });
      expect(['ppopotam', 'ukasz', 'Søren', 'girafe'].map((trace) => filesHolding(trace).length)).toEqual([0, 0, 0, 2]);
    });
  });
});

test('the copy that an interrupted restore left is removed at the next start', async () => {
  const left = join(dataFolder, 'restoring.sqlite');
  writeFileSync(left, 'everything');
  utimesSync(left, 0, 0);
  await withApp((send) => send('bin', {}));
  expect(filesHolding('everything')).toEqual([]);
});
