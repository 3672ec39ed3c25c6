import type { Analogies, Model } from '../../electron/engine/languages/lexicon/analogy.ts';
import type { Lexeme } from './lexicon-builder.ts';
import type { Notation } from './notation.ts';
import { wordsIn, type Recipe } from './recipe.ts';

export const NO_ANALOGIES: Analogies = { models: [], separable: [], inseparable: [] };

function modelOf(written: string, tag: string, lexemes: Lexeme[]): Model {
  const [stem, lemmaEnding = ''] = written.split('-');
  const forms = lexemes
    .filter(({ lemma, forms }) => lemma === stem + lemmaEnding && forms[0].inflection.tag === tag)
    .flatMap((lexeme) => lexeme.forms);
  if (forms.length === 0) throw new Error(`The dictionary lacks the model "${written}".`);
  const cells: Model['cells'] = {};
  for (const { form, inflection } of forms) {
    const at = form.indexOf(stem);
    if (at >= 0 && !inflection.isMarked) cells[inflection.key] ??= [form.slice(0, at), form.slice(at + stem.length)];
  }
  return { tag: forms[0].inflection.tag, lemmaEnding, cells };
}

/** Takes the endings of a recipe's models from their lexemes. */
export function analogiesOf(recipe: Recipe, notation: Notation, lexemes: Lexeme[]): Analogies {
  const keysOf = (cells: string) => notation.read(cells).map(({ key }) => key);
  return {
    models: Object.entries(recipe.models).flatMap(([tag, words]) =>
      wordsIn(words).map((word) => modelOf(word, tag, lexemes)),
    ),
    separable: wordsIn(recipe.separable),
    inseparable: wordsIn(recipe.inseparable),
    loan: recipe.loan && { from: keysOf(recipe.loan.from)[0], to: recipe.loan.to.flatMap(keysOf) },
  };
}
