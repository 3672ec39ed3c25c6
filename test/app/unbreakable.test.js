import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import * as tf from '@tensorflow/tfjs-core';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { fitWeights } from '../../electron/engine/predict/ranker/fit.ts';
import { DEFAULT_TAG_SETTINGS } from '../../electron/engine/contrast/tag-settings.ts';
import { Random } from '../../electron/engine/random.ts';
import { orderPack } from '../../electron/packs/packs.ts';
import { openDatabase, withDatabase } from '../../electron/store/database.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { DATABASE_FILE, Storage } from '../../electron/store/storage.ts';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { proseIn } from '../calque.js';
import { docx, pdf } from '../office-files.js';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));
const pair = { native: 'en', target: 'fr' };

/** Gives what the writer had acknowledged when it was killed. */
async function killWriter(folder, name, afterMs, script = 'busy-writer') {
  const writer = spawn(process.execPath, [`test/app/${script}.js`, folder, name], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { CALQUE_BACKEND: 'wasm', NODE_COMPILE_CACHE: join(scratch, 'cache') },
  });
  const closed = once(writer, 'close');
  let output = '';
  await once(
    writer.stdout.on('data', (chunk) => (output += chunk)),
    'data',
  );
  await pause(afterMs);
  writer.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(([what]) => what !== 'starting');
}

async function expectWhole(folder, acknowledged) {
  const storage = new Storage(folder);
  const { library, lessons, models, database } = storage.store;
  const isKept = {
    saved: (title) => library.entries({ search: title }).some((entry) => entry.title === title),
    reviewed: (title) => library.list({ search: `${title} reviewed` }).some((entry) => entry.title === title),
    imported: (learner) =>
      library.entries({ search: learner }).find((entry) => entry.learner === learner)?.analysis.sentences.length === 20,
    taught: (id) => lessons.list(pair).some((lesson) => lesson.id === id),
    trained: (id) => models.get(id) !== undefined,
  };
  expect(acknowledged.filter(([what, title]) => !isKept[what](title))).toEqual([]);
  expect(library.entries({})).toHaveLength(library.list({}).length);
  expect(models.idInUse(pair)).toBe(models.list(pair).at(0)?.id);
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  for (const backup of storage.backups.list())
    expect(
      await withDatabase(storage.backups.fileOf(backup), (copy) => copy.pragma('quick_check', { simple: true })),
    ).toBe('ok');
  storage.close();
}

test('killed at 200 random moments of migrating, saving, storing models and backing up, it loses nothing acknowledged', async () => {
  const random = new Random(1);
  let writes = 0;
  for (let profile = 0; profile < 50; profile++) {
    const folder = join(scratch, `killed ${profile}`);
    mkdirSync(folder);
    const old = openDatabase(join(folder, DATABASE_FILE), { migrations: MIGRATIONS.slice(0, 1) });
    old.prepare("INSERT INTO settings VALUES ('pair', ?)").run(JSON.stringify(pair));
    old.close();
    const acknowledged = [];
    for (const name of 'abcd') acknowledged.push(...(await killWriter(folder, name, 70 * random.next() ** 2)));
    await expectWhole(folder, acknowledged);
    expect(
      await withDatabase(join(folder, DATABASE_FILE), (database) => database.prepare('SELECT * FROM settings').all()),
    ).toHaveLength(1);
    writes += acknowledged.length;
  }
  expect(writes).toBeGreaterThan(0);
}, 400_000);

test('killed at 40 more while the whole application imports essays, takes lessons and trains, it loses nothing either', async () => {
  const [random, folder, acknowledged] = [new Random(2), join(scratch, 'teacher'), []];
  for (let kill = 0; kill < 40; kill++)
    acknowledged.push(...(await killWriter(folder, `t${kill}`, 900 * random.next() ** 2, 'busy-teacher')));
  await expectWhole(folder, acknowledged);
  expect(acknowledged.map(([what]) => what)).toContain('imported');
}, 400_000);

test('two processes can share a database, even a new one', async () => {
  // They race to create it, so it takes several tries to meet the worst moment.
  const race = (folder, ms) => Promise.all(['a', 'b'].map((name) => killWriter(folder, name, ms)));
  for (let attempt = 0; attempt < 10; attempt++) await race(join(scratch, `raced ${attempt}`), 80);
  const folder = join(scratch, 'shared');
  const both = await race(folder, 1500);
  await expectWhole(
    folder,
    both.flatMap((acknowledged) => acknowledged.slice(-30)),
  );
  expect(both.flat()).not.toEqual([]);
});

test('a full disk gives a message, and what was saved stays', async () => {
  const { send, calque, discard } = scratchCalque({ launchReader: inThisProcess });
  await send('saveAnalysis', { ...pair, text: 'Il dort.' });
  calque.storage.store.database.pragma('max_page_count = 1');
  await expect(send('saveAnalysis', { ...pair, text: proseIn('fr', 5) })).rejects.toThrow(/cannot write to .*full/);
  expect(await send('listEntries', {})).toHaveLength(1);
  discard();
});

test.skipIf(process.platform === 'win32')('a read-only folder gives a message', () => {
  const folder = join(scratch, 'read-only');
  chmodSync(scratch, 0o755);
  const { stdout } = spawnSync(process.execPath, ['test/app/read-only.js', folder]);
  chmodSync(folder, 0o755);
  expect(JSON.parse(stdout)).toMatchObject({ code: 'storage', message: expect.stringContaining('cannot write to') });
});

test('training leaves no tensor behind', async () => {
  await startBackend('wasm');
  const before = tf.memory().numTensors;
  const examples = [true, true, false].map((wasMade) => ({ traits: [1], prior: 0, wasMade, weight: 1 }));
  expect(fitWeights(examples, { steps: 20, rate: 0.1, pull: 0.1, parts: 1 })).toHaveLength(1);
  const { trainTagVectors } = await import('../../electron/engine/contrast/tag-network.ts');
  await trainTagVectors(
    [orderPack('en').tagWindows, orderPack('fr').tagWindows],
    { ...DEFAULT_TAG_SETTINGS, cellSize: 4 },
    0,
    async () => {},
  );
  expect(tf.memory().numTensors).toBe(before);
});

test('an endless input is refused under a small cap on memory', async () => {
  const child = spawn(process.execPath, ['--max-old-space-size=200', 'bin/calque.js', 'check', '--target', 'fr']);
  const feed = () => child.stdin.write('Il dort. '.repeat(100_000), (error) => error || feed());
  child.stdin.on('error', () => {});
  feed();
  const [[message], [status]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  expect([String(message), status]).toEqual([expect.stringContaining('too long'), 1]);
});

test('no command touches the network', () => {
  const files = { 'Ann.docx': docx(['Il pose lui une question.']), 'Ben.pdf': pdf(['Il pose lui une question.']) };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(scratch, name), bytes);
  const env = {
    ...process.env,
    CALQUE_DATA_DIR: join(scratch, 'offline'),
    NODE_OPTIONS: `--require "${resolve('test/no-network.cjs')}"`,
  };
  const statusOf = (...words) => spawnSync(process.execPath, words, { env }).status;
  expect(statusOf('-e', "require('node:net').connect(9, '127.0.0.1')")).toBe(99);
  for (const words of [
    ['check', 'Il dort.'],
    ['predict', 'Il lui parle.'],
    ['translator'],
    ['lessons', '--fine', 'Il dort.'],
    ['contrast', '--runs=2', '--cell-size=4'],
    ['report', ...Object.keys(files).map((name) => join(scratch, name))],
    ['feedback', '--out', join(scratch, 'sheets'), join(scratch, 'Ann.docx')],
  ])
    expect([words[0], statusOf('bin/calque.js', ...words, '--native=en', '--target=fr')]).toEqual([words[0], 0]);
});
