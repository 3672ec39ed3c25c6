/** Gathers a dictionary's forms into lexemes, as its recipe says. */
import { join } from 'node:path';
import type { Inflection } from '../../electron/engine/languages/lexicon/lexicon.ts';
import { isAllCapitals, plain } from '../../electron/engine/text/letters.ts';
import type { Form, Lexeme } from './lexicon-builder.ts';
import { readMorfologik } from './morfologik.ts';
import type { Notation } from './notation.ts';
import type { Listed, Recipe } from './recipe.ts';

export interface Sources {
  code: string;
  recipe: Recipe;
  notation: Notation;
  dictionaries: string;
  /** How often the training text uses each form. */
  uses: Map<string, number>;
}

const WORD = /^[\p{L}']+$/u;
const ORDER = { ordinary: 0, second: 1, marked: 2, wrong: 3 };

const isBare = ({ tag, key }: Inflection) => key === tag;
/** Dictionaries draw the line between determiners, pronouns and numerals elsewhere than the recipes do. */
const classOf = ({ tag }: Inflection) => (['DET', 'PRON', 'NUM', 'X'].includes(tag) ? 'small' : tag);

function readDictionary({ code, recipe, notation, dictionaries, uses }: Sources): Iterable<Lexeme> {
  const byTag = new Map<string, Inflection[]>();
  const lexemes = new Map<string, Lexeme>();
  const path = `org/languagetool/resource/${code}/${recipe.dictionary}`;
  const jar = join(dictionaries, recipe.jar);
  const smallWords = new Set(recipe.listed.flat().map(({ form }) => form));
  const inUse = new Set<string>();
  if (recipe.onlyInUse) readMorfologik(jar, path, ({ form, lemma }) => uses.has(plain(form)) && inUse.add(lemma));

  readMorfologik(jar, path, (entry) => {
    if (recipe.onlyInUse?.(entry.tag, entry.lemma) && !inUse.has(entry.lemma)) return;
    let inflections = byTag.get(entry.tag);
    if (!inflections)
      byTag.set(entry.tag, (inflections = recipe.cellsOf(entry.tag).flatMap((cells) => notation.read(cells))));
    if (inflections.length === 0) return;
    const [form, filed] = [plain(entry.form), plain(entry.lemma)];
    // Capitals are not kept, so an acronym such as "IM" would pass for a small word.
    if (!WORD.test(form) || (smallWords.has(form) && isAllCapitals(entry.lemma))) return;
    for (const inflection of inflections) {
      const { tag, features } = inflection;
      const standsAlone = !WORD.test(filed) || (isBare(inflection) && tag !== 'ADJ');
      const lemma = standsAlone ? form : (tag === 'ADJ' && recipe.lemmas?.get(filed)) || filed;
      const key = `${lemma} ${tag} ${tag === 'NOUN' && !recipe.nounsChangeGender ? `${features.Gender} ${features.Degree}` : ''}`;
      let lexeme = lexemes.get(key);
      if (!lexeme) lexemes.set(key, (lexeme = { lemma, forms: [] }));
      lexeme.forms.push({ form, inflection });
    }
  });
  return lexemes.values();
}

/** Drops repeats and wrong forms, and puts the preferred form of each cell first. */
function ranked({ lemma, forms }: Lexeme, { recipe, notation, uses }: Sources): Form[] {
  return [...Map.groupBy(forms, ({ inflection }) => inflection.key).values()].flatMap((cell) => {
    const distinct = cell.filter(({ form }, at) => cell.findIndex((other) => other.form === form) === at);
    return distinct
      .map(({ form, inflection }) => {
        const rivals = distinct.map((other) => other.form).filter((other) => other !== form);
        const { tag, features, isMarked } = inflection;
        const standing =
          recipe.standingOf?.({ form, lemma, tag, features, rivals, lexeme: forms }) ?? (isMarked && 'marked');
        const order = ORDER[standing ?? 'ordinary'];
        return { form, inflection: standing === 'marked' ? notation.marked(inflection) : inflection, order };
      })
      .filter(({ order }) => order !== ORDER.wrong)
      .sort((a, b) => a.order - b.order || (uses.get(b.form) ?? 0) - (uses.get(a.form) ?? 0));
  });
}

/** A feminine noun or a diminutive is often filed under a word that is another lexeme here. */
function lemmaOf(filed: string, forms: Form[]): string {
  if (forms[0].inflection.tag !== 'NOUN' || forms.some(({ form }) => form === filed)) return filed;
  return (forms.find(({ inflection }) => inflection.features.Number === 'Sing') ?? forms[0]).form;
}

export function* lexemesOf(sources: Sources): Generator<Lexeme> {
  const { recipe, notation } = sources;
  const written = (listed: Listed): Lexeme => ({
    lemma: listed[0].form,
    forms: listed.flatMap(({ form, cells }) => notation.read(cells).map((inflection) => ({ form, inflection }))),
  });
  const [listed, corrected] = [recipe.listed.map(written), (recipe.corrected ?? []).map(written)];
  yield* [...listed, ...corrected];

  const nameOf = ({ lemma, forms }: Lexeme) => `${lemma} ${forms[0].inflection.tag}`;
  const wordOf = ({ form, inflection }: Form) => `${form} ${classOf(inflection)}`;
  const replaced = new Set(corrected.map(nameOf));
  const described = new Set([...listed, ...corrected].flatMap(({ forms }) => forms.map(wordOf)));
  for (const lexeme of readDictionary(sources)) {
    if (replaced.has(nameOf(lexeme))) continue;
    const forms = ranked(lexeme, sources).filter((form) => !(isBare(form.inflection) && described.has(wordOf(form))));
    if (forms.length > 0) yield { lemma: lemmaOf(lexeme.lemma, forms), forms };
  }
}
