/** Predictions of every kind, against what real learners wrote. */
import type { CorrectedSentence, DataFolder } from '../../build/packs/data-folder.ts';
import { predictorOf } from '../../build/ranker/predictors.ts';
import { spreadOver } from '../../build/calibration/samples.ts';
import { changesBetween } from '../../build/calibration/word-changes.ts';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { Analyst } from '../../electron/engine/predict/analyst.ts';
import type { Mistake, Predictor } from '../../electron/engine/predict/mistakes.ts';
import { experienceOf } from '../../electron/engine/predict/ranker/class-experience.ts';
import type { Reader } from '../../electron/engine/reader/reader.ts';
import { withoutAccents } from '../../electron/engine/text/letters.ts';
import { wordsIn } from '../../electron/engine/text/words.ts';
import { builtInExperience, packedLanguages } from '../../electron/packs/packs.ts';
import { readerOf } from '../../electron/workers/checkers.ts';
import { bare, readCases } from './cases.ts';
import { shareOf } from './measures.ts';
import { markdownTable, shown } from './tables.ts';

/** Each sentence is read about ten times, so a corpus is sampled at even steps. */
const SAMPLE = 300;

const known = new Set(packedLanguages());
const predictorFor = async (native: string, target: string, reader?: Reader): Promise<Predictor> => ({
  ...(await predictorOf(native, target, [builtInExperience(target)])),
  ...(reader && { reader }),
});

async function predictions(text: string, predictor: Predictor): Promise<Mistake[]> {
  const { sentences } = await new Analyst(predictor, {}).analyse(text);
  return sentences
    .flatMap(({ start, end, mistakes }) =>
      mistakes.map((mistake) => ({ ...mistake, text: text.slice(0, start) + mistake.text + text.slice(end) })),
    )
    .sort((a, b) => b.likelihood - a.likelihood);
}

const changesTo = (correct: string, text: string) =>
  new Set(changesBetween(withoutAccents(correct), withoutAccents(text)));
const hasMistake = ({ correct, learner }: CorrectedSentence) => changesTo(correct, learner).size > 0;

async function isForeseen({ correct, learner }: CorrectedSentence, predictor: Predictor): Promise<boolean> {
  const made = changesTo(correct, learner);
  return (await predictions(correct, predictor))
    .slice(0, 3)
    .map(({ text }) => changesTo(correct, text))
    .some((changes) => changes.size > 0 && changes.isSubsetOf(made));
}

/** Languages of very different grammars, to stand in wrongly for a learner's own. */
const WRONG_NATIVES = ['tr', 'ar', 'zh', 'fi', 'fr', 'sv'];

export async function foreseenTable(data: DataFolder, targets: string[]): Promise<string> {
  const sets = targets.flatMap((target) => [
    { name: target, target, cases: data.corrected(target, 'dev') },
    { name: 'FCE', target, cases: data.corrected(target, 'natives') },
  ]);
  const rows = [];
  for (const { name, target, cases } of sets.filter(({ cases }) => cases.length > 0)) {
    const usable = cases.filter((each) => known.has(each.native ?? '') && each.native !== target && hasMistake(each));
    const predictors = new Map<string, Predictor>();
    const outcomes: boolean[][] = [[], [], []];
    for (const [index, item] of spreadOver(usable, SAMPLE).entries()) {
      const others = WRONG_NATIVES.filter((native) => native !== item.native);
      const reader = (await readerOf(target)).knowing([]);
      // With the target as its own native language, nothing differs.
      for (const [column, native] of [item.native as string, others[index % others.length], target].entries()) {
        if (!predictors.has(native)) predictors.set(native, await predictorFor(native, target));
        outcomes[column].push(await isForeseen(item, { ...(predictors.get(native) as Predictor), reader }));
      }
    }
    rows.push([name, ...outcomes.map(shareOf).map(shown)]);
  }
  return markdownTable(['foreseen', 'true native', 'a wrong one', 'none'], rows);
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

function correlation(first: number[], second: number[]): number {
  const [a, b] = [first, second].map((values) => values.map((value) => value - sumOf(values) / values.length));
  return sumOf(a.map((value, index) => value * b[index])) / Math.hypot(...a) / Math.hypot(...b);
}

/** The same sentences are given to every native language. */
export async function articleTable(data: DataFolder): Promise<string> {
  const cases = data.corrected('en', 'natives');
  const texts = spreadOver(cases, SAMPLE / 3).map(({ correct }) => correct);
  const perThousand = (count: number, within: string[]) => (1000 * count) / wordsIn(within.join(' ')).length;
  const reader = (await readerOf('en')).knowing([]);
  const rows: [string, number, number][] = [];
  for (const [native, own] of Map.groupBy(cases, ({ native }) => native as string)) {
    const predictor = await predictorFor(native, 'en', reader);
    let dropped = 0;
    for (const text of texts)
      dropped += (await predictions(text, predictor))
        .slice(0, 3)
        .filter((mistake) => mistake.kind === 'article' && wordsIn(mistake.text).length < wordsIn(text).length).length;
    const real = own.flatMap(({ labels = [] }) => labels).filter((label) => label === 'MD').length;
    rows.push([
      native,
      perThousand(dropped, texts),
      perThousand(
        real,
        own.map(({ correct }) => correct),
      ),
    ]);
  }
  const table = markdownTable(
    ['dropped articles in 1,000 words', 'predicted', 'real'],
    rows.map(([native, ...rates]) => [native, ...rates.map((rate) => rate.toFixed(1))]),
  );
  return `${table}\nCorrelation: ${correlation(
    rows.map((row) => row[1]),
    rows.map((row) => row[2]),
  ).toFixed(2)}\n`;
}

export async function labelledTable(data: DataFolder): Promise<string> {
  type Labelled = Record<'native' | 'target' | 'correct' | 'prediction' | 'label', string>;
  const rows = [];
  for (const [label, cases] of Map.groupBy(
    readCases<Labelled>(data.path, 'reports', 'predictions'),
    ({ label }) => label,
  )) {
    const outcomes = [];
    for (const { native, target, correct, prediction } of cases) {
      const mistakes = await predictions(correct, await predictorFor(native, target));
      outcomes.push(mistakes.some(({ text }) => bare(text) === bare(prediction)));
    }
    rows.push([label, shown(shareOf(outcomes))]);
  }
  return markdownTable(['model-labelled', 'predicted'], rows);
}

const CLASS_SIZE = 30;

/** The built-in model has never seen FCE. It is trained on a class of its writers, and measured on the others. */
export async function classTable(data: DataFolder): Promise<string> {
  await startBackend('wasm');
  const rows = [];
  for (const native of ['es', 'fr', 'ko']) {
    const own = data.corrected('en', 'natives').filter((sentence) => sentence.native === native);
    const writers = [...Map.groupBy(own, ({ writer }) => writer).values()];
    const taught = writers.slice(0, CLASS_SIZE).flat();
    const builtIn = await predictorFor(native, 'en');
    const experience = await experienceOf(
      taught.map(({ learner, correct }) => ({ written: learner, right: correct })),
      builtIn,
    );
    const rankers = [builtIn.ranker, builtIn.ranker.with(experience)];
    const outcomes: boolean[][] = [[], []];
    for (const item of spreadOver(writers.slice(CLASS_SIZE).flat().filter(hasMistake), SAMPLE)) {
      const reader = builtIn.reader.knowing([]);
      for (const [column, ranker] of rankers.entries())
        outcomes[column].push(await isForeseen(item, { ...builtIn, reader, ranker }));
    }
    rows.push([native, String(taught.length), ...outcomes.map(shareOf).map(shown)]);
  }
  return markdownTable(['foreseen', 'sentences learned from', 'built in', 'after the class'], rows);
}
