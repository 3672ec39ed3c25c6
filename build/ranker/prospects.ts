import { PREDICTED_KINDS, type Predictor } from '../../electron/engine/predict/mistakes.ts';
import type { Prospect } from '../../electron/engine/predict/ranker/expectation.ts';
import { probabilityOf } from '../../electron/engine/predict/ranker/ranker.ts';
import type { DataFolder } from '../packs/data-folder.ts';

const SENTENCES = 600;
/** Most everyday sentences are far shorter than learners' are. */
const FEWEST_CHARACTERS = { spaced: 35, unspaced: 12 };

/** What a target's everyday sentences give occasion for. */
export async function prospectsOf(data: DataFolder, predictor: Predictor): Promise<Prospect[]> {
  const { language, reader, ranker } = predictor;
  const fewest = FEWEST_CHARACTERS[language.writing?.unspaced ? 'unspaced' : 'spaced'];
  const lines = data.everyday(language.code).training.filter(({ length }) => length >= fewest);
  const readings = await reader.read(lines.slice(0, SENTENCES).map((line) => reader.tokenize(line)));
  const words = readings.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const occasions = readings.flatMap((reading) => ranker.allOccasionsIn(reading, predictor, PREDICTED_KINDS));
  return Array.from(
    Map.groupBy(occasions, ({ topic, contrast }) => JSON.stringify([topic, contrast])).values(),
    (alike) => {
      const made = alike.reduce((sum, occasion) => sum + probabilityOf(ranker.scoreOf(occasion)), 0);
      return {
        topic: alike[0].topic,
        contrast: alike[0].contrast,
        rate: Number(((1000 * made) / words).toPrecision(3)),
      };
    },
  );
}
