/** `npm run evaluate -- --data FOLDER`: the figures of docs/accuracy.md, at the settings that users get. */
import { Command, Option } from 'commander';
import { DataFolder } from '../../build/packs/data-folder.ts';
import type { Kind } from '../../electron/engine/mistakes/kinds.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { isChecked } from '../../electron/engine/wording/findings.ts';
import { valueOf } from '../../electron/result.ts';
import { scratchCalque } from '../scratch-calque.ts';
import { agreementScores } from './agreement.ts';
import { labelledAttachment, rawTextOf, sentencesIn } from './attachment.ts';
import { noiseFloorTable, seedTable } from './contrast.ts';
import { correctedTable, reportsTable, transferScores } from './corrections.ts';
import { feedbackScores } from './feedback.ts';
import { flagged, usualNative, type Checker, type Predictor } from './measures.ts';
import { startHarper } from './peers/harper.ts';
import { startLanguageTool } from './peers/languagetool.ts';
import { correctionsOf, editsBy, reinflectionsOf, reorderingsOf, type Peer } from './peers/peer.ts';
import { articleTable, classTable, foreseenTable, labelledTable } from './prediction.ts';
import { spellingTable, type Respeller } from './spelling.ts';
import { markdownTable, percent, scoreTable, type Scores } from './tables.ts';
import { targetOrderScores } from './target-order.ts';
import { typologyReport } from './typology.ts';
import { casesFor, checkingScores, furtherCheckingScores, predictionScores } from './word-order.ts';

// prettier-ignore
const PARTS = [
  'corrected', 'transfer', 'reports', 'order', 'agreement', 'spelling', 'alarms', 'predict', 'foreseen', 'articles', 'labelled', 'class', 'native', 'feedback', 'parse', 'typology', 'seeds', 'noise',
  'languagetool', 'languagetool-by-kind', 'harper',
] as const;
/** Peers are slow to suggest spellings, so they are compared on this many sentences a language. */
const SPELLING_SAMPLE = 400;

const options = new Command('npm run evaluate --')
  .requiredOption('--data <folder>', 'the evaluation data')
  .option('--languages <codes...>', 'all target languages by default')
  .addOption(new Option('--only <parts...>').choices(PARTS).default(PARTS.slice(0, -3)))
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
const checks = async (texts: string[], target: string, native: string, kind?: Kind) =>
  (await send('check', { ...pairOf(target, native), texts, kinds: kind && [kind] })).map((result, index) =>
    result.ok ? result.value : { corrected: texts[index], findings: [] },
  );
const checkerOf =
  (kind?: Kind): Checker =>
  async (texts, target, native) =>
    (await checks(texts, target, native, kind)).map(({ corrected, findings }) => ({
      corrected,
      isFlagged: findings.length > 0,
    }));
const check = checkerOf('order');
const respell: Respeller = async (texts, target) =>
  (await checks(texts, target, usualNative(target), 'spelling')).map(({ findings }) => findings);
const predict: Predictor = async (texts, target, native) =>
  (await send('analyse', { ...pairOf(target, native), texts, kinds: ['order'] })).map((result) =>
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

const checking = (kind: Kind) => targets.filter((target) => isChecked(kind, languageOf(target)));

const hasAgreementCases = (target: string) => /^(en|fr|es|de|it|ru|sv)$/.test(target);

async function alarmScores(target: string): Promise<Scores> {
  const { everyday, prose, learnerClean, lookAlikes } = casesFor(data, target);
  return {
    everyday: await flagged(checkerOf(), everyday, target),
    prose: await flagged(checkerOf(), prose, target),
    'learners’ unmarked sentences': await flagged(checkerOf(), learnerClean, target),
    'look-alikes': await flagged(checkerOf(), lookAlikes, target),
  };
}

async function peerCorrections(peer: Peer): Promise<string> {
  const [check, known] = [correctionsOf(peer), targets.filter((target) => peer.knows(target))];
  try {
    return `${await correctedTable(check, data, known)}\n${await byLanguage((target) => transferScores(check, data, target), known)}\n${await reportsTable(check, data)}`;
  } finally {
    peer.stop();
  }
}

async function peerTables(peer: Peer): Promise<string> {
  const known = (kind: Kind) => checking(kind).filter((target) => peer.knows(target));
  const isWord = (written: string, replacement: string) => /^\p{L}+$/u.test(written + replacement);
  const peerRespell: Respeller = (texts, target) => editsBy(peer, texts, pairOf(target, ''), isWord, true);
  const agreement = async (target: string) => ({
    ...(await agreementScores(reinflectionsOf(peer), data, target)),
    'everyday false alarms': await flagged(reinflectionsOf(peer), casesFor(data, target).everyday, target),
  });
  try {
    return [
      await byLanguage(agreement, known('agreement').filter(hasAgreementCases)),
      await spellingTable(peerRespell, data, known('spelling'), SPELLING_SAMPLE),
      `Calque on the same sentences:\n\n${await spellingTable(respell, data, known('spelling'), SPELLING_SAMPLE)}`,
      await byLanguage((target) => checkingScores(reorderingsOf(peer), data, target), known('order')),
    ].join('\n');
  } finally {
    peer.stop();
  }
}

const reports: Record<(typeof PARTS)[number], () => Promise<string>> = {
  corrected: () => correctedTable(checkerOf(), data, targets),
  transfer: () => byLanguage((target) => transferScores(checkerOf(), data, target)),
  reports: () => reportsTable(checkerOf(), data),
  order: async () =>
    `${await byLanguage((target) => checkingScores(check, data, target))}\n${await byLanguage((target) => furtherCheckingScores(check, data, target))}`,
  agreement: () =>
    byLanguage((target) => agreementScores(checkerOf('agreement'), data, target), targets.filter(hasAgreementCases)),
  spelling: () => spellingTable(respell, data, checking('spelling')),
  alarms: () => byLanguage(alarmScores),
  native: () =>
    byLanguage(
      (target) => targetOrderScores(send, data, target),
      targets.filter((target) => /^(fr|de|ja)$/.test(target)),
    ),
  feedback: () =>
    byLanguage(
      (target) => feedbackScores(send, check, data, target),
      targets.filter((target) => casesFor(data, target).learnerClean.length > 0),
    ),
  predict: () => byLanguage((target) => predictionScores(predict, data, target, known)),
  foreseen: () => foreseenTable(data, targets),
  articles: () => articleTable(data),
  labelled: () => labelledTable(data),
  class: () => classTable(data),
  parse: async () =>
    markdownTable(['', 'LAS from raw sentences, by test split'], await Promise.all(targets.map(parsingRow))),
  typology: async () => typologyReport(await send('typology', {})),
  seeds: () => seedTable(send),
  noise: () => noiseFloorTable(send, data),
  languagetool: () => startLanguageTool().then(peerCorrections),
  'languagetool-by-kind': () => startLanguageTool().then(peerTables),
  harper: () => startHarper().then(peerTables),
};

try {
  for (const part of options.only) console.log(`## ${part}\n\n${await reports[part]()}`);
} finally {
  discard();
}
