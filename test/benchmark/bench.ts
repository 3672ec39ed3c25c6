/** `npm run bench -- --data FOLDER`: the figures of docs/performance.md, on the WebAssembly backend. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Command } from 'commander';
import { DataFolder } from '../../build/packs/data-folder.ts';
import { rawTextOf, sentencesIn } from '../evaluation/attachment.ts';
import { markdownTable } from '../evaluation/tables.ts';
import { keystrokeTimes } from './keystrokes.ts';

process.env.CALQUE_BACKEND = 'wasm';
const { scratchCalque } = await import('../scratch-calque.ts');

const options = new Command('npm run bench --')
  .requiredOption('--data <folder>', 'where the texts come from')
  .parse()
  .opts<{ data: string }>();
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

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timesOf<Item>(items: Item[], work: (item: Item) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

const shown = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
const percentile = (times: number[], share: number) =>
  shown(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
const spread = (times: number[]) => `${percentile(times, 0.5)}; 95th percentile ${percentile(times, 0.95)}`;
const calque = (...words: string[]) =>
  execFileSync(process.execPath, ['bin/calque.js', '--data-dir', dataFolder, ...words], { stdio: 'ignore' });

const rows: string[][] = [];
const twelveWords = [...data.everyday('fr').evaluation, ...prose('fr', 'test')].filter(
  (sentence) => wordsIn(sentence) === 12,
);
const analyse = (text: string) => send('analyse', { ...pair, typedIn: 'fr', texts: [text] });

try {
  rows.push([
    'A new pair, from nothing loaded to its first answer',
    shown(await timed(() => send('choosePair', pair).then(() => analyse('Il dort.')))),
  ]);
  rows.push([
    'A 12-word sentence, predictions included, once warm',
    spread((await timesOf(twelveWords.slice(0, 120), analyse)).slice(20)),
  ]);

  const training = timed(() => send('completeModel', pair));
  const provisional = await timed(async () => {
    while (!(await send('trainingProgress', pair))?.provisional) await pause(50);
  });
  rows.push(['Its provisional tag ranking; the final one', `${shown(provisional)}; ${shown(await training)}`]);

  const novel = (language: string) => [
    { name: 'novel.txt', base64: Buffer.from(proseOf(language, 120_000)).toString('base64') },
  ];
  const novels = { native: 'en', target: 'de', nativeFiles: novel('en'), targetFiles: novel('de') };
  rows.push(['A model from two texts of 120,000 words each', shown(await timed(() => send('trainModel', novels)))]);

  const essays = proseOf('fr', 9000).split(/\s+/);
  const files = Array.from({ length: 30 }, (_, index) => join(dataFolder, `Learner ${index}.txt`));
  files.forEach((file, index) => writeFileSync(file, essays.slice(300 * index, 300 * (index + 1)).join(' ')));
  const inApp = await timed(async () => {
    for (const file of files)
      await send('addEssay', {
        ...pair,
        className: 'Timed',
        essay: { learner: file, text: readFileSync(file, 'utf8') },
      });
    await send('classReport', { ...pair, className: 'Timed' });
  });
  calque('--version');
  const onCommandLine = await timed(() => calque('report', '--native=en', '--target=fr', ...files));
  rows.push([
    '30 essays of 300 words, to a report: in the app; on the command line',
    `${shown(inApp)}; ${shown(onCommandLine)}`,
  ]);

  const { library, database } = app.storage.store;
  const [entry] = library.entries({ id: await send('saveAnalysis', { ...pair, text: 'Il lui pose une question.' }) });
  const { id, savedAt, ...copy } = entry;
  database.transaction(() => {
    for (const title of data.everyday('fr').training.slice(0, 50_000))
      library.add({ ...copy, title, names: entry.summary.names });
  })();
  const filters = [
    {},
    { search: 'question' },
    { search: 'a' },
    { search: 'ete chaud' },
    { search: 'zzz' },
    { construction: 'numeral' },
  ];
  const listings = await timesOf(filters, (filter) => send('listEntries', { ...filter, limit: 50 }));
  rows.push([
    'With 50,000 saved analyses: the list; the slowest of five searches',
    `${shown(listings[0])}; ${shown(Math.max(...listings.slice(1)))}`,
  ]);

  for (const command of ['check', 'predict'])
    rows.push([
      `\`calque ${command}\`, one sentence, from a cold start`,
      percentile(
        await timesOf(twelveWords.slice(0, 9), (text) => calque(command, '--native=en', '--target=fr', text)),
        0.5,
      ),
    ]);
  for (const words of [15_000, 150_000]) {
    const file = join(dataFolder, 'text.txt');
    writeFileSync(file, proseOf('fr', words));
    for (const call of [
      ['parse', '--language=fr'],
      ['check', '--target=fr'],
    ]) {
      const ms = await timed(() => calque(...call, '--file', file));
      rows.push([
        `\`calque ${call[0]}\`, ${words.toLocaleString('en')} words, start-up included`,
        `${shown(ms)}; ${(Math.round((10 * words) / ms) * 100).toLocaleString('en')} words a second`,
      ]);
    }
  }

  for (const [where, before] of [
    ['in one sentence', ''],
    ['after 3,000 words', `${proseOf('fr', 3000)}\n\n`],
  ])
    rows.push([
      `Keystroke to painted answer in a browser, ${where}`,
      spread(await keystrokeTimes(dataFolder, before, twelveWords[0])),
    ]);
} finally {
  discard();
}
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n\n${markdownTable(['Work', 'Time'], rows)}`,
);
