/** `npm run evaluate -- --data FOLDER`: the figures of docs/accuracy.md, at the settings that users get. */
import { Command, Option } from 'commander';
import { DataFolder } from '../../build/packs/data-folder.ts';
import { valueOf } from '../../electron/result.ts';
import { scratchCalque } from '../scratch-calque.ts';
import { labelledAttachment, rawTextOf, sentencesIn } from './attachment.ts';
import { noiseFloorTable, seedTable } from './contrast.ts';
import { usualNative, type Checker, type Predictor } from './measures.ts';
import { startHarper } from './peers/harper.ts';
import { startLanguageTool } from './peers/languagetool.ts';
import { reorderingsOf, type Peer } from './peers/peer.ts';
import { markdownTable, percent, scoreTable } from './tables.ts';
import { typologyReport } from './typology.ts';
import { checkingScores, furtherCheckingScores, predictionScores, type Scores } from './word-order.ts';

const PARTS = ['check', 'predict', 'parse', 'typology', 'seeds', 'noise', 'languagetool', 'harper'] as const;
const options = new Command('npm run evaluate --')
  .requiredOption('--data <folder>', 'the evaluation data')
  .option('--languages <codes...>', 'all target languages by default')
  .addOption(new Option('--only <parts...>').choices(PARTS).default(PARTS.slice(0, -2)))
  .parse()
  .opts<{ data: string; languages?: string[]; only: (typeof PARTS)[number][] }>();

const data = new DataFolder(options.data);
const { send, discard } = scratchCalque();
const languages = await send('languages', {});
const targets = options.languages ?? languages.filter(({ target }) => target).map(({ code }) => code);
const known = new Set(languages.map(({ code }) => code));
const pairOf = (target: string, native: string) => ({
  target,
  native: known.has(native) && native !== target ? native : usualNative(target),
});

// A sentence that Calque refuses has no finding and no prediction, and is scored so.
const check: Checker = async (texts, target, native) =>
  (await send('check', { ...pairOf(target, native), texts })).map((result, index) =>
    result.ok
      ? { corrected: result.value.corrected, isFlagged: result.value.findings.length > 0 }
      : { corrected: texts[index], isFlagged: false },
  );
const predict: Predictor = async (texts, target, native) =>
  (await send('analyse', { ...pairOf(target, native), texts })).map((result) =>
    result.ok ? result.value.sentences.flatMap(({ mistakes }) => mistakes.map(({ text }) => text)) : [],
  );

async function byLanguage(score: (target: string) => Promise<Scores>, among = targets): Promise<string> {
  const scores = new Map<string, Scores>();
  for (const target of among) scores.set(target, await score(target));
  return scoreTable(scores);
}

async function parsingRow(language: string): Promise<string[]> {
  const scores: string[] = [];
  for (const treebank of data.treebanks(language, 'test')) {
    const gold = sentencesIn(data.conllu(treebank));
    const parsed = await send('parse', { language, texts: gold.map(rawTextOf), oneSentenceEach: true });
    const score = labelledAttachment(gold.map((sentence, index) => [sentence, valueOf(parsed[index])]));
    scores.push(`${treebank.file.split(/[/.]/)[1]} ${percent(score)}`);
  }
  return [language, scores.join(', ')];
}

async function peerTable(peer: Peer): Promise<string> {
  const known = targets.filter((target) => peer.knows(target));
  return byLanguage((target) => checkingScores(reorderingsOf(peer), data, target), known).finally(() => peer.stop());
}

const reports: Record<(typeof PARTS)[number], () => Promise<string>> = {
  check: async () =>
    `${await byLanguage((target) => checkingScores(check, data, target))}\n${await byLanguage((target) => furtherCheckingScores(check, data, target))}`,
  predict: () => byLanguage((target) => predictionScores(predict, data, target, known)),
  parse: async () =>
    markdownTable(['', 'LAS from raw sentences, by test split'], await Promise.all(targets.map(parsingRow))),
  typology: async () => typologyReport(await send('typology', {})),
  seeds: () => seedTable(send),
  noise: () => noiseFloorTable(send, data),
  languagetool: () => startLanguageTool().then(peerTable),
  harper: () => startHarper().then(peerTable),
};

try {
  for (const part of options.only) console.log(`## ${part}\n\n${await reports[part]()}`);
} finally {
  discard();
}
