/** Who did what: a tree as predicates and their roles. It is read from the links alone, so word order plays no part. */
import type { Language } from '../../languages/language.ts';
import { clauseRole, isRelativeClause, type IndexedTree } from '../../mistakes/order/roles.ts';
import { baseRelation, dependentsOf, descendsFrom, isVerbal, ROOT, type Tree, type Word } from '../../syntax/tree.ts';
import { unhyphenated } from '../../text/letters.ts';
import { isPunctuation, textOf } from '../../text/token.ts';
import { uncapitalised } from '../../languages/rewrite.ts';

// prettier-ignore
const ROLES = ['who', 'by-whom', 'to-whom', 'what', 'is', 'when', 'where', 'how', 'clause', 'and'] as const;
export type MeaningRole = (typeof ROLES)[number];

/** A role is filled by words, by a clause, or by words with clauses that say which one is meant. */
export interface Part {
  role: MeaningRole;
  words: string;
  clauses: Predicate[];
}

export interface Predicate {
  verb: string;
  isNegated: boolean;
  /** In one fixed order, whatever the sentence's. */
  parts: Part[];
}

const under = ({ tree, dependents }: IndexedTree, head: number, relation: RegExp) =>
  dependents[head].filter((position) => relation.test(tree[position].relation));

const isClause = (syntax: IndexedTree, position: number) =>
  isVerbal(syntax.tree[position]) || under(syntax, position, /^(cop|nsubj)/).length > 0;

/** The words at some positions, with a space where others were between them. */
function quoted({ tree, language }: IndexedTree, positions: number[]): string {
  const words = positions.map((position, index): Word => {
    const word = tree[position];
    const isApart = position - 1 !== positions[index - 1] && !language.writing?.unspaced;
    const form = position === 0 ? uncapitalised(word, language.writing ?? {}) : word.form;
    return { ...word, form: index === 0 ? unhyphenated(form) : form, gap: isApart ? ' ' : word.gap };
  });
  return textOf(words.filter((word, index) => !isPunctuation(word) || (index > 0 && index < words.length - 1)));
}

function phrase(syntax: IndexedTree, role: MeaningRole, head: number, dependents = syntax.dependents[head]): Part {
  const { tree } = syntax;
  const clauses = dependents.filter((position) => isRelativeClause(syntax, position));
  const rest = dependents.filter((position) => !clauses.includes(position));
  const positions = [...tree.keys()].filter((at) => at === head || rest.some((top) => descendsFrom(tree, at, top)));
  return { role, words: quoted(syntax, positions), clauses: clauses.map((clause) => predicate(syntax, clause)) };
}

function circumstance(syntax: IndexedTree, position: number, isPassive: boolean): MeaningRole {
  const { tree, language } = syntax;
  const [word, markers] = [tree[position], under(syntax, position, /^case/).map((at) => tree[at])];
  const { time, place, recipient, agent } = language.senses ?? {};
  if (time?.has(word) || /^(\d{4}|\d+[:h]\d*)$/.test(word.form)) return 'when';
  if (isPassive && markers.some((marker) => agent?.has(marker))) return 'by-whom';
  if (word.tag === 'PRON' && markers.some((marker) => recipient?.has(marker))) return 'to-whom';
  return [word, ...markers].some((other) => place?.has(other)) ? 'where' : 'how';
}

function roleOf(syntax: IndexedTree, position: number, isPassive: boolean): MeaningRole | undefined {
  const word = syntax.tree[position];
  const objects = under(syntax, word.head, /^obj/);
  switch (baseRelation(word)) {
    case 'nsubj':
    case 'csubj':
      return isPassive ? 'what' : 'who';
    case 'obj':
      // Of two objects, the pronoun or else the first is the one who receives.
      return objects.length === 2 && position === (objects.find((at) => syntax.tree[at].tag === 'PRON') ?? objects[0])
        ? 'to-whom'
        : 'what';
    case 'ccomp':
    case 'xcomp':
      return 'what';
    case 'advcl':
      return 'clause';
    case 'conj':
    case 'parataxis':
      return isClause(syntax, position) ? 'and' : undefined;
    default: {
      const role = clauseRole(syntax, position);
      if (role === 'oblique' || role === 'adverb') return circumstance(syntax, position, isPassive);
      const receives = role === 'indirect-object' || (role === 'object-pronoun' && !word.relation.startsWith('expl'));
      return receives ? (syntax.language.senses?.place.has(word) ? 'where' : 'to-whom') : undefined;
    }
  }
}

function predicate(syntax: IndexedTree, head: number): Predicate {
  const { tree, dependents, language } = syntax;
  const isNegation = (position: number) => clauseRole(syntax, position)?.startsWith('negati') ?? false;
  const verbs = under(syntax, head, /^(aux|cop|compound:prt|expl:(pv|comp))/).filter((at) => !isNegation(at));
  const isPassive =
    tree[head].features.VerbForm === 'Part' &&
    tree[head].features.Tense !== 'Pres' &&
    verbs.some((position) => language.senses?.passive?.has(tree[position]));

  const isLinked = !isVerbal(tree[head]);
  const parts = dependents[head].flatMap((position): Part[] => {
    const isDegree = isLinked && language.degreeWords?.has(tree[position]);
    const role = isDegree || isNegation(position) ? undefined : roleOf(syntax, position, isPassive);
    if (!role) return [];
    if (!isClause(syntax, position)) return [phrase(syntax, role, position)];
    const words = quoted(syntax, under(syntax, position, role === 'and' ? /^cc/ : /^mark/));
    return [{ role, words, clauses: [predicate(syntax, position)] }];
  });
  if (isLinked) {
    const own = dependents[head].filter(
      (position) =>
        /^(det|amod|nummod|nmod|case|compound|flat|fixed|acl)/.test(tree[position].relation) ||
        language.degreeWords?.has(tree[position]) ||
        (tree[position].relation === 'conj' && !isClause(syntax, position)),
    );
    parts.push(
      phrase(syntax, under(syntax, head, /^case/).length > 0 ? circumstance(syntax, head, false) : 'is', head, own),
    );
  }

  const verb = [...verbs, ...(isLinked ? [] : [head])].sort((a, b) => a - b);
  return {
    verb: quoted(syntax, verb),
    isNegated: dependents[head].some(isNegation),
    parts: parts.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || a.words.localeCompare(b.words)),
  };
}

/** Nothing, for a sentence that is no clause. */
export function meaningOf(tree: Tree, language: Language): Predicate | undefined {
  const syntax = { tree, language, dependents: dependentsOf(tree) };
  const root = tree.findIndex(({ head }) => head === ROOT);
  return isClause(syntax, root) ? predicate(syntax, root) : undefined;
}
