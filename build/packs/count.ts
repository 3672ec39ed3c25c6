/** `npm run count -- --data FOLDER`: makes every language's order counts, word boundaries and credits, and the language profiles. */
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { Converter } from 'opencc-js/cn2t';
import { joined, tagsOf, windowsOf } from '../../electron/engine/contrast/tag-windows.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { MarkingCounter } from '../../electron/engine/languages/marking.ts';
import { OrderCounter } from '../../electron/engine/mistakes/order/evidence.ts';
import { Random } from '../../electron/engine/random.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { hasReader, PACK_FILES, PACKS_FOLDER, type OrderPack } from '../../electron/packs/packs.ts';
import { creditsOf } from './credits.ts';
import { DataFolder, hasOrdinaryOrder, isSpeech } from './data-folder.ts';
import { learnBoundaries } from './learn-boundaries.ts';
import { profilesOf } from './profiles.ts';
import { readAll } from './read-all.ts';

/** Treebanks are mostly news. Everyday sentences, as the pack reads them, add the questions, commands and pronouns. */
const EVERYDAY_SENTENCES = 25_000;

const command = new Command('npm run count --')
  .argument('[languages...]', 'all of them, and the profiles, if none is named')
  .requiredOption('--data <folder>', 'treebanks and everyday sentences')
  .parse();
const data = new DataFolder(command.opts<{ data: string }>().data);

const samples = new Map<string, string[]>();
for (const code of command.args.length > 0 ? command.args : data.languages) {
  const language = languageOf(code);
  const treebanks = data.treebanks(code, 'train').filter(hasOrdinaryOrder);
  const trees = treebanks.flatMap((treebank) => data.trees(treebank));
  const written = treebanks.filter((treebank) => !isSpeech(treebank));
  const everyday = data.everyday(code).training.slice(0, EVERYDAY_SENTENCES);
  if (language.writing?.unspaced ?? language.writing?.enclitics) {
    const all = data.treebanks(code, 'train').flatMap((treebank) => data.trees(treebank));
    const boundaries = learnBoundaries(language, all, data.everyday(code).training, new Random(1));
    writePackFile(join(PACKS_FOLDER, code, PACK_FILES.boundaries), boundaries);
  }
  const [counter, marks] = [new OrderCounter(language), new MarkingCounter(language)];
  for (const treebank of written.length > 0 ? written : treebanks)
    for (const tree of data.trees(treebank)) for (const each of [counter, marks]) each.add(tree);
  if (hasReader(code)) for (const tree of await readAll(code, everyday)) counter.add(tree);

  // Shuffled, so that a pack's two halves are alike in genre and no sentence can be read from it.
  const tagWindows = joined(new Random(1).shuffled(windowsOf(trees.flatMap((tree) => tagsOf(tree, language)))));
  const statistics = { ...counter.statistics, marking: marks.marking };
  const version = createHash('sha256').update(JSON.stringify(statistics)).update(tagWindows).digest('hex').slice(0, 12);
  mkdirSync(join(PACKS_FOLDER, code), { recursive: true });
  writePackFile(join(PACKS_FOLDER, code, PACK_FILES.order), { version, statistics, tagWindows } satisfies OrderPack);
  writeFileSync(join(PACKS_FOLDER, code, 'SOURCES.md'), creditsOf(code, data));
  // The Chinese data is all simplified, and traditional text would be taken for Cantonese.
  const traditional = code === 'zh' ? everyday.map(Converter({ from: 'cn', to: 'tw' })) : [];
  samples.set(code, [...everyday, ...traditional, ...new Random(1).shuffled(trees).slice(0, 4000).map(textOf)]);
  console.log(`${code}: ${statistics.words} words`);
}
if (command.args.length === 0) writePackFile(join(PACKS_FOLDER, PACK_FILES.profiles), profilesOf(samples));
