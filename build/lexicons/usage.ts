/** `npm run usage -- --data FOLDER`: counts how words are used, for each language whose spelling is checked. */
import { join } from 'node:path';
import { Command } from 'commander';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { lexiconOf, PACK_FILES, PACKS_FOLDER } from '../../electron/packs/packs.ts';
import { DataFolder, hasOrdinaryOrder } from '../packs/data-folder.ts';
import { readAll } from '../packs/read-all.ts';
import { countUsage } from './count-usage.ts';

const command = new Command('npm run usage --')
  .argument('[languages...]', 'all that have a lexicon, if none is named')
  .requiredOption('--data <folder>', 'treebanks and everyday sentences')
  .parse();
const data = new DataFolder(command.opts<{ data: string }>().data);

for (const code of command.args.length > 0 ? command.args : data.languages) {
  const lexicon = languageOf(code).spelling && lexiconOf(code);
  if (!lexicon) continue;
  const treebanks = data.treebanks(code, 'train').filter((row) => hasOrdinaryOrder(row) && !row.file.includes('twit'));
  const trees = [
    ...treebanks.flatMap((row) => data.trees(row)),
    ...(await readAll(code, data.everyday(code).training)),
  ];
  const usage = countUsage(trees, lexicon);
  writePackFile(join(PACKS_FOLDER, code, PACK_FILES.usage), usage);
  console.log(`${code}: ${usage.words.split('\n').length} words in ${usage.states.length} states`);
}
