/** "Where live you?"; "j'ai allé"; "ser" for "estar"; half a negation. */
import { asForms, entriesFor, nearestForm } from '../languages/lexicon/inflect.ts';
import type { Language } from '../languages/language.ts';
import { under, type Tree, type Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction, type Parts } from './advice.ts';
import { named, opposed, ownRule } from './word-fit.ts';
import { slip, wordsOf, type Grammar, type WordKind } from './word-kind.ts';

/** Whether a verb has a pronoun that stands for its own subject. The reader often takes "nous nous" for two people. */
function hasReflexive(tree: Tree, verb: number, language: Language): boolean {
  const subjects = under(tree, verb, /^nsubj/).map((at) => spellingOf(tree[at]));
  return tree.some(
    (word) =>
      word.head === verb &&
      !word.relation.startsWith('nsubj') &&
      language.clitics?.has(word) &&
      (word.features.Reflex ?? (/^expl(:pv)?$/.test(word.relation) || subjects.includes(spellingOf(word)))),
  );
}

/** Whether a word is the helping verb that its language gives all reflexive verbs. */
export const helpsReflexive = (tree: Tree, word: Word, grammar: Grammar) =>
  word.relation.startsWith('aux') &&
  ownRule(grammar, { reflexivePerfect: hasReflexive(tree, word.head, grammar.language) && named(word) }) !== undefined;

export const auxiliary: WordKind = {
  slips: (tree, { language, lexicon }) =>
    tree.flatMap((word, at) => {
      if (!/^(aux|cop)/.test(word.relation) || word.features.VerbForm !== 'Fin' || tree[at + 1]?.gap === '') return [];
      const verb = tree[word.head];
      if (!lexicon || !language.emptyAuxiliary?.has(word))
        return verb.features.VerbForm === 'Inf' ? [] : slip('dropped auxiliary', 3, remove(at));
      // A learner who does without it inflects the verb instead, and may put that in its place.
      const [entry] = entriesFor(verb, lexicon);
      const [own] = entriesFor(word, lexicon);
      const tensed = entry && own && nearestForm(lexicon.formsOf(entry), own.features);
      const isEmphatic = word.head === at + 1;
      return tensed && !isEmphatic ? slip('dropped do', 6, remove(at), replace(word.head, tensed.form)) : [];
    }),

  recognises(change, { language, lexicon }) {
    const { wrong, right } = change;
    if (wrong && right && asForms(spellingOf(wrong), right, lexicon)) return false;
    return wordsOf(change).some(
      (word) => word.tag === 'AUX' || language.negation?.has(word) || language.negativeParticles?.has(word),
    );
  },

  explain(change, grammar, sides) {
    const { wrong, right, before, after } = change;
    const { language } = grammar;
    if (wrong && right?.tag === 'AUX' && grammar.lexicon?.entriesOf(spellingOf(wrong)).length === 0)
      return advice('helping-verb', { plain: strings.grammar.verbForm.irregular, here: instruction(change) }, sides);
    const [word, tree] = right ? [right, after] : [wrong as Word, before];
    const verb = tree[word.head] as Word | undefined;
    const { VerbForm, Tense } = verb?.features ?? {};
    const isHelper = right?.relation === 'aux' || right?.relation === 'aux:tense';
    const isProgressive = isHelper && (VerbForm === 'Ger' || (VerbForm === 'Part' && Tense === 'Pres'));
    const isPerfect = isHelper && !isProgressive && (VerbForm === 'Part' || VerbForm === 'Sup');
    const isReflexive = hasReflexive(tree, word.head, language);
    const lacksCopula = !wrong && right?.relation === 'cop';
    const lacksDo = !wrong && right !== undefined && language.emptyAuxiliary?.has(right);
    const isNegation = wordsOf(change).every(({ tag }) => tag !== 'AUX');
    const next = before[before.indexOf(word) + 1] as Word | undefined;
    const nextAfter = after.find(({ start }) => start === next?.start);

    const rule = ownRule(grammar, {
      negationHasTwoParts: !wrong && isNegation && named(right),
      twoNegations: opposed(wrong, right),
      negationByTime: opposed(wrong, right),
      livingAndLifeless: opposed(wrong, right),
      twoVerbsToBe: right?.relation === 'cop' && opposed(wrong, right),
      doSupport: isHelper && language.emptyAuxiliary?.has(word),
      progressive: isProgressive && named(right),
      reflexivePerfect: isPerfect && isReflexive && named(right),
      perfectWithBe: isPerfect && !isReflexive && named(right),
      perfectWithHave: isPerfect && named(right),
      perfectAlwaysHave: isPerfect && named(right),
      copulaNeeded: lacksCopula && named(right),
      copulaInPast: !wrong && word.features.Tense !== 'Pres' && named(right),
      noCopulaInPresent: !right && named(wrong),
      copulaWithNouns: !(wrong && right) && named(word),
      copulaAfterNouns: !(wrong && right) && named(word),
      verbStandsAlone: !right && nextAfter?.tag === 'VERB' && nextAfter.features.VerbForm === 'Fin' && named(wrong),
    });
    const said = (plain: keyof typeof strings.grammar.auxiliary, lacked?: Parts['lacked']) =>
      advice(
        'helping-verb',
        { rule, plain: strings.grammar.auxiliary[plain], here: instruction(change), lacked },
        sides,
      );
    if (isNegation) return said('negation');
    if (!right) return said('extra');
    if (lacksDo && isHelper) return said('helper', 'noHelpingDo');
    if (!wrong) return said('missing', lacksCopula && right.features.Tense === 'Pres' && 'noPresentCopula');
    return isPerfect ? said('participle', language.hasTwoPerfects && 'onePerfectAuxiliary') : said('other');
  },
};
