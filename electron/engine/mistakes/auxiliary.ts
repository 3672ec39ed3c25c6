/** "Where live you?"; "j'ai allé"; "ser" for "estar"; half a negation. */
import { asForms, entriesFor, nearestForm } from '../languages/lexicon/inflect.ts';
import { spellingOf } from '../text/align.ts';
import { remove, replace } from '../text/edit.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction } from './advice.ts';
import { slip, wordsOf, type WordKind } from './word-kind.ts';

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

  explain(change, { language }, sides) {
    const { wrong, right, after } = change;
    const words = strings.grammar.auxiliary;
    const said = (rule: keyof typeof words, feature?: Parameters<typeof advice>[3]) =>
      advice('auxiliary', [words[rule], instruction(change)], sides, feature);
    if (wordsOf(change).every(({ tag }) => tag !== 'AUX')) return said('negation');
    if (!right) return said('extra');
    if (!wrong && language.emptyAuxiliary?.has(right)) return said('helper', 'noHelpingDo');
    if (!wrong)
      return said('missing', right.relation === 'cop' && right.features.Tense === 'Pres' && 'noPresentCopula');
    const isPerfect = right.relation.startsWith('aux') && after[right.head].features.VerbForm === 'Part';
    return isPerfect ? said('participle', language.hasTwoPerfects && 'onePerfectAuxiliary') : said('other');
  },
};
