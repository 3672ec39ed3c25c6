/**
 * Everyday subjects are mostly pronouns, next to their verb. Swapping phrases between sentences gives subjects that are
 * nouns, with other nouns between them and the verb. The results are grammatical nonsense, which is what teaches
 * structure.
 */
import { demandOn, isMet } from '../../electron/engine/agreement/demands.ts';
import { cellsOf, InflectedTree } from '../../electron/engine/agreement/inflected-tree.ts';
import { rightForms } from '../../electron/engine/agreement/forms.ts';
import type { Language } from '../../electron/engine/languages/language.ts';
import { valueIn, type Cell } from '../../electron/engine/lexicon/cell.ts';
import type { Lexicon } from '../../electron/engine/lexicon/lexicon.ts';
import { uncapitalised } from '../../electron/engine/mistakes/order/rewrite.ts';
import type { Random } from '../../electron/engine/random.ts';
import { descendsFrom, ROOT, type Features, type Tree, type Word } from '../../electron/engine/syntax/tree.ts';
import { capitalise, withCapitalsOf } from '../../electron/engine/text/letters.ts';
import { isPunctuation } from '../../electron/engine/text/token.ts';

const LONGEST_PHRASE = 7;
const SECOND_VERB_SHARE = 0.3;

const isPlainStatement = (tree: Tree) =>
  tree.findIndex(isPunctuation) === tree.length - 1 &&
  tree.at(-1)?.form === '.' &&
  tree.length > 2 &&
  tree.every(({ head }) => head !== tree.length - 1);

/** A word and all under it, as a tree of its own, if they stand together. */
function subtree(tree: Tree, top: number, language: Language): Tree | undefined {
  const members = tree.flatMap((word, position) =>
    descendsFrom(tree, position, top) && !isPunctuation(word) ? position : [],
  );
  const [from, { length }] = [members[0], members];
  if (length > LONGEST_PHRASE || members.at(-1) !== from + length - 1) return undefined;
  const words = members.map((position) => ({
    ...tree[position],
    form: position === 0 ? uncapitalised(tree[0], language.writing ?? {}) : tree[position].form,
    head: position === top ? ROOT : tree[position].head - from,
  }));
  if (tree[from - 1]?.form !== ',' || !tree[top].relation.startsWith('acl')) return words;
  const comma: Word = { ...tree[from - 1], head: top - from + 1 };
  return [comma, ...words.map((word) => ({ ...word, head: word.head === ROOT ? ROOT : word.head + 1 })), comma];
}

/** Puts `phrase` at `at`, under `head`, in place of `removed` words on which nothing depends. */
function spliced(tree: Tree, at: number, removed: number, phrase: Tree, head: number, relation?: string): Tree {
  const moved = (position: number) => (position < at ? position : position - removed + phrase.length);
  const grafted = phrase.map((word) =>
    word.head === ROOT
      ? { ...word, head: moved(head), relation: relation ?? word.relation }
      : { ...word, head: word.head + at },
  );
  return tree
    .map((word) => ({ ...word, head: moved(word.head) }))
    .toSpliced(at, removed, ...grafted)
    .map((word, position) => ({
      ...word,
      form: position === 0 ? capitalise(word.form) : word.form,
      start: position,
      end: position + 1,
    }));
}

const NUMBERS = { sg: 'Sing', pl: 'Plur' };

/** A verb that has followed a new subject. */
function featuresIn(cells: Cell[], { features }: Word): Features {
  const number = valueIn(cells, 'number');
  return { ...(features.Person && { Person: '3' }), ...(features.Number && number && { Number: NUMBERS[number] }) };
}

const keyOf = (cells: Cell[]) => `${valueIn(cells, 'number')} ${valueIn(cells, 'gender') ?? ''}`;

export class Nursery {
  readonly #language: Language;
  readonly #lexicon: Lexicon;
  readonly #complements: Tree[] = [];
  /** What follows a subject that opens its sentence, with the conjunction that can join it to another such. */
  readonly #predicates: Tree[] = [];
  #and: Word | undefined;
  /** By the number and gender of the noun. */
  readonly #subjects: Record<string, Tree[] | undefined> = {};
  readonly #clauses: Record<string, Tree[] | undefined> = {};

  constructor(trees: Tree[], language: Language, lexicon: Lexicon) {
    this.#language = language;
    this.#lexicon = lexicon;
    for (const tree of trees)
      tree.forEach(({ tag, relation, head }, position) => {
        if (relation === 'cc' && position > 0 && language.agreement?.and.has(tree[position]))
          this.#and ??= tree[position];
        const followsNoun = tree[head]?.tag === 'NOUN' && head < position;
        const isSubject = relation === 'nsubj' && tag === 'NOUN';
        const phrase = (isSubject || followsNoun) && subtree(tree, position, language);
        if (!phrase) return;
        if (isSubject) (this.#subjects[this.#keyAt(tree, position)] ??= []).push(phrase);
        else if (relation === 'nmod' && tag === 'NOUN') this.#complements.push(phrase);
        else if (relation.startsWith('acl') && phrase.some((word) => word.relation === 'nsubj'))
          (this.#clauses[this.#keyAt(tree, head)] ??= []).push(phrase);
      });
    for (const tree of trees.filter(isPlainStatement)) {
      const rest = tree.slice(1, -1).map((word) => ({ ...word, head: word.head === ROOT ? ROOT : word.head - 1 }));
      if (tree[0].relation === 'nsubj' && tree.every(({ head }) => head !== 0) && rest.length <= LONGEST_PHRASE)
        this.#predicates.push(rest);
    }
  }

  graft(tree: Tree, random: Random): Tree {
    const named = this.#withNounSubjects(tree, random);
    if (random.chance(SECOND_VERB_SHARE)) return this.#withSecondVerb(named, random);
    const subject = named.findIndex(
      ({ tag, relation, head }, at) => relation === 'nsubj' && tag === 'NOUN' && head > at,
    );
    if (subject < 0) return named;
    const end = named.findLastIndex((_, position) => descendsFrom(named, position, subject)) + 1;
    const stock = random.chance(0.55) ? this.#clauses[this.#keyAt(named, subject)] : this.#complements;
    if (!stock?.length || (end > subject + 1 && random.chance(0.6))) return named;
    return this.#withNounSubjects(spliced(named, end, 0, random.pick(stock), subject), random);
  }

  #withSecondVerb(tree: Tree, random: Random): Tree {
    const root = tree.findIndex(({ head }) => head === ROOT);
    const subject = tree.findIndex(({ relation, head }) => relation === 'nsubj' && head === root);
    if (!this.#and || !isPlainStatement(tree) || subject < 0 || subject > root) return tree;
    const predicate = random
      .pick(this.#predicates)
      .map((word) => ({ ...word, head: word.head === ROOT ? ROOT : word.head + 1 }));
    const and = { ...this.#and, head: predicate.findIndex(({ head }) => head === ROOT) + 1 };
    return this.#inAgreement(spliced(tree, tree.length - 1, 0, [and, ...predicate], root, 'conj')) ?? tree;
  }

  #withNounSubjects(tree: Tree, random: Random): Tree {
    return tree.reduceRight((result, word, position) => {
      const cells = cellsOf(this.#lexicon.entriesOf(word.form).filter(({ kind }) => kind === 'pronoun'));
      const isPersonal = word.tag === 'PRON' && !this.#language.agreement?.relativePronouns.has(word);
      const isAlone = tree.every(({ head }) => head !== position) && /^\p{L}/u.test(tree[position + 1]?.form ?? '');
      if (word.relation !== 'nsubj' || !isPersonal || !isAlone || cells.length === 0) return result;
      const number = random.pick(['sg', 'pl']);
      const stock = this.#subjects[`${number} ${valueIn(cells, 'gender') ?? random.pick(['', 'm', 'f'])}`];
      const phrases = stock ?? this.#subjects[`${number} `];
      if (!phrases) return result;
      return (
        this.#inAgreement(spliced(result, position, 1, random.pick(phrases), result[position].head, 'nsubj')) ?? result
      );
    }, tree);
  }

  /** Gives a new subject's verb and predicate their forms; nothing, if one of them has no such form. */
  #inAgreement(tree: Tree): Tree | undefined {
    const { agreement } = this.#language;
    const inflected = agreement && new InflectedTree(tree, this.#lexicon, agreement);
    const words = tree.map((word, position) => {
      const demand = inflected && demandOn(inflected, position);
      const isUntensed = demand?.construction === 'verb-agreement' && word.features.VerbForm !== 'Fin';
      const plain = demand?.entries.filter(({ isMarked }) => !isMarked) ?? [];
      if (!demand || isUntensed || isMet(plain.length > 0 ? { ...demand, entries: plain } : demand)) return word;
      const form = rightForms(demand, this.#lexicon).at(0)?.form;
      return (
        form && {
          ...word,
          form: withCapitalsOf(word.form, form),
          features: { ...word.features, ...featuresIn(demand.allowed, word) },
        }
      );
    });
    return words.every(Boolean) ? (words as Tree) : undefined;
  }

  #keyAt(tree: Tree, position: number): string {
    const cells = cellsOf(this.#lexicon.entriesOf(tree[position].form).filter(({ kind }) => kind === 'noun'));
    const { Number: read } = tree[position].features;
    return keyOf(cells).replace('undefined', read === 'Plur' ? 'pl' : 'sg');
  }
}
