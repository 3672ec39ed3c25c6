/** Which of the target's own rules a mistake of agreement goes against. */
import type { LexiconEntry } from '../languages/lexicon/lexicon.ts';
import { isNominal, isVerbal, under, type Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import type { AgreementId } from './topics.ts';
import { named, ownRule } from './word-fit.ts';
import type { Grammar } from './word-kind.ts';

/** `tree` is the corrected sentence, and `changed` names the features that were wrong in the word at `at`. */
export function agreementRule(
  topic: AgreementId,
  tree: Tree,
  at: number,
  { features, lemma }: LexiconEntry,
  changed: string[],
  grammar: Grammar,
): string | undefined {
  const word = tree[at];
  const isAttribute = /^(det|amod|nummod|case)/.test(word.relation);
  const noun = isAttribute && !isNominal(word) ? word.head : at;
  const dependents = (relation: RegExp) => under(tree, noun, relation).map((other) => tree[other]);
  const hasPreposition = dependents(/^case/).length > 0;
  const isCounted = dependents(/^nummod/).length > 0;
  const isConjugated = (word.features.VerbForm ?? 'Fin') === 'Fin' && dependents(/^aux/).length === 0;
  const isByNumber = changed.includes('Number') || changed.includes('Gender');

  const fits = {
    'verb-agreement': {
      thirdPersonS: isConjugated && features.Tense === 'Pres' && lemma !== 'be' && !spellingOf(word).startsWith("'"),
      pastShowsGender: isConjugated && features.Tense === 'Past',
      personEndings: isConjugated,
    },
    'determiner-agreement': {
      demonstrativeNumber: named(word),
      determinerGender: isByNumber,
      determinerGenderAndCase: true,
    },
    'adjective-agreement': {
      participleAgrees: isVerbal(word) && named(...dependents(/^(aux|cop)/)),
      adjectiveGender: !isVerbal(word) && isByNumber,
      adjectiveGenderAndCase: !isVerbal(word),
      adjectiveEndings: isAttribute,
      adjectiveTakesE: isAttribute,
      adjectiveTakesT: true,
    },
    'noun-number': {
      numbersTakeGenitive: isCounted && features.Case === 'Gen' && !hasPreposition,
      pluralIsMarked: features.Number === 'Plur',
    },
    case: {
      prepositionSetsCase: hasPreposition && !isCounted,
      objectIsAccusative: features.Case === 'Acc' && tree[noun].relation === 'obj',
      receiverIsDative: features.Case === 'Dat' && !hasPreposition && /^(i?obj|obl:arg)/.test(tree[noun].relation),
    },
  };
  return ownRule(grammar, fits[topic]);
}
