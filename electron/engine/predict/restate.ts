/** A native tree as the target's grammar would see it. Only relations change: the words stay, and stay in place. */
import type { Language } from '../languages/language.ts';
import { words } from '../languages/language.ts';
import type { Side } from '../mistakes/order/transfer.ts';
import { isNominal, under, type Tree, type Word } from '../syntax/tree.ts';
import type { Swap } from '../text/swap.ts';

const isFirst = ({ evidence }: Side, id: keyof Side['evidence']) => (evidence[id]?.share ?? 0.5) > 0.5;

/** Japanese: the verb closes every clause. */
export const isVerbFinal = (target: Side) => isFirst(target, 'object') && !isFirst(target, 'auxiliary');
/** German and Dutch: the tensed verb comes early, and the others close the clause. */
export const hasVerbBracket = (target: Side) => isFirst(target, 'verb-bracket') && !isVerbFinal(target);
export const hasClitics = (target: Side) =>
  isFirst(target, 'object-pronoun') && !isVerbFinal(target) && !hasVerbBracket(target);

/** Helping verbs in English, and full verbs in the languages with clitics. */
const MODALS = words('can ca could must should may might');
const WISHING = words('want wants wanted like need needs needed wish expect expects expected');
const COMPARING = words('than as like');

/** "I can | explain it": a pronoun then goes with the infinitive. */
function withModalsAsVerbs(tree: Tree): Tree {
  return tree.reduce((words, { relation }, modal) => {
    const verb = words[modal].head;
    if (relation !== 'aux' || !MODALS.has(words[modal]) || verb < modal) return words;
    return words.map((word, at): Word => {
      if (at === modal) return { ...word, tag: 'VERB', head: words[verb].head, relation: words[verb].relation };
      if (at === verb) return { ...word, head: modal, relation: 'xcomp' };
      const isOfModal =
        word.head === verb && ((at < verb && !/^(aux|cop)/.test(word.relation)) || word.relation === 'punct');
      return isOfModal ? { ...word, head: modal } : word;
    });
  }, tree);
}

export function restatedFor(target: Side, tree: Tree, language: Language): Tree {
  const isRecipient = (at: number) =>
    tree[at]?.relation.startsWith('obl') &&
    tree[at].features.PronType === 'Prs' &&
    tree[at - 1]?.head === at &&
    language.senses?.recipient?.has(tree[at - 1]);
  const restated = tree.map((word, at): Word => {
    // "My brother's car" is "the car of my brother" where nouns have no possessive form.
    if (
      word.relation === 'nmod:poss' &&
      isNominal(word) &&
      word.tag !== 'PRON' &&
      target.evidence.possessor?.usesStandIn
    )
      return { ...word, relation: 'nmod' };
    // What something is compared with stays behind the verbs: "ist besser gewesen als wir".
    const compares = (other: Word) => other.head === at && other.relation === 'case' && COMPARING.has(other);
    if (hasVerbBracket(target) && word.relation.startsWith('obl') && tree.some(compares))
      return { ...word, relation: 'dep' };
    if (!hasClitics(target)) return word;
    // "I want you to stay" is "I want that you stay".
    const isWishedOf = WISHING.has(tree[word.head] ?? word) && under(tree, word.head, /^xcomp/).length > 0;
    if (word.relation === 'obj' && isWishedOf) return { ...word, relation: 'dep' };
    if (isRecipient(at)) return { ...word, relation: 'iobj' };
    return isRecipient(at + 1) ? { ...word, relation: 'fixed' } : word;
  });
  return hasClitics(target) && language.emptyAuxiliary ? withModalsAsVerbs(restated) : restated;
}

/**
 * The next helping verb that the target does without, as in "I do not eat" and "are you coming". Its verb joins it, by
 * `swap` if they stand apart, and in the `tree` that is given the two are one tensed verb.
 */
export function nextEmptyHelper(tree: Tree, language: Language, target: Side) {
  // Where negation comes before the verb, the words already stand as they should.
  if (isVerbFinal(target) || isFirst(target, 'negation')) return undefined;
  const speaksInPerfect = hasClitics(target) || hasVerbBracket(target);
  const helper = tree.findIndex(
    (word, at) =>
      word.relation === 'aux' &&
      word.head > at &&
      language.isEmptyHelper?.(word, tree[word.head]) &&
      // "Did not call" is "n'a pas appelé", or "hat nicht angerufen", as it stands.
      !(speaksInPerfect && word.features.Tense === 'Past' && language.emptyAuxiliary?.has(word)) &&
      !tree.some((other) => other !== word && other.head === word.head && /^(aux|cop)/.test(other.relation)),
  );
  if (helper < 0) return undefined;
  const { head: verb, features } = tree[helper];
  const swap: Swap | undefined = verb > helper + 1 ? { from: helper + 1, middle: verb, to: verb + 1 } : undefined;
  const joined = tree.with(helper, { ...tree[helper], relation: 'fixed' }).with(verb, { ...tree[verb], features });
  return { helper, verb, swap, tree: joined };
}
