/** How much the network must doubt a word before a broken rule is believed. Flagging a correct sentence is worse than missing a wrong one. */
import type { Language } from '../languages/language.ts';
import { baseRelation, clauseOf, ROOT, type Tree } from '../syntax/tree.ts';
import { isMet, type Demand } from './demands.ts';

/** In log-odds. The more often the tree is right about a kind of link, the less doubt it takes. */
export const LEAST_DOUBT = {
  mainVerb: -7,
  nearAdjective: -5,
  relativeVerb: -3.5,
  'determiner-agreement': -3,
  'adjective-agreement': -3,
  'verb-agreement': -2,
  misreadVerb: -1.5,
  'noun-number': -0.5,
  unspokenSubject: 1.5,
};

/** "One of the best films": the words alone settle its number, whatever the network thinks. */
const isPickedFrom = (tree: Tree, noun: number) =>
  tree[noun].relation === 'nmod' && tree[tree[noun].head]?.tag === 'NUM' && tree[noun - 1]?.tag === 'ADJ';

/** The words that are worth holding to the rules, the most doubted first. */
export function suspectsIn(tree: Tree, doubts: ArrayLike<number>, language: Language): number[] {
  const least = language.agreement?.leastDoubt ?? LEAST_DOUBT.mainVerb;
  return [...tree.keys()]
    .filter((at) => doubts[at] > least || isPickedFrom(tree, at))
    .sort((a, b) => doubts[b] - doubts[a]);
}

export function leastDoubtFor(tree: Tree, position: number, demand: Demand, language: Language): number {
  const { construction, cue, otherwise = [] } = demand;
  const isNear = cue === position + 1 || (tree[position].head === ROOT && cue === position - 2);
  if (construction === 'adjective-agreement' && isNear) return LEAST_DOUBT.nearAdjective;
  if (construction === 'noun-number' && tree[position].head === cue && isPickedFrom(tree, position)) return -Infinity;
  if (isMet({ ...demand, allowed: otherwise }))
    return language.agreement?.dropsSubject ? LEAST_DOUBT.unspokenSubject : LEAST_DOUBT.misreadVerb;
  if (language.agreement?.verbsOfLiking?.has(tree[position])) return LEAST_DOUBT.mainVerb;
  if (construction !== 'verb-agreement' || cue > position) return LEAST_DOUBT[construction];

  const clause = tree[clauseOf(tree, position)];
  const isJoined = tree.some((word) => tree[word.head] === clause && language.agreement?.and.has(word));
  const isMain = clause.head === ROOT || (clause.relation === 'conj' && (isJoined || tree[tree[cue].head] === clause));
  // A subject, its verb and the comma that closes their clause leave the tree little to get wrong.
  const isEnclosed = baseRelation(clause) === 'acl' && tree[cue].head === cue + 1 && tree[position + 1]?.form === ',';
  return LEAST_DOUBT[
    isMain || isEnclosed ? 'mainVerb' : baseRelation(clause) === 'acl' ? 'relativeVerb' : construction
  ];
}
