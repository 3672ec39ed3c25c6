/** `npm run fit -- --data FOLDER`: fits the pair model's starting weights. See docs/pair-model.md. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { fitWeights } from '../../electron/engine/predict/ranker/fit.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { PACK_FILES, PACKS_FOLDER, type LearnersPack, type RankerPack } from '../../electron/packs/packs.ts';
import { rankerCredits } from '../packs/credits.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { CODES } from '../reader/sources.ts';
import { corpusExamples, SETTINGS } from './corpus-examples.ts';
import { FINDABLE_SETTINGS, findableExamples } from './findable.ts';
import { predictorOf } from './predictors.ts';
import { prospectsOf } from './prospects.ts';

const options = new Command('npm run fit --')
  .requiredOption('--data <folder>', 'corrected and everyday sentences')
  .parse()
  .opts<{ data: string }>();
const data = new DataFolder(options.data);

const corpora = [];
for (const code of CODES) corpora.push({ code, ...(await corpusExamples(data, code)) });
await startBackend('wasm');
const weights = fitWeights(
  corpora.flatMap(({ examples }) => examples),
  SETTINGS,
);
const checked = [];
for (const { code, attested } of corpora) checked.push(await findableExamples(data, code, { weights, attested }));
const findable = fitWeights(checked.flat(), FINDABLE_SETTINGS);
writePackFile(join(PACKS_FOLDER, PACK_FILES.ranker), { weights, findable } satisfies RankerPack);
writeFileSync(join(PACKS_FOLDER, 'SOURCES.md'), rankerCredits());

for (const { code, examples, attested } of corpora) {
  const prospects = await prospectsOf(data, await predictorOf(code, code, [{ weights, attested }]));
  writePackFile(join(PACKS_FOLDER, code, PACK_FILES.learners), { attested, prospects } satisfies LearnersPack);
  console.log(
    `${code}: ${examples.filter(({ wasMade }) => wasMade).length} mistakes, ${attested.length} attested edits`,
  );
}
