/** `npm run train -- --data FOLDER LANGUAGE`: trains one language's reading network. See docs/packs.md. */
import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { startBackend } from '../../electron/engine/network/backend.ts';
import { fitHabits, type Habits } from '../../electron/engine/mistakes/order/habits.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { lexiconOf, orderPack, PACK_FILES, packedLanguages, readingPack } from '../../electron/packs/packs.ts';
import { DataFolder, hasOrdinaryOrder } from './data-folder.ts';
import { COMMON_NATIVES, RECIPE } from './recipe.ts';
import { trainReader } from './train-reader.ts';

const command = new Command('npm run train --')
  .argument('<language>')
  .requiredOption('--data <folder>', 'treebanks and everyday sentences')
  .option('--tokens <millions>', 'how much to train on', Number, 16)
  .option('--seed <number>', 'the same seed gives the same network', Number, 1)
  .option('--continue', 'go on training the pack that is in resources/packs')
  .option('--out <folder>', 'where the pack goes', 'resources/packs')
  .option('--checkpoints <folder>', 'an interrupted run goes on from here', '.cache/checkpoints')
  .addOption(new Option('--backend <name>').choices(['native', 'wasm']).default('native'))
  .parse();
const [code] = command.args;
const options = command.opts<{
  data: string;
  tokens: number;
  seed: number;
  continue?: true;
  out: string;
  checkpoints: string;
  backend: 'native' | 'wasm';
}>();

const data = new DataFolder(options.data);
const target = languageOf(code);
if (!target.writing) command.error(`Describe how “${code}” is written first: see docs/extending.md.`);

const habitsOf = (language: string) => fitHabits(orderPack(language).statistics.orderings);
const natives = packedLanguages()
  .filter((language) => language !== code)
  .flatMap((language) => new Array<Habits>(COMMON_NATIVES[language] ?? 1).fill(habitsOf(language)));

const gold = data.treebanks(code, 'train').flatMap((treebank) =>
  data.trees(treebank).map((tree) => ({
    tree,
    isGold: true,
    hasFeatures: treebank.has_features === 'y',
    hasOrdinaryOrder: hasOrdinaryOrder(treebank),
  })),
);

const from = options.continue && readingPack(code);
const run = createHash('sha256')
  .update(JSON.stringify([RECIPE, options.tokens, options.seed, from?.matrices.labels]))
  .digest('hex')
  .slice(0, 8);
mkdirSync(options.checkpoints, { recursive: true });
mkdirSync(join(options.out, code), { recursive: true });
console.log(`Training ${code} on the ${await startBackend(options.backend)} backend.`);

const pack = await trainReader({
  target,
  targetHabits: habitsOf(code),
  natives,
  lexicon: target.agreement && lexiconOf(code),
  gold,
  sentences: data.everyday(code).training,
  recipe: RECIPE,
  from,
  tokens: options.tokens * 1e6,
  seed: options.seed,
  checkpoint: join(options.checkpoints, `${code}-${run}`),
  report: (progress) => console.log(`${Math.round(process.uptime())} s, ${progress}`),
});
writePackFile(join(options.out, code, PACK_FILES.reader), pack);
