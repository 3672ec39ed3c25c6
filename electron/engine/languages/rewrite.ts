/** Applies edits, and writes the result as the language would: capitals, spaces, elision, fusion, attached pronouns. */
import { isNominal, isVerbal, ROOT, type Tree, type Word } from '../syntax/tree.ts';
import { move, remove, replace, spanOf, type Edit, type WordEdit } from '../text/edit.ts';
import { capitalise, isAllCapitals, isCapitalised, plain, withCapitalsOf } from '../text/letters.ts';
import { undone, type Swap } from '../text/swap.ts';
import { swapped } from '../syntax/tree.ts';
import { ADDED, isPunctuation } from '../text/token.ts';
import { tokenize } from '../text/tokenize.ts';
import type { Joint, Language, Neighbour, Writing } from './language.ts';

const mark = (form: string, head: number): Word => ({
  ...ADDED,
  form,
  gap: '',
  tag: 'PUNCT',
  features: {},
  head,
  relation: 'punct',
});

/** A sentence's first word as it is written elsewhere. */
export const uncapitalised = (word: Word, writing: Writing) =>
  word.tag === 'PROPN' || isAllCapitals(word.form) || writing.keepsCapital?.(word)
    ? word.form
    : word.form.toLowerCase();

const isElided = (word?: Word) => /\p{L}['’]$/u.test(word?.form ?? '');
const hangsOn = (word?: Word) => /^([-'’]\p{L}|n['’]t$)/u.test(word?.form ?? '');
const isAbbreviation = (word?: Word) => /\p{L}\.$/u.test(word?.form ?? '');

/** How the language spells the words either side of `position`. */
function jointAt(tree: Tree, position: number, writing: Writing): Joint {
  const neighbour = (at: number): Neighbour => {
    const word = tree[at] ?? mark('', ROOT);
    return { ...word, plain: plain(word.form), position: at };
  };
  return writing.join?.({ left: neighbour(position - 1), right: neighbour(position), tree }) ?? {};
}

/** The one word that the words either side of `position` make, if they must. */
function fusionAt(tree: Tree, position: number, { fusedArticles, optionalFusions }: Writing): string | undefined {
  if (position < 1 || tree[position]?.tag !== 'DET') return undefined;
  const [adposition, article] = [tree[position - 1], tree[position]].map(({ form }) => plain(form));
  const [fused] = fusedArticles?.entries().find(([, parts]) => parts[0] === adposition && parts[1] === article) ?? [];
  return fused && !optionalFusions?.has({ form: fused }) ? fused : undefined;
}

/** The edits that fit a word to the next, where it was not written so: "j'" for "je", "du" for "de le". */
export function refitting(tree: Tree, at: number, { writing = {} }: Language): WordEdit[] {
  const fused = fusionAt(tree, at + 1, writing);
  if (fused) return [replace(at, fused), remove(at + 1)];
  const { left } = at + 1 < tree.length && !isPunctuation(tree[at + 1]) ? jointAt(tree, at + 1, writing) : {};
  return left && left !== plain(tree[at].form) ? [replace(at, left)] : [];
}

/** A sentence while it is being edited. */
class Rewriting {
  words: Word[];
  readonly #language: Language;
  readonly #writing: Writing;
  readonly #apostrophe: string;
  /** Words with a new neighbour before them; `undefined` stands for the end of the sentence. */
  readonly #junctions = new Set<Word | undefined>();

  constructor(tree: Tree, language: Language) {
    this.words = tree.map((word) => ({ ...word }));
    this.#language = language;
    this.#writing = language.writing ?? {};
    this.#apostrophe = tree.some(({ form }) => form.includes('’')) ? '’' : "'";
  }

  move(swap: Swap) {
    const before = this.words;
    const words = (this.words = [...swapped(before, swap)]);
    const { from, middle, to } = undone(swap);
    if (this.#opensAt(from) && isCapitalised(words[middle].form)) this.#handCapital(words[middle], words[from]);

    // White space belongs to the place, not to the word that moves.
    words[from].gap = before[from].gap;
    words[middle].gap = before[swap.middle].gap;
    for (const position of [from, middle, to]) this.#part(position);

    // One stop serves an abbreviation and the sentence that ends in it.
    if (to === words.length && isAbbreviation(before[to - 1])) words.push(mark('.', 0));
    if (isAbbreviation(words[to - 1]) && words[to]?.form === '.') this.#drop(to);
  }

  replace(at: number, text: string) {
    const [word, next] = [this.words[at], this.words.at(at + 1)];
    const [form, ...rest] = this.#formsIn(text);
    const [wasElided, wasHanging, hyphen] = [isElided(word), hangsOn(word), /^-(?=\p{L})/u.test(word.form)];
    // Only a capital itself can be what is mended.
    const written =
      plain(form) === plain(word.form) ? form : withCapitalsOf(word.form.replace(/^I$/, at ? 'i' : 'I'), form);
    word.form = hyphen && !hangsOn({ ...word, form }) ? `-${written}` : written;

    // A word that is written as one with its neighbour stays so: "does" for "do" in "don't".
    if (word.gap !== '' || isElided(this.words[at - 1]) || wasHanging !== hangsOn(word)) this.#part(at);
    if (next?.gap !== '' || wasElided || next.form.startsWith('-')) this.#part(at + 1);
    if (rest.length > 0) this.insert(at + 1, rest.join(' '));
  }

  insert(at: number, text: string) {
    for (const form of this.#formsIn(text).reverse()) {
      const next = this.words.at(at);
      const word = { ...ADDED, form, gap: next?.gap ?? '', features: {}, ...this.#guessRole(form, at) };
      if (next && this.#opensAt(at) && isCapitalised(next.form)) this.#handCapital(next, word);
      this.words.splice(at, 0, word);
      for (const other of this.words) if (other.head >= at) other.head++;
      this.#part(at);
      this.#part(at + 1);
    }
  }

  delete(at: number) {
    const [word, next] = [this.words[at], this.words.at(at + 1)];
    if (next && this.#opensAt(at) && isCapitalised(word.form)) next.form = capitalise(next.form);
    if (next && !isPunctuation(next)) next.gap = word.gap;
    this.#drop(at);
    this.#part(at);
  }

  /** Respells the words that have become neighbours. */
  join() {
    const junctions = () => [...this.words, undefined].flatMap((word, at) => (this.#junctions.has(word) ? at : []));
    for (const position of junctions()) this.#respellAt(position);
    for (const position of new Set(
      junctions()
        .flatMap((at) => [at - 1, at])
        .reverse(),
    ))
      this.#fuseAt(position);
  }

  #formsIn(text: string): string[] {
    const forms =
      this.#writing.unspaced || /^[-']/.test(text) ? [text] : tokenize(text, this.#writing).map(({ form }) => form);
    return forms.map((form) => form.replaceAll("'", this.#apostrophe));
  }

  /** Enough of a new word's role to join it to its neighbours. The reader gives the rest. */
  #guessRole(form: string, at: number): Pick<Word, 'tag' | 'head' | 'relation'> {
    const [previous, next] = [this.words[at - 1], this.words[at]] as (Word | undefined)[];
    const isClitic = this.#language.clitics?.has({ form });
    const takesEnclitic = this.#writing.enclitics && /^(Inf|Ger)$/.test(previous?.features.VerbForm ?? '');
    if (isClitic && takesEnclitic && !(next && isNominal(next))) return { tag: 'PRON', head: at - 1, relation: 'obj' };
    if (!next || isPunctuation(next)) return { tag: 'X', head: at - 1, relation: 'dep' };
    return { tag: isVerbal(next) || next.tag === 'PRON' ? 'PRON' : 'DET', head: at, relation: 'dep' };
  }

  #opensAt(position: number): boolean {
    return this.words.slice(0, position).every(isPunctuation) || /^["“«„¿¡]$/.test(this.words[position - 1].form);
  }

  #handCapital(from: Word, to: Word) {
    to.form = capitalise(to.form);
    from.form = uncapitalised(from, this.#writing);
  }

  /** Notes a new junction, and gives it the space that the words' own spelling asks for. */
  #part(position: number) {
    const [left, right] = [this.words[position - 1], this.words[position]] as (Word | undefined)[];
    this.#junctions.add(right);
    if (!left || !right || isPunctuation(right) || this.#writing.unspaced) return;
    if (isElided(left) || hangsOn(right)) right.gap = '';
    else if (!isPunctuation(left) || /^[,;:]$/.test(left.form)) right.gap ||= ' ';
  }

  /** What depended on the word goes to its head, or to the first of them if it had none. */
  #drop(at: number) {
    const { head } = this.words[at];
    const heir = head === ROOT ? this.words.findIndex((word) => word.head === at) : head;
    this.words.forEach((word, position) => {
      if (word.head === at) Object.assign(word, position === heir ? { head: ROOT, relation: 'root' } : { head: heir });
      if (word.head > at) word.head--;
    });
    this.words.splice(at, 1);
  }

  #respellAt(position: number) {
    const { words } = this;
    const joint = jointAt(words, position, this.#writing);
    const [left, right] = [words[position - 1], words[position]] as (Word | undefined)[];
    const wasJoined = isElided(left) || hangsOn(right);
    for (const [word, spelling] of [
      [left, joint.left],
      [right, joint.right],
    ] as const)
      if (word && spelling !== undefined && spelling !== plain(word.form))
        word.form = withCapitalsOf(word.form, spelling.replaceAll("'", this.#apostrophe));
    if (!left || !right || isPunctuation(right)) return;
    if (joint.gap === '') right.gap = '';
    else if (wasJoined && !isElided(left) && !hangsOn(right)) right.gap = ' ';
  }

  #fuseAt(position: number) {
    const left = this.words[position - 1];
    const fused = fusionAt(this.words, position, this.#writing);
    if (!fused) return;
    left.form = withCapitalsOf(left.form, fused.replaceAll("'", this.#apostrophe));
    this.#drop(position);
  }
}

/**
 * `edits` count positions in `tree`, and are either one move or changes to single words. A word keeps its `start` and
 * `end` whatever happens to it. Without `joins`, neighbours are left as they were spelt, as a learner may leave them.
 */
export function rewrite(tree: Tree, edits: readonly Edit[], language: Language, { joins = true } = {}): Tree {
  const rewriting = new Rewriting(tree, language);
  const rank = (edit: Edit) => 2 * spanOf(edit).from - Number(edit.type === 'insert');
  for (const edit of edits.toReversed().sort((a, b) => rank(b) - rank(a))) apply(rewriting, edit);
  if (joins) rewriting.join();
  return rewriting.words;
}

/** Makes one move, and keeps to its positions: where joining would add or drop a word, the words stay unjoined. */
export function reordered(tree: Tree, swap: Swap, language: Language): Tree {
  const joined = rewrite(tree, [move(swap)], language);
  return joined.length === tree.length ? joined : rewrite(tree, [move(swap)], language, { joins: false });
}

function apply(rewriting: Rewriting, edit: Edit) {
  if (edit.type === 'move') rewriting.move(edit);
  else if (edit.type === 'delete') rewriting.delete(edit.at);
  else rewriting[edit.type](edit.at, edit.form);
}
