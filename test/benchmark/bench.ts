/** `npm run bench -- --data FOLDER`: the figures of docs/performance.md, on the WebAssembly backend. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { DataFolder } from '../../build/packs/data-folder.ts';
import { valueOf, type Result } from '../../electron/result.ts';
import { rawTextOf, sentencesIn } from '../evaluation/attachment.ts';
import { markdownTable } from '../evaluation/tables.ts';
import { startServer } from '../browser.ts';
import { scratchCalque } from '../scratch-calque.ts';
import { feedbackRows } from './feedback.ts';
import { keystrokeTimes } from './keystrokes.ts';
import { megabytes, memoryOf, peakMemoryOf } from './memory.ts';
import { peerTables } from './peers.ts';
import { firstWordsOf, wordsIn } from './texts.ts';
import { duration, percentile, rate, spread, timed, timesOf } from './timing.ts';

process.env.CALQUE_BACKEND = 'wasm';

const PARTS = [
  'sentence',
  'lessons',
  'translation',
  'training',
  'window',
  'commands',
  'memory',
  'classroom',
  'library',
  'peers',
] as const;
const options = new Command('npm run bench --')
  .requiredOption('--data <folder>', 'where the texts come from')
  .option('--translator <folder>', 'a model from English into French; without one, translation is not timed')
  .addOption(new Option('--only <parts...>').choices(PARTS).default(PARTS))
  .parse()
  .opts<{ data: string; translator?: string; only: (typeof PARTS)[number][] }>();
const data = new DataFolder(options.data);
const { send, dataFolder, discard, calque: app } = scratchCalque({ hasWindow: true });
const pair = { native: 'en', target: 'fr' };

const prose = (language: string, split: 'train' | 'test') =>
  data.treebanks(language, split).flatMap((treebank) => sentencesIn(data.conllu(treebank)).map(rawTextOf));
const proseOf = (language: string, words: number) =>
  firstWordsOf([...prose(language, 'test'), ...prose(language, 'train')], words);
const [twelveWords, twelveNativeWords] = ['fr', 'en'].map((language) =>
  [...data.everyday(language).evaluation, ...prose(language, 'test')].filter((sentence) => wordsIn(sentence) === 12),
);
function essays(): string[] {
  const words = proseOf('fr', 9000).split(/\s+/);
  return Array.from({ length: 30 }, (_, index) => words.slice(300 * index, 300 * (index + 1)).join(' '));
}
const onceWarm = async (sentences: string[], work: (sentence: string) => unknown) =>
  spread((await timesOf(sentences.slice(0, 120), work)).slice(20));
const analyse = (text: string, typedIn = 'fr') => send('analyse', { ...pair, typedIn, texts: [text] });

const CALQUE = ['bin/calque.js', '--data-dir', dataFolder];
const calque = (...words: string[]) => execFileSync(process.execPath, [...CALQUE, ...words], { stdio: 'ignore' });
const PAIR = ['--native=en', '--target=fr'];

const parts: Record<Exclude<(typeof PARTS)[number], 'peers'>, () => AsyncGenerator<[work: string, time: string]>> = {
  async *sentence() {
    yield [
      'A new pair, from nothing loaded to its first answer',
      duration(await timed(() => send('choosePair', pair).then(() => analyse('Il dort.')))),
    ];
    yield ['A 12-word sentence, predictions included, once warm', await onceWarm(twelveWords, analyse)];
    yield [
      'A native one, in the target’s order with glosses',
      await onceWarm(twelveNativeWords, (text) => analyse(text, 'en')),
    ];
    yield [
      'Its meaning, tree and memory load',
      await onceWarm(twelveWords, (sentence) => send('structure', { ...pair, language: 'fr', sentence })),
    ];
  },

  async *lessons() {
    const ids: number[] = [];
    for (const corrected of data
      .everyday('fr')
      .training.filter((text) => wordsIn(text) > 3)
      .slice(0, 500)) {
      const [first, second, third, ...rest] = corrected.split(' ');
      const sentence = [first, third, second, ...rest].join(' ');
      if (second !== third)
        ids.push(await send('teach', { ...pair, lesson: { kind: 'correction', language: 'fr', sentence, corrected } }));
    }
    yield ['The first answer after the 500th lesson', duration(await timed(() => analyse('Il dort.')))];
    yield ['A 12-word sentence with 500 lessons', await onceWarm(twelveWords, analyse)];
    for (const id of ids) await send('undoLesson', { id });
  },

  async *translation() {
    if (!options.translator) return;
    await send('chooseTranslator', { ...pair, folder: options.translator });
    const [first, ...later] = await timesOf(twelveNativeWords.slice(0, 21), (text) =>
      send('translate', { ...pair, text }),
    );
    yield ['Translating a 12-word sentence: the first; later ones', `${duration(first)}; ${percentile(later, 0.5)}`];
    await send('removeTranslator', pair);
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
    const times = await timesOf([12_000, 120_000], (words) => {
      const [nativeFiles, targetFiles] = ['en', 'de'].map((language) => [
        { name: 'novel.txt', base64: Buffer.from(proseOf(language, words)).toString('base64') },
      ]);
      return send('trainModel', { native: 'en', target: 'de', nativeFiles, targetFiles });
    });
    yield ['A model from two texts of 12,000 words each; of 120,000', times.map(duration).join('; ')];
  },

  async *window() {
    const type = async (before: string) =>
      Object.values(await keystrokeTimes(dataFolder, before, twelveWords.slice(0, 2).join(' ')))
        .map(spread)
        .join('; ');
    const long = `${proseOf('fr', 3000)}\n\n`;
    await send('completeModel', pair);
    await send('choosePair', pair);
    yield ['Keystroke to painted character; to painted findings', await type('')];
    yield ['The same after 3,000 words', await type(long)];
    await send('choosePair', { ...pair, native: 'de' });
    yield ['The same after 3,000 words, while a model trains', await type(long)];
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
      for (const words of [5000, 50_000]) {
        writeFileSync(file, proseOf('fr', words));
        const ms = await timed(() => calque(...call, '--file', file));
        yield [
          `\`calque ${call[0]}\`, ${words.toLocaleString('en')} words, start-up included`,
          `${duration(ms)}; ${rate(words, ms)} words a second`,
        ];
      }
  },

  async *memory() {
    const file = join(dataFolder, 'lines.txt');
    const sentences = data.everyday('en').training;
    const peaks: number[] = [];
    for (const lines of [2000, 20_000]) {
      writeFileSync(file, Array.from({ length: lines }, (_, line) => sentences[line % sentences.length]).join('\n'));
      peaks.push(await peakMemoryOf(process.execPath, [...CALQUE, 'check', '--target=en', '--lines', '--file', file]));
    }
    yield [
      'Peak memory of `calque check --lines`, workers included: 2,000 lines; 20,000',
      peaks.map(megabytes).join('; '),
    ];

    const server = await startServer(dataFolder);
    const ask = async (name: string, input: object) =>
      (await (
        await fetch(`${server.url}api/${name}`, { method: 'POST', body: JSON.stringify(input) })
      ).json()) as Result<number>;
    const classId = valueOf(await ask('addClass', { name: 'Weighed', target: pair.target }));
    const filed = {
      native: pair.native,
      assignmentId: valueOf(await ask('addAssignment', { classId, title: 'Weighed' })),
    };
    let peak = 0;
    for (const [index, text] of essays().entries()) {
      valueOf(await ask('addEssay', { ...filed, essay: { learner: `Learner ${index}`, text } }));
      peak = Math.max(peak, memoryOf(server.pid));
    }
    yield ['Peak memory of the app without its window, while it marks 30 essays', megabytes(peak)];
    await server.stop();
  },

  async *classroom() {
    const texts = essays();
    const files = texts.map((_, index) => join(dataFolder, `Learner ${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, texts[index]));
    const group = { classId: await send('addClass', { name: 'Timed', target: pair.target }) };
    const filed = { native: pair.native, assignmentId: await send('addAssignment', { ...group, title: 'Timed' }) };
    const inApp = await timed(async () => {
      for (const file of files)
        await send('addEssay', { ...filed, essay: { learner: file, text: readFileSync(file, 'utf8') } });
      await send('classReport', group);
    });
    yield [
      '30 essays of 300 words to a report: saved; by `calque report`',
      `${duration(inApp)}; ${duration(await timed(() => calque('report', ...PAIR, ...files)))}`,
    ];
    const exercises = () =>
      send('makeExercises', {
        ...pair,
        source: { kind: 'text', text: texts[0] },
        kinds: ['choose'],
        count: 9,
        seed: 1,
      });
    yield ['Exercises from a text of 300 words', duration(await timed(exercises))];
    yield* feedbackRows();
  },

  async *library() {
    const { library, database } = app.storage.store;
    const [{ id, savedAt, ...entry }] = library.entries({
      id: await send('saveAnalysis', { ...pair, text: 'Il lui pose une question.' }),
    });
    const filters = [
      {},
      { search: 'question' },
      { search: 'a' },
      { search: 'ete chaud' },
      { search: 'zzz' },
      { construction: 'numeral' },
      { sort: 'load' as const },
    ];
    const titles = data.everyday('fr').training;
    for (const [from, to] of [
      [0, 5000],
      [5000, 50_000],
    ]) {
      database.transaction(() =>
        titles.slice(from, to).forEach((title) => library.add({ ...entry, title, names: entry.summary.names })),
      )();
      const [list, ...searches] = await timesOf(filters, (filter) => send('listEntries', { ...filter, limit: 50 }));
      yield [
        `With ${to.toLocaleString('en')} saved analyses: the list; the slowest of six searches and sorts`,
        `${duration(list)}; ${duration(Math.max(...searches))}`,
      ];
    }
  },
};

try {
  calque('--version');
  const rows: string[][] = [];
  for (const part of options.only) if (part !== 'peers') for await (const row of parts[part]()) rows.push(row);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n\n${markdownTable(['Work', 'Time or memory'], rows)}`,
  );
  if (options.only.includes('peers')) console.log(await peerTables(dataFolder, data, proseOf));
} finally {
  discard();
}
