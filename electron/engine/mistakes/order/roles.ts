/**
 * What a word does in its clause or phrase, in a teacher's terms. This is where treebanks' differing annotations
 * become one: everything downstream sees only roles.
 */
import type { Role } from './terms.ts';
import type { Language } from '../../languages/language.ts';
import { baseRelation, isNominal, isVerbal, type Tree, type Word } from '../../syntax/tree.ts';

/** A tree, with what is needed to ask about its words. */
export interface IndexedTree {
  tree: Tree;
  dependents: number[][];
  language: Language;
}

const hasType = ({ features }: Word, type: string) => features.PronType?.includes(type) ?? false;

const dependentWords = ({ tree, dependents }: IndexedTree, position: number) =>
  dependents[position].map((index) => tree[index]);

export const hasDependent = (syntax: IndexedTree, position: number, relation: RegExp) =>
  syntax.dependents[position].some((index) => relation.test(syntax.tree[index].relation));

const isNegation = (word: Word, { negation }: Language) =>
  negation ? negation.has(word) : word.features.Polarity === 'Neg' && /^(PART|ADV|AUX)$/.test(word.tag);

function isQuestionWord(word: Word, { questionWords }: Language): boolean {
  if (word.relation === 'mark' || !/^(PRON|DET|ADV|ADJ|NUM|SCONJ)$/.test(word.tag)) return false;
  return questionWords ? questionWords.has(word) : hasType(word, 'Int');
}

/** Whether a word, or a modifier close under it, passes `test`: "who", "which book", "how many books". */
function isMarkedBy(syntax: IndexedTree, position: number, test: (word: Word) => boolean): boolean {
  if (test(syntax.tree[position])) return true;
  if (isVerbal(syntax.tree[position])) return false;
  return syntax.dependents[position].some(
    (index) =>
      /^(det|advmod|amod|nummod|nmod:poss)/.test(syntax.tree[index].relation) && isMarkedBy(syntax, index, test),
  );
}

export const asksQuestion = (syntax: IndexedTree, position: number) =>
  isMarkedBy(syntax, position, (word) => isQuestionWord(word, syntax.language));

export const isRelativeWord = (syntax: IndexedTree, position: number) =>
  isMarkedBy(syntax, position, (word) => hasType(word, 'Rel') || isQuestionWord(word, syntax.language));

const isPersonalPronoun = (word: Word) =>
  word.tag === 'PRON' && (word.features.PronType === undefined || hasType(word, 'Prs'));

/** The role of a dependent in a clause, verbs and question words apart. */
export function clauseRole(syntax: IndexedTree, position: number): Role | undefined {
  const { tree, language } = syntax;
  const word = tree[position];
  const relation = baseRelation(word);
  const hasAdposition = hasDependent(syntax, position, /^case/);
  // An object marker, as in Japanese, is annotated like an adposition: only other relations are told apart by one.
  const isBarePronoun =
    (isPersonalPronoun(word) || (word.tag === 'PRON' && language.clitics?.has(word))) && !hasAdposition;

  if (/^(advmod|aux)$/.test(relation) && language.negativeParticles?.has(word)) return 'negative-particle';
  if (/^(advmod|aux)$/.test(relation) && isNegation(word, language)) return 'negation';
  switch (relation) {
    case 'nsubj':
      return word.tag === 'PRON' ? 'subject-pronoun' : 'subject';
    case 'expl':
      // A dummy subject, or a reflexive.
      if (word.features.Reflex || /:(pv|comp|pass|impers)/.test(word.relation)) return 'object-pronoun';
      return language.clitics?.has(word) && word.relation !== 'expl:subj' ? 'object-pronoun' : 'subject-pronoun';
    case 'obj':
      return isBarePronoun || isPersonalPronoun(word) ? 'object-pronoun' : 'object';
    case 'iobj':
      return isBarePronoun ? 'object-pronoun' : 'indirect-object';
    case 'obl':
      if (isBarePronoun && (word.relation === 'obl:arg' || language.clitics?.has(word))) return 'object-pronoun';
      return word.relation === 'obl:arg' && !hasAdposition ? 'indirect-object' : 'oblique';
    case 'advmod':
      return 'adverb';
    case 'compound':
      return word.relation === 'compound:prt' ? 'particle' : undefined;
    case 'mark':
      return word.tag === 'SCONJ' ? 'subordinator' : 'infinitive-marker';
    case 'xcomp':
      return isVerbal(word) || hasDependent(syntax, position, /^cop/) ? 'infinitive-clause' : 'complement';
    case 'csubj':
      return word.features.VerbForm === 'Inf' ? 'infinitive-clause' : undefined;
    case 'ccomp':
      return 'object-clause';
    case 'advcl':
      return 'adverbial-clause';
    default:
      return undefined;
  }
}

/** Treebanks without `acl:relcl` leave it to be seen that a clause has a relative word or a tensed verb. */
export function isRelativeClause(syntax: IndexedTree, position: number): boolean {
  const word = syntax.tree[position];
  if (word.relation === 'acl:relcl') return true;
  if (word.relation !== 'acl') return false;
  const under = dependentWords(syntax, position);
  if (under.some((dependent) => hasType(dependent, 'Rel'))) return true;
  const verbs = [word, ...under.filter((dependent) => /^(aux|cop)/.test(dependent.relation))];
  const isTensed = verbs.some(({ features }) => features.VerbForm === 'Fin');
  const isUnmarked = verbs.every(({ features }) => features.VerbForm === undefined) && verbs.some(isVerbal);
  return isUnmarked || (isTensed && !under.some(({ tag }) => tag === 'SCONJ'));
}

/** The role of a dependent of a noun or pronoun. */
export function nounPhraseRole(syntax: IndexedTree, position: number): Role | undefined {
  const { tree, language } = syntax;
  const word = tree[position];
  const relation = baseRelation(word);
  // A classifier and what stands before it act as one.
  if (tree[word.head].relation === 'clf') return undefined;
  if (/^(det|nmod|amod)$/.test(relation) && !isNominal(word)) {
    const isPossessive = word.features.Poss || word.relation.endsWith(':poss') || language.possessives?.has(word);
    if (isPossessive) return 'possessive';
    const isDemonstrative = language.demonstratives?.has(word) ?? (hasType(word, 'Dem') && relation !== 'nmod');
    if (isDemonstrative) return 'demonstrative';
  }
  switch (relation) {
    case 'case':
      return word.tag === 'ADP' && !language.notAdpositions?.has(word) ? 'adposition' : undefined;
    case 'det':
      return 'determiner';
    case 'clf':
      if (hasDependent(syntax, position, /^det/)) return 'demonstrative';
      return hasDependent(syntax, position, /^nummod/) ? 'numeral' : undefined;
    case 'nummod':
      // Digits after a noun are labels ("page 3"), not quantities.
      return /\d/.test(word.form) && position > word.head ? undefined : 'numeral';
    case 'amod':
      if (word.tag === 'NUM') return undefined;
      return hasDependent(syntax, position, /^(obl|advcl|xcomp|ccomp|obj|nmod)/) ? 'long-adjective' : 'adjective';
    case 'compound':
      return isNominal(word) ? 'noun-modifier' : undefined;
    case 'nmod':
      return word.relation === 'nmod:poss' || word.features.Case === 'Gen' ? 'possessor' : 'noun-complement';
    case 'acl':
      return isRelativeClause(syntax, position) ? 'relative-clause' : 'noun-clause';
    case 'advmod':
      return 'focus';
    default:
      return undefined;
  }
}

/** The role of a dependent of an adjective or adverb. Of several adverbs, only the one that touches it grades it. */
export function gradedPhraseRole(syntax: IndexedTree, position: number): Role | undefined {
  const { tree, language } = syntax;
  const word = tree[position];
  if (baseRelation(word) !== 'advmod' || Math.abs(word.head - position) > 1) return undefined;
  if (isNegation(word, language) || language.negativeParticles?.has(word)) return undefined;
  // Beside a predicate it may belong to the clause instead: "is very late", but "is always late".
  const isOfClause = language.degreeWords?.has(word) === false && hasDependent(syntax, word.head, /^(cop|nsubj)/);
  return isOfClause ? undefined : 'degree';
}
