/** `npm run glosses -- --data FOLDER`: learns word-for-word glosses between English and each language that Calque reads. */
import { join } from 'node:path';
import { Command } from 'commander';
import { glossKey, glossKeys, type Glosses, type GlossPack } from '../../electron/engine/predict/glosses.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { uncapitalised } from '../../electron/engine/languages/rewrite.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import { unhyphenated } from '../../electron/engine/text/letters.ts';
import { isPunctuation } from '../../electron/engine/text/token.ts';
import { writePackFile } from '../../electron/packs/pack-file.ts';
import { PACK_FILES, PACKS_FOLDER } from '../../electron/packs/packs.ts';
import { DataFolder } from '../packs/data-folder.ts';
import { readAll } from '../packs/read-all.ts';
import { Tally } from '../../electron/engine/tally.ts';
import { align } from './align.ts';

/** A gloss must have been seen this often, and for this share of its word's uses. */
const FEWEST = 2;
const LEAST_SHARE = 0.1;
/** The uses that it takes to say that a word has no counterpart in one of its classes, like the auxiliary "do". */
const FEWEST_WITHOUT = 20;

/** `links` leads from a word of `sources` to a word of the matching tree. */
function glossesOf(sources: Tree[], translations: Tree[], links: number[][][], into: string): Glosses {
  const [uses, counterparts] = [new Tally(), new Map<string, Tally>()];
  sources.forEach((tree, pair) =>
    tree.forEach((word, position) => {
      const at = links[pair].find(([from]) => from === position)?.[1] ?? -1;
      const other = translations[pair][at] as Tree[number] | undefined;
      const form = other && (at === 0 ? uncapitalised(other, languageOf(into).writing ?? {}) : other.form);
      for (const key of isPunctuation(word) ? [] : glossKeys(tree, word)) {
        uses.add(key);
        if (!counterparts.has(key)) counterparts.set(key, new Tally());
        if (other && form && !isPunctuation(other)) counterparts.get(key)?.add(unhyphenated(form));
      }
    }),
  );
  const best = (key: string) =>
    counterparts
      .get(key)
      ?.commonest({ limit: 1, atLeast: Math.max(FEWEST, LEAST_SHARE * uses.count(key)) })
      .at(0)?.[0];
  // A key sorts after those that it makes more exact, and is kept only where it says something else.
  const glosses = new Map<string, string>();
  for (const key of [...uses.keys()].sort()) {
    const [word, tag, partner] = key.split(' ') as [string, string?, string?];
    const broader = tag && (glosses.get(`${word} ${tag}`) ?? glosses.get(word));
    const gloss = best(key) ?? (tag && !partner && uses.count(key) >= FEWEST_WITHOUT ? '' : undefined);
    if (gloss !== undefined && gloss !== (broader ?? '')) glosses.set(key, gloss);
  }
  return Object.fromEntries(glosses);
}

const command = new Command('npm run glosses --')
  .argument('[languages...]', 'all that have translated sentences, if none is named')
  .requiredOption('--data <folder>', 'translated sentences')
  .parse();
const data = new DataFolder(command.opts<{ data: string }>().data);

for (const code of command.args.length > 0 ? command.args : data.languages) {
  const { training } = data.translations(code);
  if (training.length === 0) continue;
  const english = await readAll(
    'en',
    training.map(([sentence]) => sentence),
  );
  const other = await readAll(
    code,
    training.map(([, sentence]) => sentence),
  );
  const links = align(english.map((tree, pair) => [tree.map(glossKey), other[pair].map(glossKey)]));
  const pack: GlossPack = {
    fromEnglish: glossesOf(english, other, links, code),
    intoEnglish: glossesOf(
      other,
      english,
      links.map((pair) => pair.map((link) => link.toReversed())),
      'en',
    ),
  };
  writePackFile(join(PACKS_FOLDER, code, PACK_FILES.glosses), pack);
  console.log(`${code}: ${Object.keys(pack.fromEnglish).length} and ${Object.keys(pack.intoEnglish).length} glosses`);
}
