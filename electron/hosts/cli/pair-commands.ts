import { Option, type Command } from 'commander';
import type { Differences } from '../../app/differences.ts';
import { DEFAULT_TAG_SETTINGS as DEFAULTS, OBJECTIVES, type TagSettings } from '../../engine/contrast/tag-settings.ts';
import { Refusal } from '../../engine/refusal.ts';
import { sideOf } from '../../engine/wording/constructions.ts';
import { percent } from '../../engine/wording/formats.ts';
import type { Pair } from '../../engine/languages/pair.ts';
import { corpusFile } from './input.ts';
import { jsonLine, printable, table, tell, write } from './output.ts';
import { withCalque } from './with-calque.ts';

type ContrastOptions = Pair &
  Partial<TagSettings> & { nativeCorpus?: string[]; targetCorpus?: string[]; json?: true; csv?: true };

function differencesForPeople({ names, constructions, tagRanking }: Differences): string {
  const rows = constructions
    .filter(({ verdict }) => verdict === 'differs')
    .map(({ title, native, target, example, ...row }, index) => {
      const habit = (share: number | null) =>
        share === null || row.kind !== 'order'
          ? ''
          : `${sideOf(row.id, share > 0.5)} ${percent(Math.max(share, 1 - share))}`;
      return [
        `${index + 1}.`,
        title,
        habit(native),
        habit(target),
        example?.wrong ? `✗ ${example.wrong}  ✓ ${example.right}` : '',
      ];
    });
  const pairs = (tagRanking?.pairs ?? [])
    .slice(0, 10)
    .map(({ tags, score, spread, aboveNoise }, index) => [
      `${index + 1}.`,
      tags.join('–'),
      `${score.toFixed(3)} ± ${spread.toFixed(3)}`,
      aboveNoise ? 'above the noise floor' : 'within noise',
    ]);
  const ranked =
    rows.length > 0
      ? table([['', 'Construction', names.native, names.target, ''], ...rows])
      : 'No construction differs clearly.\n';
  return `${ranked}\nPart-of-speech pairs (noise floor ${tagRanking?.noiseFloor.toFixed(3)})\n${table(pairs)}`;
}

const differencesJson = ({ model, constructions, tagRanking }: Differences) => ({
  constructions: constructions.map(({ example, ...construction }) => ({
    ...construction,
    right: example?.right,
    wrong: example?.wrong,
  })),
  tagPairs: tagRanking?.pairs,
  noiseFloor: tagRanking?.noiseFloor,
  model,
});

export const pairCommand = (program: Command, name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .requiredOption('--native <code>', 'the learner’s own language')
    .requiredOption('--target <code>', 'the language being learned')
    .option('--json', 'write JSON');

export function addPairCommands(program: Command): void {
  pairCommand(
    program,
    'contrast',
    'rank where two languages differ; any corpus or setting trains a model and puts it in use',
  )
    .addOption(new Option('--csv', 'write both rankings as CSV').conflicts('json'))
    .option('--native-corpus <files...>', 'learn the native side from txt, EPUB or CoNLL-U files')
    .option('--target-corpus <files...>', 'learn the target side from such files')
    .option('--seed <number>', `default ${DEFAULTS.seed}`, Number)
    .option('--runs <number>', `default ${DEFAULTS.runs}`, Number)
    .option('--vector-size <number>', `default ${DEFAULTS.vectorSize}`, Number)
    .option('--cell-size <number>', `default ${DEFAULTS.cellSize}`, Number)
    .addOption(new Option('--objective <name>', `default ${DEFAULTS.objective}`).choices(OBJECTIVES))
    .action(
      (
        { native, target, nativeCorpus = [], targetCorpus = [], json, csv, ...settings }: ContrastOptions,
        command: Command,
      ) =>
        withCalque(command, 'light', async (send) => {
          const [nativeFiles, targetFiles] = [nativeCorpus.map(corpusFile), targetCorpus.map(corpusFile)];
          const isOwn = nativeFiles.length + targetFiles.length + Object.keys(settings).length > 0;
          const notice = setTimeout(
            () => tell('Training the tag vectors; this is done once, and takes up to a minute.'),
            3000,
          ).unref();
          const { id: model } = await (isOwn
            ? send('trainModel', { native, target, nativeFiles, targetFiles, settings })
            : send('completeModel', { native, target }));
          clearTimeout(notice);
          if (csv) return write(await send('differencesCsv', { native, target, model }));
          const differences = await send('differences', { native, target, model });
          return write(json ? jsonLine(differencesJson(differences)) : printable(differencesForPeople(differences)));
        }),
    );

  pairCommand(program, 'models', 'list a pair’s stored models')
    .option('--use <id>', 'put one in use')
    .option('--delete <id>', 'delete one')
    .action(
      ({ native, target, json, ...change }: Pair & { json?: true; use?: string; delete?: string }, command: Command) =>
        withCalque(command, 'light', async (send) => {
          if (change.use) await send('useModel', { id: change.use });
          if (change.delete) await send('deleteModel', { id: change.delete });
          const models = await send('models', { native, target });
          const rows = models.map(({ id, inUse, createdAt, recipe }) => [
            inUse ? '*' : '',
            id,
            createdAt.slice(0, 10),
            `seed ${recipe.settings.seed}`,
            [recipe.native, recipe.target].map(({ files }) => files.join(', ') || 'pack').join(' against '),
          ]);
          await write(json ? jsonLine(models) : printable(table(rows)) || 'This pair has no model yet.\n');
        }),
    );

  program
    .command('languages')
    .description('list the languages')
    .option('--json', 'write JSON, with each language’s word order')
    .option('--add <code>', 'add a native language, with --name and --corpus')
    .option('--name <name>', 'what to call it')
    .option('--corpus <files...>', 'its CoNLL-U files')
    .option('--remove <code>', 'remove a language that was added')
    .action(
      (
        {
          json,
          add,
          name,
          corpus,
          remove,
        }: { json?: true; add?: string; name?: string; corpus?: string[]; remove?: string },
        command: Command,
      ) =>
        withCalque(command, 'light', async (send) => {
          if ((add ?? name ?? corpus) !== undefined) {
            if (!add || !name || !corpus)
              throw new Refusal('usage', 'Adding a language takes --add, --name and --corpus.');
            await send('addLanguage', { code: add, name, files: corpus.map(corpusFile) });
          }
          if (remove) await send('removeLanguage', { code: remove });
          if (json) return write(jsonLine(await send('typology', {})));
          const languages = await send('languages', {});
          return write(
            printable(
              table(languages.map(({ code, name, target }) => [code, name, target ? 'native or target' : 'native'])),
            ),
          );
        }),
    );
}
