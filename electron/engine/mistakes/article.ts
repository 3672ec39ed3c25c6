/** "I bought car"; "je suis une étudiante"; "beaucoup des bonbons". */
import { asForms, conflicts, entriesFor, otherForms } from '../languages/lexicon/inflect.ts';
import type { Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction } from './advice.ts';
import { slip, wordsOf, type Grammar, type WordKind } from './word-kind.ts';

const isArticle = (word: Word, { language }: Grammar) => word.tag === 'DET' && (language.articles?.has(word) ?? false);

/** The adposition and the article of a word such as "du". */
export const halvesOf = (word: Word, { language }: Grammar) => language.writing?.fusedArticles?.get(spellingOf(word));

export const article: WordKind = {
  slips: (tree, grammar) =>
    tree.flatMap((word, at) => {
      const [noun, { lexicon, language }] = [tree[word.head] as Word | undefined, grammar];
      // Many languages let a plural go bare, and the sentence then only means something else.
      const weight = noun?.features.Number === 'Plur' && language.code !== 'fr' ? 0.1 : 1;
      if (isArticle(word, grammar) && noun) return slip('dropped article', 6 * weight, remove(at));
      const halves = word.tag === 'ADP' && halvesOf(word, grammar);
      if (halves) return slip('dropped fused article', 2 * weight, replace(at, halves[0]));

      // Where the article is an ending, a determiner settles whether the noun has it.
      const [entry] = word.tag === 'NOUN' ? entriesFor(word, lexicon) : [];
      if (!lexicon || !entry?.features.Definite) return [];
      const isSettled = tree.some(({ head, relation }) => head === at && /^(det|nmod:poss|nummod)/.test(relation));
      return otherForms(entry, lexicon)
        .filter(({ features }) => conflicts(features, entry.features).join() === 'Definite')
        .map(({ form }) =>
          slip('definite ending', isSettled ? 4 : entry.features.Definite === 'Def' ? 2 : 0, replace(at, form)),
        );
    }),

  recognises(change, grammar) {
    const { wrong, right } = change;
    if (!wrong || !right) return wordsOf(change).some((word) => isArticle(word, grammar));
    const forms = asForms(spellingOf(wrong), right, grammar.lexicon);
    if (forms)
      return conflicts(forms.wrong.features, forms.right.features, ['Definite']).length > 0 && right.tag !== 'ADJ';
    const losesOrGainsOne = (a: Word, b: Word) => halvesOf(a, grammar)?.[0] === spellingOf(b).replace("d'", 'de');
    return (
      losesOrGainsOne(wrong, right) ||
      losesOrGainsOne(right, wrong) ||
      ([wrong, right].every((word) => word.tag === 'DET') && [wrong, right].some((word) => isArticle(word, grammar)))
    );
  },

  explain(change, grammar, sides) {
    const { wrong, right } = change;
    const rule = strings.grammar.article[!wrong ? 'missing' : !right ? 'extra' : 'other'];
    const isIndefinite = !wrong && right?.features.Definite === 'Ind';
    const lacking = advice('article', [rule, instruction(change)], sides, 'noArticles');
    return lacking.matchesNative || !isIndefinite
      ? lacking
      : advice('article', [rule, instruction(change)], sides, 'noIndefiniteArticle');
  },
};
