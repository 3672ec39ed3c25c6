/** "I bought car"; "je suis une étudiante"; "beaucoup des bonbons". */
import { asForms, conflicts, entriesFor, otherForms } from '../languages/lexicon/inflect.ts';
import { featuresOfNative } from '../languages/typology.ts';
import { type Tree, isNominal, under, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { textOf } from '../text/token.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction } from './advice.ts';
import { isOfClass, named, ownRule } from './word-fit.ts';
import { slip, wordsOf, type Change, type Grammar, type WordKind } from './word-kind.ts';

const isArticle = (word: Word, { language }: Grammar) => word.tag === 'DET' && (language.articles?.has(word) ?? false);

/** The adposition and the article of a word such as "du". */
export const halvesOf = (word: Word, { language }: Grammar) => language.writing?.fusedArticles?.get(spellingOf(word));

export const addsArticleTo = (fused: Word, adposition: Word, grammar: Grammar) =>
  halvesOf(fused, grammar)?.[0] === spellingOf(adposition).replace("d'", 'de');

/** Both wordings, where an article has the wrong gender and only one of the two fuses with its adposition: "à la" for "au". */
export function misfused({ wrong, right, before, after }: Change, grammar: Grammar) {
  if (!wrong || !right) return undefined;
  const unfused = (word: Word, tree: Tree, [adposition, article]: string[]) => {
    const from = tree.indexOf(word) - Number(word.tag === 'DET');
    const [first, second] = [tree[from], tree[from + 1]] as (Word | undefined)[];
    const isOther = second?.features.Definite === 'Def' && spellingOf(second) !== article;
    return first && spellingOf(first) === adposition && isOther ? textOf([first, second]) : undefined;
  };
  const [ofWrong, ofRight] = [halvesOf(wrong, grammar), halvesOf(right, grammar)];
  const [typed, meant] = [
    ofRight && !ofWrong ? unfused(wrong, before, ofRight) : wrong.form,
    ofWrong && !ofRight ? unfused(right, after, ofWrong) : right.form,
  ];
  return Boolean(ofWrong) !== Boolean(ofRight) && typed && meant ? { wrong: typed, right: meant } : undefined;
}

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
    // A word too many is often misread, so it is known by the determiner after it: "la ma mère".
    const doubles =
      !right &&
      wrong &&
      grammar.language.articles?.has(wrong) &&
      change.before[change.before.indexOf(wrong) + 1]?.tag === 'DET';
    if (!wrong || !right) return Boolean(doubles) || wordsOf(change).some((word) => isArticle(word, grammar));
    const forms = asForms(spellingOf(wrong), right, grammar.lexicon);
    if (forms)
      return conflicts(forms.wrong.features, forms.right.features, ['Definite']).length > 0 && right.tag !== 'ADJ';
    return (
      addsArticleTo(wrong, right, grammar) ||
      addsArticleTo(right, wrong, grammar) ||
      ([wrong, right].every((word) => word.tag === 'DET') && [wrong, right].some((word) => isArticle(word, grammar)))
    );
  },

  explain(change, grammar, sides) {
    const { wrong, right, before, after } = change;
    const [word, tree] = right ? [right, after] : [wrong as Word, before];
    const isMissing = !wrong || (right !== undefined && addsArticleTo(right, wrong, grammar));
    const at = tree.indexOf(word);
    const head = isNominal(word) ? at : word.head;
    const noun = tree[head] as Word | undefined;
    const has = (relation: RegExp) => under(tree, head, relation).some((other) => other !== at);
    const hasOwner = tree.some(
      (other) => other.head === head && (other.features.Poss ?? other.relation === 'nmod:poss'),
    );
    const { Definite } = word.features;
    // An article that is fused to a preposition is always definite.
    const added = isMissing && word.tag === 'ADP' ? { ...word, form: halvesOf(word, grammar)?.[1] ?? '' } : right;
    const [isCommon, isAlone] = [noun?.tag === 'NOUN', !has(/^(det|nummod)/) && !hasOwner];

    const rule = ownRule(grammar, {
      quantityTakesDe: /^d[e']$/.test(spellingOf(word)) && !isMissing && named(...tree.slice(Math.max(0, at - 2), at)),
      possessiveTakesArticle: hasOwner && (isMissing || (!right && isOfClass('kin', noun, grammar))),
      noArticleBefore: !right && Definite === 'Ind' && named(tree[at + 1]),
      jobIsBare: !right && Definite === 'Ind' && isOfClass('job', noun, grammar) && has(/^cop/),
      noEndingAfterOwner: isNominal(word) && Definite !== 'Def' && hasOwner,
      definiteIsEnding: isNominal(word) && Definite === 'Def',
      someTakesArticle: !wrong && word.tag === 'DET' && Definite !== 'Def' && named(right),
      oneNeedsArticle: isMissing && isCommon && noun?.features.Number !== 'Plur' && isAlone && named(added),
      generalTakesArticle: isMissing && isCommon && named(added),
      knownTakesArticle: isCommon && (isMissing || wrong.features.Definite === 'Ind') && named(added),
      onlyOneTakesA:
        !right && Definite === 'Ind' && (noun?.features.Number === 'Plur' || isOfClass('mass', noun, grammar)),
      generalIsBare:
        !right &&
        Definite === 'Def' &&
        isAlone &&
        !has(/^(nmod|acl|amod)/) &&
        (noun?.features.Number === 'Plur' || ['mass', 'abstract'].some((name) => isOfClass(name, noun, grammar))),
    });
    const plain = strings.grammar.article[isMissing ? 'missing' : !right ? 'extra' : 'other'];
    const lacksOnlyThis =
      !wrong && Definite === 'Ind' && !featuresOfNative(sides.native?.code ?? '').includes('noArticles');
    const lacked = lacksOnlyThis ? 'noIndefiniteArticle' : 'noArticles';
    return advice('article', { rule, plain, here: instruction(change), lacked }, sides);
  },
};
