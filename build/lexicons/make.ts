/** `npm run lexicons -- --data FOLDER --dictionaries FOLDER`: makes the lexicons. See docs/packs.md. */
import { join } from 'node:path';
import { Command } from 'commander';
import type { PackedLexicon } from '../../electron/engine/languages/lexicon/lexicon.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { PACK_FILES, PACKS_FOLDER } from '../../electron/packs/packs.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { analogiesOf } from './analogies.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { italian } from './italian.ts';
import { lexemesOf } from './lexemes.ts';
import { LexiconBuilder } from './lexicon-builder.ts';
import { lithuanianLexicon } from './lithuanian.ts';
import { Notation } from './notation.ts';
import { portuguese } from './portuguese.ts';
import type { Recipe } from './recipe.ts';
import { russian } from './russian.ts';
import { spanish } from './spanish.ts';
import { swedish } from './swedish.ts';
import { trainingWords } from './training-words.ts';

const RECIPES: Record<string, Recipe> = {
  en: english,
  fr: french,
  es: spanish,
  de: german,
  it: italian,
  pt: portuguese,
  nl: dutch,
  sv: swedish,
  ru: russian,
};
const CODES = [...Object.keys(RECIPES), 'lt'];

const command = new Command('npm run lexicons --')
  .argument('[languages...]', 'all that have a dictionary, if none is named')
  .requiredOption('--data <folder>', 'treebanks, everyday sentences and prose')
  .requiredOption('--dictionaries <folder>', 'the jars that the recipes name')
  .parse();
const { dictionaries, data: dataPath } = command.opts<{ data: string; dictionaries: string }>();
const data = new DataFolder(dataPath);

function taggedLexicon(code: string, recipe: Recipe): PackedLexicon {
  const [builder, notation] = [new LexiconBuilder(), new Notation(recipe.features)];
  const lexemes = [...lexemesOf({ code, recipe, notation, dictionaries, uses: trainingWords(data, code) })];
  for (const lexeme of lexemes) builder.add(lexeme);
  return builder.packed(analogiesOf(recipe, notation, lexemes));
}

for (const code of command.args.length > 0 ? command.args : CODES) {
  if (!CODES.includes(code)) command.error(`There is no dictionary for "${code}".`);
  const packed = code === 'lt' ? lithuanianLexicon(data) : taggedLexicon(code, RECIPES[code]);
  writePackFile(join(PACKS_FOLDER, code, PACK_FILES.lexicon), packed);
  console.log(`${code}: ${packed.stems.split('\n').length - 1} stems`);
}
