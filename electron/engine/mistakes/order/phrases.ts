import type { Setting } from './terms.ts';
import type { Language } from '../../languages/language.ts';
import { baseRelation, dependentsOf, descendsFrom, isVerbal, ROOT, type Span, type Tree } from '../../syntax/tree.ts';
import { isPunctuation } from '../../text/token.ts';
import {
  asksQuestion,
  clauseRole,
  gradedPhraseRole,
  hasDependent,
  isRelativeClause,
  isRelativeWord,
  nounPhraseRole,
} from './roles.ts';
import type { IndexedTree } from './roles.ts';
import type { Role } from './terms.ts';

/** A word with all that hangs on it, which moves as one. */
export interface Unit extends Span {
  role: Role;
  word: number;
}

/** A clause or a smaller phrase: a head and its dependents, in their written order. */
export interface Phrase {
  setting: Setting;
  head: number;
  units: Unit[];
}

/** The unbroken stretch around a word that `belongs`, less the punctuation at its ends. */
function stretchAround(tree: Tree, word: number, belongs: (position: number) => boolean): Span {
  let [from, to] = [word, word + 1];
  while (from > 0 && belongs(from - 1)) from--;
  while (to < tree.length && belongs(to)) to++;
  while (from < word && isPunctuation(tree[from])) from++;
  while (to > word + 1 && isPunctuation(tree[to - 1])) to--;
  return { from, to };
}

const dependentUnit = (tree: Tree, word: number, role: Role): Unit => ({
  role,
  word,
  ...stretchAround(tree, word, (position) => descendsFrom(tree, position, word)),
});

const headUnit = (tree: Tree, word: number, role: Role, parts: number[]): Unit => ({
  role,
  word,
  ...stretchAround(tree, word, (position) => parts.some((part) => descendsFrom(tree, position, part))),
});

const inOrder = (units: Unit[]) => units.sort((a, b) => a.from - b.from);
const isPartOfWord = (relation: string) => /^(fixed|flat|goeswith|compound(?!:prt)|clf)/.test(relation);
const isSubject = ({ role }: Unit) => role === 'subject' || role === 'subject-pronoun';

/** A coordinated clause is of the kind of the first, unless it has a subordinator of its own. */
function firstConjunct(syntax: IndexedTree, head: number): number {
  const { tree } = syntax;
  while (baseRelation(tree[head]) === 'conj' && tree[head].head !== ROOT && !hasDependent(syntax, head, /^mark/))
    head = tree[head].head;
  return head;
}

const endsAsQuestion = (tree: Tree) => tree.slice(-2).some(({ form }) => /[?？؟\u037e፧]/.test(form));

/** Of a clause with no subject. Treebanks have so few commands that their mood is often misread; their shape is surer. */
function isCommand({ tree, language }: IndexedTree, head: number, finite: number): boolean {
  const { Mood, VerbForm } = tree[finite].features;
  if (Mood === 'Imp' || VerbForm !== 'Fin') return Mood === 'Imp';
  if (language.writing?.enclitics) return tree[finite + 1]?.tag === 'PRON' && tree[finite + 1].gap === '';
  return language.needsSubject === true && tree[head].head === ROOT && !endsAsQuestion(tree);
}

function settingOf(syntax: IndexedTree, head: number, units: Unit[], finite: number): Setting {
  const { tree } = syntax;
  const { VerbForm } = tree[finite].features;
  const first = firstConjunct(syntax, head);
  const relation = baseRelation(tree[first]);
  const subject = units.find(isSubject);
  const asks = units.some(({ role, word }) => ASKABLE.has(role) && asksQuestion(syntax, word));
  const isIntroduced = hasDependent(syntax, first, /^mark/);

  // A negative command keeps the order of a statement: "ne lui donne pas".
  if (!subject && !units.some(({ role }) => role.startsWith('negati')) && isCommand(syntax, head, finite))
    return 'command';
  const isUntensed = VerbForm === undefined ? relation === 'xcomp' : VerbForm !== 'Fin';
  if (isUntensed && !(subject && relation === 'root')) return 'non-finite';
  if (relation === 'ccomp' && asks && !hasDependent(syntax, head, /^mark/)) return 'indirect-question';
  if (/^(acl|advcl|csubj)$/.test(relation) || (isIntroduced && relation !== 'root')) return 'subordinate';
  if (relation !== 'ccomp' && endsAsQuestion(tree)) return asks ? 'open-question' : 'yes-no-question';
  const opening = units[0];
  const isFronted = FRONTABLE.has(opening.role) && opening.word < finite;
  return isFronted ? 'fronted' : 'statement';
}

const FRONTABLE = new Set<Role>(['adverb', 'oblique', 'adverbial-clause', 'object', 'indirect-object']);
// prettier-ignore
const ASKABLE = new Set<Role>([
  'subject', 'subject-pronoun', 'object', 'object-pronoun', 'indirect-object', 'oblique', 'adverb', 'complement', 'predicate',
]);

function clause(syntax: IndexedTree, head: number, inner: Phrase | undefined): Phrase {
  const { tree, dependents } = syntax;
  const units: Unit[] = [];
  const auxiliaries: number[] = [];
  const parts: number[] = [];
  for (const position of dependents[head]) {
    const role = clauseRole(syntax, position);
    const innerRole = inner?.units.find(({ word }) => word === position)?.role;
    if (innerRole && innerRole !== 'focus') parts.push(position);
    else if (role) units.push(dependentUnit(tree, position, role));
    else if (/^(aux|cop)/.test(tree[position].relation)) auxiliaries.push(position);
    else if (isPartOfWord(tree[position].relation) || (inner && /^(case|nmod)/.test(tree[position].relation)))
      parts.push(position);
  }

  const objects = units.filter(({ role }) => role === 'object');
  if (objects.length === 2) objects[0].role = 'indirect-object';

  // Where no feature says which auxiliary is tensed, it is the one farthest from the verb.
  const byDistance = auxiliaries.toSorted((a, b) => Math.abs(b - head) - Math.abs(a - head));
  const isTensed = (position: number) => tree[position].features.VerbForm === 'Fin';
  const finite = auxiliaries.find(isTensed) ?? byDistance.at(0) ?? head;
  for (const position of auxiliaries) {
    const role = position !== finite ? 'second-auxiliary' : tree[position].relation === 'cop' ? 'copula' : 'auxiliary';
    units.push(dependentUnit(tree, position, role));
  }
  const headRole = !isVerbal(tree[head]) ? 'predicate' : finite === head ? 'verb' : 'main-verb';
  units.push(headUnit(tree, head, headRole, parts));

  const setting = settingOf(syntax, head, inOrder(units), finite);
  const asks = setting === 'open-question' || setting === 'indirect-question';
  const hasOneSubject = units.filter(isSubject).length === 1;
  const isRelative = isRelativeClause(syntax, firstConjunct(syntax, head));
  for (const unit of units.filter(({ role }) => ASKABLE.has(role))) {
    if (asks && asksQuestion(syntax, unit.word))
      unit.role = isSubject(unit) && hasOneSubject ? 'question-subject' : 'question-word';
    else if (isRelative && unit.word !== head && isRelativeWord(syntax, unit.word)) unit.role = 'relative-word';
  }
  return { setting, head, units };
}

function smallPhrase(syntax: IndexedTree, head: number): Phrase {
  const { tree, dependents } = syntax;
  const isGraded = tree[head].tag === 'ADJ' || tree[head].tag === 'ADV';
  const units: Unit[] = [];
  const parts: number[] = [];
  for (const position of dependents[head]) {
    const role = (isGraded ? gradedPhraseRole : nounPhraseRole)(syntax, position);
    if (role) units.push(dependentUnit(tree, position, role));
    else if (isPartOfWord(tree[position].relation)) parts.push(position);
  }
  units.push(headUnit(tree, head, isGraded ? 'graded' : 'noun', parts));
  return { setting: 'phrase', head, units: inOrder(units) };
}

/** A word that opens a sentence and takes an object is a verb, whatever its capital made the tagger think. */
const opensCommand = (tree: Tree) =>
  !isVerbal(tree[0]) &&
  tree[0].head === ROOT &&
  tree.some(({ head, relation }) => head === 0 && /^(i?obj|obl:arg|ccomp)$/.test(relation)) &&
  !tree.some(({ head, relation }) => head === 0 && /^(cop|nsubj)/.test(relation));

function restated(tree: Tree, language: Language): Tree {
  const words = tree.map((word) => {
    const changes = language.restate?.(word, tree);
    return changes ? { ...word, ...changes } : word;
  });
  return opensCommand(words)
    ? words.with(0, { ...words[0], tag: 'VERB', features: { Mood: 'Imp', VerbForm: 'Fin' } })
    : words;
}

/** Every clause and phrase of a tree that has something to put in order. */
export function phrasesOf(annotated: Tree, language: Language): Phrase[] {
  const tree = restated(annotated, language);
  const syntax = { tree, language, dependents: dependentsOf(tree) };
  const phrases: Phrase[] = [];
  tree.forEach((word, head) => {
    if (syntax.dependents[head].length === 0) return;
    const inner = isVerbal(word) ? undefined : smallPhrase(syntax, head);
    const outer =
      isVerbal(word) || hasDependent(syntax, head, /^(cop|nsubj)/) ? clause(syntax, head, inner) : undefined;
    // An adverb beside a predicate noun belongs to the clause: "she is not a doctor".
    if (inner && outer) inner.units = inner.units.filter(({ role }) => role !== 'focus');
    for (const phrase of [outer, inner]) if (phrase && phrase.units.length > 1) phrases.push(phrase);
  });
  return phrases;
}
