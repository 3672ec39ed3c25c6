/** `npm run bench -- --data FOLDER`: the figures of docs/performance.md, on the WebAssembly backend. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { DataFolder } from '../../build/packs/data-folder.ts';
import { rawTextOf, sentencesIn } from '../evaluation/attachment.ts';
import { markdownTable } from '../evaluation/tables.ts';
import { scratchCalque } from '../scratch-calque.ts';
import { keystrokeTimes } from './keystrokes.ts';
import { peerTables } from './peers.ts';
import { duration, percentile, rate, spread, timed, timesOf } from './timing.ts';

process.env.CALQUE_BACKEND = 'wasm';

const PARTS = ['sentence', 'training', 'window', 'commands', 'classroom', 'library', 'peers'] as const;
const options = new Command('npm run bench --')
  .requiredOption('--data <folder>', 'where the texts come from')
  .addOption(new Option('--only <parts...>').choices(PARTS).default(PARTS))
  .parse()
  .opts<{ data: string; only: (typeof PARTS)[number][] }>();
const data = new DataFolder(options.data);
const { send, dataFolder, discard, calque: app } = scratchCalque();
const pair = { native: 'en', target: 'fr' };

const wordsIn = (text: string) => text.split(/\s+/).length;
const prose = (language: string, split: 'train' | 'test') =>
  data.treebanks(language, split).flatMap((treebank) => sentencesIn(data.conllu(treebank)).map(rawTextOf));
function proseOf(language: string, words: number): string {
  let total = 0;
  return [...prose(language, 'test'), ...prose(language, 'train')]
    .filter((sentence) => (total += wordsIn(sentence)) <= words)
    .join('\n\n');
}
const twelveWords = [...data.everyday('fr').evaluation, ...prose('fr', 'test')].filter(
  (sentence) => wordsIn(sentence) === 12,
);

const calque = (...words: string[]) =>
  execFileSync(process.execPath, ['bin/calque.js', '--data-dir', dataFolder, ...words], { stdio: 'ignore' });
const PAIR = ['--native=en', '--target=fr'];

const parts: Record<Exclude<(typeof PARTS)[number], 'peers'>, () => AsyncGenerator<[work: string, time: string]>> = {
  async *sentence() {
    const analyse = (text: string) => send('analyse', { ...pair, typedIn: 'fr', texts: [text] });
    yield [
      'A new pair, from nothing loaded to its first answer',
      duration(await timed(() => send('choosePair', pair).then(() => analyse('Il dort.')))),
    ];
    yield [
      'A 12-word sentence, predictions included, once warm',
      spread((await timesOf(twelveWords.slice(0, 120), analyse)).slice(20)),
    ];
  },

  async *training() {
    const training = timed(() => send('completeModel', pair));
    const provisional = await timed(async () => {
      while (!(await send('trainingProgress', pair))?.provisional) await pause(50);
    });
    yield [
      'A new pair’s provisional tag ranking; its final one',
      `${duration(provisional)}; ${duration(await training)}`,
    ];
    const novel = (language: string) => [
      { name: 'novel.txt', base64: Buffer.from(proseOf(language, 120_000)).toString('base64') },
    ];
    const novels = { native: 'en', target: 'de', nativeFiles: novel('en'), targetFiles: novel('de') };
    yield ['A model from two texts of 120,000 words each', duration(await timed(() => send('trainModel', novels)))];
  },

  async *window() {
    const type = async (before: string) =>
      spread(await keystrokeTimes(dataFolder, before, twelveWords.slice(0, 2).join(' ')));
    await send('completeModel', pair);
    await send('choosePair', pair);
    yield ['Keystroke to painted answer', await type('')];
    yield ['The same after 3,000 words', await type(`${proseOf('fr', 3000)}\n\n`)];
    await send('choosePair', { ...pair, native: 'de' });
    yield ['The same while a model trains', await type('')];
  },

  async *commands() {
    for (const command of ['check', 'predict']) {
      const times = await timesOf(twelveWords.slice(0, 9), (text) => calque(command, ...PAIR, text));
      yield [`\`calque ${command}\`, one sentence, from a cold start`, percentile(times, 0.5)];
    }
    const file = join(dataFolder, 'text.txt');
    for (const call of [
      ['parse', '--language=fr'],
      ['check', ...PAIR],
    ])
      for (const words of [15_000, 150_000]) {
        writeFileSync(file, proseOf('fr', words));
        const ms = await timed(() => calque(...call, '--file', file));
        yield [
          `\`calque ${call[0]}\`, ${words.toLocaleString('en')} words, start-up included`,
          `${duration(ms)}; ${rate(words, ms)} words a second`,
        ];
      }
  },

  async *classroom() {
    const words = proseOf('fr', 9000).split(/\s+/);
    const files = Array.from({ length: 30 }, (_, index) => join(dataFolder, `Learner ${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, words.slice(300 * index, 300 * (index + 1)).join(' ')));
    const group = { ...pair, className: 'Timed' };
    const inApp = await timed(async () => {
      for (const file of files)
        await send('addEssay', { ...group, essay: { learner: file, text: readFileSync(file, 'utf8') } });
      await send('classReport', group);
    });
    yield [
      '30 essays of 300 words to a report: saved; by `calque report`',
      `${duration(inApp)}; ${duration(await timed(() => calque('report', ...PAIR, ...files)))}`,
    ];
    const exercises = () =>
      send('makeExercises', {
        ...pair,
        source: { kind: 'text', text: words.slice(0, 300).join(' ') },
        kinds: ['choose'],
        count: 9,
        seed: 1,
      });
    yield ['Exercises from a text of 300 words', duration(await timed(exercises))];
  },

  async *library() {
    const { library, database } = app.storage.store;
    const [{ id, savedAt, ...entry }] = library.entries({
      id: await send('saveAnalysis', { ...pair, text: 'Il lui pose une question.' }),
    });
    const titles = data.everyday('fr').training.slice(0, 50_000);
    database.transaction(() =>
      titles.forEach((title) => library.add({ ...entry, title, names: entry.summary.names })),
    )();
    const filters = [
      {},
      { search: 'question' },
      { search: 'a' },
      { search: 'ete chaud' },
      { search: 'zzz' },
      { construction: 'numeral' },
    ];
    const [list, ...searches] = await timesOf(filters, (filter) => send('listEntries', { ...filter, limit: 50 }));
    yield [
      'With 50,000 saved analyses: the list; the slowest of five searches',
      `${duration(list)}; ${duration(Math.max(...searches))}`,
    ];
  },
};

try {
  calque('--version');
  const rows: string[][] = [];
  for (const part of options.only) if (part !== 'peers') for await (const row of parts[part]()) rows.push(row);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n\n${markdownTable(['Work', 'Time'], rows)}`,
  );
  if (options.only.includes('peers')) console.log(await peerTables(dataFolder, proseOf));
} finally {
  discard();
}
