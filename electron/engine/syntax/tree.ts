import { positionAfter, undone, type Swap } from '../text/swap.ts';
import type { Tag } from '../text/tags.ts';
import type { Token } from '../text/token.ts';

/** The morphological features that Calque reads and predicts. */
// prettier-ignore
export const FEATURES = [
  'Case', 'Definite', 'Gender', 'Mood', 'Number', 'Person', 'Polarity', 'Poss', 'PronType', 'Reflex', 'Tense', 'VerbForm',
] as const;
export type Feature = (typeof FEATURES)[number];
export type Features = Partial<Record<Feature, string>>;

/** The `head` of the one word that depends on no other. */
export const ROOT = -1;

export interface Word extends Token {
  /** Only treebanks give it. */
  lemma?: string;
  tag: Tag;
  features: Features;
  /** The position in the tree of the word that this one depends on. */
  head: number;
  relation: string;
}

/** A sentence's words in their written order. */
export type Tree = readonly Word[];

/** The words from `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** A relation without its subtype: `obl` for `obl:arg`. */
export function baseRelation({ relation }: Pick<Word, 'relation'>): string {
  const colon = relation.indexOf(':');
  return colon < 0 ? relation : relation.slice(0, colon);
}

export const isVerbal = ({ tag }: Word) => tag === 'VERB' || tag === 'AUX';
export const isNominal = ({ tag }: Word) => tag === 'NOUN' || tag === 'PROPN';

/** For each word, the positions of its dependents, in order. */
export function dependentsOf(tree: Tree): number[][] {
  const dependents = tree.map((): number[] => []);
  tree.forEach(({ head }, position) => {
    if (head !== ROOT) dependents[head].push(position);
  });
  return dependents;
}

export function descendsFrom(tree: Tree, position: number, ancestor: number): boolean {
  while (position !== ancestor && position !== ROOT) position = tree[position].head;
  return position === ancestor;
}

/** Drops the words that `isDropped` picks, as long as nothing depends on them. */
export function without(tree: Tree, isDropped: (word: Word, position: number) => boolean): Tree {
  const heads = new Set(tree.map(({ head }) => head));
  const kept = tree.filter((word, position) => word.head === ROOT || heads.has(position) || !isDropped(word, position));
  if (kept.length === tree.length) return tree;
  return kept.map((word) => ({ ...word, head: word.head === ROOT ? ROOT : kept.indexOf(tree[word.head]) }));
}

/** The same tree in the new order, spelling untouched. */
export function swapped(tree: Tree, swap: Swap): Tree {
  const back = undone(swap);
  return tree.map((_, position) => {
    const word = tree[positionAfter(back, position)];
    return { ...word, head: word.head === ROOT ? ROOT : positionAfter(swap, word.head) };
  });
}

/** Puts the pieces of an over-long sentence back together, each hanging on the root of the first. */
export function joinedTree(pieces: Tree[]): Tree {
  const root = pieces[0].findIndex(({ head }) => head === ROOT);
  let end = 0;
  return pieces.flatMap((piece) => {
    const start = (end += piece.length) - piece.length;
    if (start === 0) return piece;
    return piece.map((word) =>
      word.head === ROOT ? { ...word, head: root, relation: 'parataxis' } : { ...word, head: word.head + start },
    );
  });
}

/** The position of the word that heads a verb's clause: the verb itself, or what it is an auxiliary or copula of. */
export const clauseOf = (tree: Tree, verb: number) => (/^(aux|cop)/.test(tree[verb].relation) ? tree[verb].head : verb);

/** The positions of a word's dependents that have a relation. */
export const under = (tree: Tree, head: number, relation: RegExp) =>
  [...tree.keys()].filter((at) => tree[at].head === head && relation.test(tree[at].relation));

/** The subject that a clause has, shares with the clause before it, or refers back to. */
export function subjectOf(tree: Tree, clause: number): number | undefined {
  const own = [...under(tree, clause, /^expl:subj/), ...under(tree, clause, /^nsubj/)].at(0);
  const { relation, head } = tree[clause];
  if (own === undefined) return /^(conj|xcomp)/.test(relation) ? subjectOf(tree, head) : undefined;
  return relation.startsWith('acl') && tree[own].features.PronType?.includes('Rel') ? head : own;
}
