/** `npm run train -- --data FOLDER`: trains the reader, stage by stage. See docs/reader.md. */
import { Command } from 'commander';
import { READER_FOLDER } from '../../electron/packs/reader-files.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { STAGES } from './recipe.ts';
import { Training } from './training.ts';

const options = new Command('npm run train --')
  .requiredOption('--data <folder>', 'treebanks, sentences, prose and corrected sentences')
  .option('--work <folder>', 'examples and checkpoints; an interrupted run goes on from here', '.cache/reader')
  .option('--seed <number>', 'the same seed gives the same reader', Number, 1)
  .option('--from <stage>', 'take the finished stages before this one as they are', Number, 1)
  .option('--revive', 'first rebuild the shipped reader’s last stage from its weights, to go on from there')
  .option('--to <stage>', 'stop after this one', Number, STAGES.length)
  .option('--examples-only', 'write the examples, and train nothing')
  .option('--out <folder>', 'where the reader goes', READER_FOLDER)
  .parse()
  .opts<{
    data: string;
    work: string;
    seed: number;
    from: number;
    to: number;
    revive?: true;
    examplesOnly?: true;
    out: string;
  }>();

const training = new Training(new DataFolder(options.data), options.work, options.seed);
if (options.revive) training.revive(READER_FOLDER);
for (let stage = options.from; stage <= options.to; stage++) {
  await training.prepare(stage);
  if (!options.examplesOnly) training.run(stage);
}
if (!options.examplesOnly) {
  training.ship(options.to, options.out);
  await training.weighRules(options.to, options.out);
}
