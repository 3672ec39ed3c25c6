import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../scratch-calque.ts';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const env = { ...process.env, CALQUE_DATA_DIR: folder, DISPLAY: '', WAYLAND_DISPLAY: '' };

const calque = (line, { text, ...options } = {}) =>
  spawnSync(process.execPath, ['bin/calque.js', ...line.split(' '), ...(text === undefined ? [] : [text])], {
    encoding: 'utf8',
    env,
    maxBuffer: 1e8,
    ...options,
  });
const jsonOf = (...call) => JSON.parse(calque(...call).stdout);

test('check gives corrections, for programs and for people, and exits with 0', () => {
  const text = 'Il pose lui une question.';
  expect(jsonOf('check --target fr --native en --only order --json', { text })).toMatchObject({
    text,
    corrected: 'Il lui pose une question.',
    findings: [
      {
        kind: 'order',
        start: 3,
        end: 11,
        replacement: 'lui pose',
        construction: 'object-pronoun',
        message: expect.stringContaining('English'),
      },
    ],
  });
  expect(calque('check --target fr', { input: text })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('pose lui → lui pose'),
  });
});

test('check mends all three kinds at once, or only the one that is asked for', () => {
  const text = 'Les enfants pose lui deja une question.';
  const corrected = (only) => jsonOf(`check --target fr --json${only}`, { text }).corrected;
  expect(corrected('')).toBe('Les enfants lui posent déjà une question.');
  expect(corrected(' --only spelling')).toBe('Les enfants pose lui déjà une question.');
});

test('explanations come in the language that is asked for', () => {
  const [finding] = jsonOf('check --target en --explain-in es --json', { text: 'My friends is here.' }).findings;
  expect(finding).toMatchObject({ replacement: 'are', message: expect.stringContaining('sujeto') });
});

test('a lesson is taught, listed, applied and undone', () => {
  const [pair, text] = ['--native de --target fr', 'Il pose lui une question.'];
  const findings = () => jsonOf(`check ${pair} --json`, { text }).findings;
  const [lesson] = jsonOf(`lessons ${pair} --json --fine`, { text });
  expect(lesson).toMatchObject({ kind: 'fine', sentence: text });
  expect(findings()).toEqual([]);
  expect(jsonOf(`lessons ${pair} --json --undo ${lesson.id}`)).toEqual([]);
  expect(findings()).toHaveLength(1);
});

test('predict takes either language', () => {
  expect(
    jsonOf('predict --native en --target fr --only order --json', { text: 'Il lui pose une question.' }),
  ).toMatchObject({
    language: 'fr',
    mistakes: [
      {
        kind: 'order',
        text: 'Il pose lui une question.',
        construction: 'object-pronoun',
        likelihood: expect.any(Number),
        message: expect.any(String),
      },
    ],
  });
  expect(
    jsonOf('predict --native en --target fr --json', { text: 'He asks him a question. She sees it.' }),
  ).toMatchObject({
    language: 'en',
    inTargetOrder: 'He him asks a question. She it sees.',
  });
});

test('--lines gives a line for every line of a file, however it was saved', () => {
  const file = join(folder, 'lines.txt');
  writeFileSync(file, '\ufeffElle prête me sa clé.\r\n\r\nIl pleut.\r\n', 'utf16le');
  const { stdout, status } = calque('check --target fr --lines --file', { text: file });
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { corrected: 'Elle me prête sa clé.' },
    { text: '', findings: [], error: expect.stringContaining('empty') },
    { corrected: 'Il pleut.' },
  ]);
});

test('parse --lines keeps each line as one sentence, in order, also when the work is shared out', () => {
  const lines = Array.from({ length: 3000 }, (_, index) => `It rains. We stay in room ${index}.`);
  const { stdout } = calque('parse --language en --lines', { input: lines.join('\n') });
  expect(Array.from(stdout.matchAll(/^# text = (.*)/gm), ([, text]) => text)).toEqual(lines);
});

test('parse numbers its sentences, and with --lines by their lines', () => {
  const idsIn = (...call) => Array.from(calque(...call).stdout.matchAll(/^# sent_id = (.*)\n# text/gm), ([, id]) => id);
  expect(idsIn('parse --language en', { text: 'It rains. We stay.' })).toEqual(['1', '2']);
  expect(idsIn('parse --language en --lines', { input: 'It rains.\n\nWe stay.' })).toEqual(['1', '3']);
});

test('a word of millions of letters is refused', () =>
  expect(calque('check --target fr', { input: 'é'.repeat(4e6) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('without a space'),
  }));

test('a file is decoded as its language would be saved', () => {
  const input = Buffer.from('Tom è un mio amico.', 'latin1');
  expect(jsonOf('check --target it --json', { input }).text).toBe('Tom è un mio amico.');
});

test.runIf(process.platform === 'linux')('output that cannot be written says why', () =>
  expect(calque('languages', { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] })).toMatchObject({
    status: 1,
    stderr: 'The output could not be written: the disk is full.\n',
  }),
);

test('report takes a folder from Moodle, whole or a file at a time', () => {
  const submissions = { Ann_1_assignsubmission_file: 'essay.txt', Jan_2_assignsubmission_file: 'page.jpg' };
  for (const [name, file] of Object.entries(submissions)) {
    mkdirSync(join(folder, 'moodle', name), { recursive: true });
    writeFileSync(join(folder, 'moodle', name, file), 'Elle donne me un livre.');
  }
  const report = (path) => calque('report --native en --target fr', { text: join(folder, path) });
  const stdout = expect.stringContaining('\nAnn,en,Elle donne');
  expect(report('moodle')).toMatchObject({ stdout, status: 1, stderr: expect.stringContaining('Jan') });
  expect(report('moodle/Ann_1_assignsubmission_file/essay.txt')).toMatchObject({ stdout, status: 0 });
});

test('a line far too long for a sentence is still one tree', () => {
  const { stdout } = calque('parse --language en --lines', { input: 'and so we go on, '.repeat(2000) });
  expect([stdout.match(/^# text/gm).length, stdout.match(/\troot\t/g).length]).toEqual([1, 1]);
});

test('contrast ranks any two languages, the same from the same seed, as JSON or CSV', () => {
  const call = 'contrast --native fi --target tr --runs 2 --cell-size 8 --seed 3';
  const { constructions, tagPairs } = jsonOf(`${call} --json`);
  expect(constructions[0]).toMatchObject({
    id: expect.any(String),
    title: expect.any(String),
    native: expect.any(Number),
    target: expect.any(Number),
  });
  expect(constructions.slice(0, 3).map(({ id }) => id)).toContain('object');
  expect(tagPairs).toHaveLength(91);
  expect(tagPairs.map(({ score }) => score)).toEqual(tagPairs.map(({ score }) => score).sort((a, b) => b - a));
  expect(jsonOf(`${call} --json --data-dir`, { text: join(folder, 'other') }).tagPairs).toEqual(tagPairs);
  expect(calque(`${call} --csv`).stdout).toMatch(/^\ufeffranking,rank,id,title.*\nconstruction,1,[^]*\ntag pair,91,/);
  expect(jsonOf('models --native fi --target tr --json')).toMatchObject([
    { inUse: true, recipe: { settings: { seed: 3 } } },
  ]);
});

test('languages lists 48, of which 12 are targets', () => {
  const languages = jsonOf('languages --json');
  expect([languages.length, languages.filter(({ target }) => target).length]).toEqual([48, 12]);
  expect(languages.find(({ code }) => code === 'ja')).toMatchObject({
    name: 'Japanese',
    order: { object: expect.closeTo(1, 1), adposition: expect.closeTo(0, 1) },
  });
});

test.each([
  ['check --target fr', 1, /empty/],
  ['check --target fr --file missing.txt', 1, /no file missing.txt/],
  ['predict --native en --target fr Hoy no tengo ganas de trabajar', 1, /neither English nor French/],
  ['predict --native en --target fr --translate He asks him a question', 2, /no translation model/],
  ['translator --native en --target fr --folder docs', 1, /not a translation model/],
  ['check --target ja --only article 猫', 2, /does not check article/],
  ['check --target xx Bonjour', 2, /Unknown language code/],
  ['predict --native fr --target fr Bonjour', 2, /Both languages/],
  ['contrast --native en --target en', 2, /Both languages/],
  ['contrast --native en --target fr --seed many', 2, /seed/],
  ['check Bonjour', 2, /--target/],
  ['chek', 2, /unknown command/],
])('“calque %s” exits with %i and one line', (line, status, message) => {
  const result = calque(line, { input: '' });
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim().split('\n')).toHaveLength(1);
});

test('a damaged pack is named, and so is a missing reader; the library still opens', () => {
  const packs = join(folder, 'packs');
  for (const part of ['fr', 'profiles.pack'])
    cpSync(join('resources/packs', part), join(packs, part), { recursive: true });
  writeFileSync(join(packs, 'fr/lexicon.pack'), 'damaged');
  const broken = { ...env, CALQUE_PACKS: packs };
  expect(calque('check --target fr Bonjour', { env: { ...broken, CALQUE_READER: 'resources/reader' } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/lexicon.pack is missing or damaged/),
  });
  expect(calque('check --target fr Bonjour', { env: broken })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/reader.pack is missing or damaged/),
  });
  expect(calque('library --json', { env: broken }).status).toBe(0);
});

test.runIf(process.platform === 'linux')('with no display, calque says so in one line and serves instead', async () => {
  const child = spawn(process.execPath, ['bin/calque.js'], { env });
  const [[reason], [address]] = await Promise.all([once(child.stderr, 'data'), once(child.stdout, 'data')]);
  const page = await fetch(/http\S+/.exec(address)[0]).then((response) => response.text());
  child.kill();
  expect(String(reason)).toMatch(/^[^\n]*no display[^\n]*\n$/);
  expect(page).toContain('<title>Calque</title>');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

/** Starts calque with a script in the place of Electron's binary, on a machine where every step takes a minute. */
function startWith(script) {
  const [slow, electron] = [join(folder, 'slow.cjs'), join(folder, 'electron')];
  writeFileSync(slow, 'let now = Date.now(); Date.now = () => (now += 60_000);');
  writeFileSync(electron, `#!/bin/sh\n${script}`, { mode: 0o755 });
  const child = spawn(process.execPath, ['-r', slow, 'bin/calque.js'], {
    env: { ...env, DISPLAY: 'stand-in', ELECTRON_OVERRIDE_DIST_PATH: folder },
  });
  const seen = { child, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (seen[stream] += chunk));
  onTestFinished(() => void child.kill());
  return seen;
}

test.runIf(process.platform === 'linux')(
  'after a slow download and a sandbox that fails, calque says why and serves',
  async () => {
    const seen = startWith(`echo 'Downloading Electron binary...'
    echo '[1:0101/000000.000000:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.' >&2
    exit 133`);
    await expect.poll(() => seen.stdout).toMatch(/Downloading.*\nCalque is at http/);
    expect(seen.stderr).toMatch(/^The window cannot open \(The SUID sandbox helper .*browser instead\.\n$/);
  },
);

test.runIf(process.platform === 'linux')(
  'a crash of the open window is reported, and starts nothing else',
  async () => {
    const seen = startWith('echo CALQUE_SAY_WHEN_OPENED >&2; exit 9');
    expect(await once(seen.child, 'close')).toEqual([1, null]);
    expect(seen).toMatchObject({ stdout: '', stderr: expect.stringContaining('closed unexpectedly') });
  },
);

test('report gives a row a finding, names a bad file, and goes on with the rest', () => {
  const files = {
    'Ann.txt': 'Il pleut. Elle donne me un livre.',
    'class.csv': 'learner;text;native\nJan;Il a une rouge voiture.;de',
    'scan.pdf': 'not a PDF',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const report = (format, names) =>
    calque(`report --native en --target fr --format ${format} ${names.map((name) => join(folder, name)).join(' ')}`);

  const { stdout, stderr, status } = report('csv', Object.keys(files));
  expect(
    stdout
      .trim()
      .split('\n')
      .map((row) => row.split(',').slice(0, 4).join()),
  ).toEqual([
    'learner,native,sentence,corrected',
    'Ann,en,Elle donne me un livre.,Elle me donne un livre.',
    'Jan,de,Il a une rouge voiture.,Il a une voiture rouge.',
  ]);
  expect([status, stderr]).toEqual([1, 'scan.pdf is not a PDF, or is damaged.\n']);
  expect(report('html', ['Ann.txt'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^<!doctype html>[^]*Teach next/),
  });
  expect(JSON.parse(report('json', ['Ann.txt']).stdout)).toMatchObject({ essays: 1, findings: [{ learner: 'Ann' }] });
});
