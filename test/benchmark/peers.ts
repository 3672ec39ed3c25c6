/** Calque beside its peers, each as a cold process on the same text. Linux only: memory is read from /proc. */
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { DataFolder } from '../../build/packs/data-folder.ts';
import { PEERS_FOLDER } from '../evaluation/peers/peer.ts';
import { markdownTable } from '../evaluation/tables.ts';
import { firstWordsOf } from './texts.ts';
import { duration, rate, timed, timesOf } from './timing.ts';

const REPORT_MEMORY = String.raw`--import=data:text/javascript,import {readFileSync} from "node:fs";
  process.on("exit", () => console.log(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]))`;
const output = (program: string, words: string[]) => execFileSync(program, words, { encoding: 'utf8', maxBuffer: 1e9 });

const WORDS = 50_000;
const SENTENCE = 'She drinks often coffee.';

const SPACY = `
import spacy, sys, time
nlp = spacy.load('fr_core_news_md', exclude=['ner', 'lemmatizer'])
paragraphs = open(sys.argv[1]).read().split('\\n\\n')
start = time.time()
for _ in nlp.pipe(paragraphs, n_process=int(sys.argv[2])): pass
print(1000 * (time.time() - start))`;

export async function peerTables(
  folder: string,
  data: DataFolder,
  proseOf: (language: string, words: number) => string,
): Promise<string> {
  const fileOf = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  const calque = (...words: string[]) =>
    output(process.execPath, [REPORT_MEMORY, 'bin/calque.js', '--data-dir', folder, ...words]);
  const peer = (name: string) => (file: string) =>
    output(process.execPath, [join(import.meta.dirname, 'run-peer.ts'), name, file]);
  const checkers = {
    Calque: (file: string) =>
      calque('check', '--native=fr', '--target=en', ...(file === sentence ? [SENTENCE] : ['--file', file])),
    Harper: peer('Harper'),
    LanguageTool: peer('LanguageTool'),
  };

  const sentence = fileOf('sentence.txt', SENTENCE);
  const ofLearners = data.corrected('en', 'natives').map(({ learner }) => learner);
  const texts = [fileOf('learners.txt', firstWordsOf(ofLearners, WORDS)), fileOf('prose.txt', proseOf('en', WORDS))];
  const rows: string[][] = [];
  for (const [name, check] of Object.entries(checkers)) {
    const kilobytes = Number(check(sentence).trim().split('\n').at(-1));
    const cold = await timed(() => check(sentence));
    const rates = (await timesOf(texts, check)).map((time) => rate(WORDS, time - cold));
    rows.push([name, duration(cold), ...rates, `${Math.round(kilobytes / 1024)} MB`]);
  }

  const environment = join(PEERS_FOLDER, 'spacy');
  if (!existsSync(environment))
    output('micromamba', [
      'create',
      '-qy',
      '-p',
      environment,
      '-c',
      'conda-forge',
      'python=3.11',
      'spacy',
      'click',
      'spacy-model-fr_core_news_md',
    ]);
  const french = fileOf('french.txt', proseOf('fr', WORDS));
  const parse = (...input: string[]) => timed(() => calque('parse', '--language=fr', ...input));
  const spacy = (processes: number) =>
    Number(output(join(environment, 'bin/python'), ['-c', SPACY, french, `${processes}`]));
  const parsers = [
    ['Calque', rate(WORDS, (await parse('--file', french)) - (await parse('Il dort.')))],
    ['spaCy `fr_core_news_md`', rate(WORDS, spacy(1))],
    ['The same with a process a core', rate(WORDS, spacy(cpus().length))],
  ];
  return `${markdownTable(['Checking English', 'Cold start to first answer', 'Words a second: learners', 'Prose', 'Peak memory, one sentence'], rows)}
${markdownTable(['Tagging and parsing French', 'Words a second after start-up'], parsers)}`;
}
