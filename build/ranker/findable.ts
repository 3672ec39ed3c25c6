/** Which mistakes the checker finds. Knowing that beforehand spares reading those that it would let pass. */
import { likeliestIn, PREDICTED_KINDS, undoneByChecker, type Search } from '../../electron/engine/predict/mistakes.ts';
import type { Example } from '../../electron/engine/predict/ranker/fit.ts';
import type { Experience } from '../../electron/engine/predict/ranker/ranker.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { predictorOf } from './predictors.ts';

export const FINDABLE_SETTINGS = { steps: 120, rate: 0.1, pull: 4, parts: 2 };

const SEARCH: Search = { kinds: PREDICTED_KINDS, order: { tried: 4, least: 0 }, words: { tried: 9, least: 0 } };
/** Of each kind of text, for each of these native languages. */
const SENTENCES = 30;
const NATIVES = ['en', 'ru', 'zh', 'es'];
const LONGEST = 110;

export async function findableExamples(data: DataFolder, target: string, experience: Experience): Promise<Example[]> {
  const corrections = data.corrected(target, 'dev').flatMap(({ correct }, index) => (index % 2 === 0 ? correct : []));
  const texts = [data.everyday(target).tuning, corrections].map((lines) =>
    lines.filter(({ length }) => length <= LONGEST),
  );
  const examples: Example[] = [];
  for (const [turn, native] of NATIVES.filter((native) => native !== target).entries()) {
    const predictor = await predictorOf(native, target, [experience]);
    const { reader } = predictor;
    const lines = texts.flatMap((all) => all.filter((_, at) => at % NATIVES.length === turn).slice(0, SENTENCES));
    const readings = await reader.read(lines.map((line) => reader.tokenize(line)));
    const tried = readings.flatMap((reading) => likeliestIn(reading, predictor, SEARCH));
    const found = new Set(
      (await undoneByChecker(tried, { ...predictor, reader: reader.knowing(readings) })).map(
        ({ occasion }) => occasion,
      ),
    );
    for (const { occasion } of tried)
      examples.push({ traits: occasion.traits, prior: 0, wasMade: found.has(occasion), weight: 1 });
  }
  return examples;
}
