/** Finds one side of a pattern in a tree, and gives the edits that lead to the other side. */
import { entriesFor, nearestForm } from '../languages/lexicon/inflect.ts';
import type { LexiconEntry } from '../languages/lexicon/lexicon.ts';
import { clauseOf, subjectOf, under, type Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { insert, remove, replace, type WordEdit } from '../text/edit.ts';
import { plain } from '../text/letters.ts';
import { remembered } from '../text/remembered.ts';
import { isPunctuation } from '../text/token.ts';
import type { Grammar } from './word-kind.ts';
import { isLiteral, isTag, patternOf, START, type Side, type Slot, type Term } from './patterns.ts';

/** A slot, and the word that fills it; for a slot with no word on this side, the word that it would stand before. */
interface Filled {
  slot: Slot;
  at: number;
  isEmpty: boolean;
  /** It is one half of a fused word: the "de" or the "le" of "du". */
  half?: 0 | 1;
}

const membersOf = remembered((list) => new Set(list.trim().split(/\s+/).map(plain)));
const spelt = remembered((form) => spellingOf({ form }));
const nameIn = remembered((option) =>
  isLiteral(option) || /^~[^_]/.test(option) ? spelt(option.replace(/^~/, '')) : '',
);
const fullForms = remembered((form) =>
  form.endsWith("'") ? Array.from(form === "qu'" ? 'e' : 'eai', (vowel) => form.slice(0, -1) + vowel) : [],
);
const isFeature = (qualifier: string) => /^[A-Z\d]/.test(qualifier) && !isTag(qualifier);

export class Matcher {
  readonly #tree: Tree;
  readonly #grammar: Grammar;
  readonly #spellings: string[];
  readonly #entries: LexiconEntry[][];
  readonly #lemmas: string[][];
  /** All that a pattern could name any of the words by. */
  readonly #names: Set<string>;

  constructor(tree: Tree, grammar: Grammar) {
    this.#tree = tree;
    this.#grammar = grammar;
    this.#spellings = tree.map(({ form }) => spelt(form));
    this.#entries = tree.map((word) => entriesFor(word, grammar.lexicon));
    // "Aide" is no form of "aider" where it is a noun.
    this.#lemmas = this.#spellings.map((form, at) => {
      const alike = grammar.lexicon
        ?.entriesOf(form)
        .filter(({ tag }) => tag === this.#entries[at][0]?.tag || tree[at].tag !== 'NOUN');
      return [form, ...(alike ?? []).map(({ lemma }) => lemma)];
    });
    this.#names = new Set(
      this.#lemmas.flatMap((lemmas, at) => [...lemmas, ...fullForms(lemmas[0]), ...(this.#halvesOf(at) ?? [])]),
    );
  }

  /** For each place where `side` matches, each way to write the other side, the first being the pattern's own choice. */
  matches(pattern: string, side: Side): WordEdit[][][] {
    const groups = patternOf(pattern);
    // Nearly every pattern names a word that the sentence lacks, and is let go on that alone.
    const mayFit = ({ [side]: term, isNegated }: Slot) =>
      !term || isNegated || term.options.some((option) => this.#mayOccur(option));
    if (!groups.every((group) => group.every(mayFit))) return [];

    let found: Filled[][] = [[]];
    for (const group of groups) {
      found = found.flatMap((earlier) => this.#withGroup(earlier, group, side));
      if (found.length === 0) return [];
    }
    return found.map((filled) => this.#rewritings(filled, side)).filter(({ length }) => length > 0);
  }

  #mayOccur(option: string): boolean {
    const name = nameIn(option);
    if (option[0] === '@')
      return !this.#names.isDisjointFrom(membersOf(this.#grammar.pitfalls.classes[option.slice(1)]));
    return name === '' || this.#names.has(option[0] === '~' ? this.#lemmaOf(name) : name);
  }

  #withGroup(earlier: Filled[], group: Slot[], side: Side): Filled[][] {
    const taken = earlier.flatMap(({ at, isEmpty }) => (isEmpty ? [] : at));
    const places = this.#tree.keys().filter((at) => !taken.includes(at));
    const [{ [side]: term, isNegated }] = group;
    if (term && isNegated && group.length === 1) {
      const isLinked = (at: number) => taken.some((other) => this.#areLinked(other, at, term.options.every(isLiteral)));
      return places.some((at) => this.#fits(term, at) && isLinked(at)) ? [] : [earlier];
    }
    if (group.every((slot) => !slot[side]))
      return [[...earlier, ...group.map((slot) => ({ slot, at: (taken.at(-1) ?? -1) + 1, isEmpty: true }))]];

    return [...places].flatMap((from) => {
      const filled = this.#fill(group, from, side) ?? [];
      const own = filled.flatMap(({ at, isEmpty }) => (isEmpty ? [] : at));
      const isLinked = taken.length === 0 || own.some((at) => taken.some((other) => this.#areLinked(other, at, true)));
      if (filled.length === 0 || !isLinked || own.some((at) => taken.includes(at))) return [];
      return [[...earlier.map((each) => (taken.length === 0 ? { ...each, at: from } : each)), ...filled]];
    });
  }

  #fill(group: Slot[], from: number, side: Side): Filled[] | undefined {
    const filled: Filled[] = [];
    let at = from;
    for (const slot of group) {
      const term = slot[side];
      const last = filled.findLast(({ isEmpty }) => !isEmpty);
      if (!term) filled.push({ slot, at, isEmpty: true });
      else if (term.options[0] === START) {
        if (!this.#tree.slice(0, at).every(isPunctuation)) return undefined;
      } else if (slot.isNegated) {
        if (this.#fits(term, at)) return undefined;
      } else if (last?.half === 0 && this.#fitsHalf(term, last.at, 1))
        filled.push({ slot, at: last.at, isEmpty: false, half: 1 });
      else if (this.#fits(term, at)) filled.push({ slot, at: at++, isEmpty: false });
      else if (this.#fitsHalf(term, at, 0) && !this.#isOtherSide(slot, side, at))
        filled.push({ slot, at: at++, isEmpty: false, half: 0 });
      else return undefined;
    }
    return filled;
  }

  /** A small word is linked to whatever the word that it serves is linked to. */
  #areLinked(first: number, second: number, throughSecond: boolean): boolean {
    const tree = this.#tree;
    const served = (at: number) => (/^(case|mark|aux|cop|det)/.test(tree[at].relation) ? [at, tree[at].head] : [at]);
    const isLight = (at: number) => /^(PRON|ADV|PART)$/.test(tree[at].tag);
    return served(first).some((a) =>
      (throughSecond ? served(second) : [second]).some(
        (b) =>
          a === b ||
          tree[a].head === b ||
          tree[b].head === a ||
          (tree[a].head === tree[b].head && (isLight(a) || isLight(b))),
      ),
    );
  }

  #halvesOf(at: number): string[] | undefined {
    return this.#tree[at]?.tag === 'ADP'
      ? this.#grammar.language.writing?.fusedArticles?.get(this.#spellings[at])
      : undefined;
  }

  /** Whether a word is already what an edit would make of it: `in>im` must not find the "in" of "im". */
  #isOtherSide(slot: Slot, side: Side, at: number): boolean {
    return slot.isEdited && Boolean(slot[side === 'wrong' ? 'right' : 'wrong']?.options.includes(this.#spellings[at]));
  }

  #fitsHalf({ options }: Term, at: number, half: 0 | 1): boolean {
    const form = this.#halvesOf(at)?.[half];
    return form !== undefined && (options.includes(form) || (half === 1 && options.includes('DET')));
  }

  #fits({ options, qualifiers }: Term, at: number): boolean {
    return (
      at < this.#tree.length &&
      options.some((option) => this.#is(option, at)) &&
      qualifiers.every((each) => this.#has(each, at))
    );
  }

  #is(option: string, at: number): boolean {
    const [form, rest] = [this.#spellings[at], option.slice(1)];
    if (option === '_' || option === '~_' || option === this.#tree[at].tag) return true;
    if (option[0] === '~') return this.#lemmas[at].includes(this.#lemmaOf(spelt(rest)));
    if (option[0] === '*') return form.length > rest.length && form.endsWith(rest);
    if (option[0] === '@')
      return this.#lemmas[at].some((lemma) => membersOf(this.#grammar.pitfalls.classes[rest]).has(lemma));
    return form === spelt(option) || fullForms(form).includes(spelt(option));
  }

  /** A dictionary may file a word under another form than the one that a pattern names it by. */
  #lemmaOf(word: string): string {
    const entries = this.#grammar.lexicon?.entriesOf(word) ?? [];
    return entries.some(({ lemma }) => lemma === word) ? word : (entries.at(0)?.lemma ?? word);
  }

  #has(qualifier: string, at: number): boolean {
    const { tag, relation, features } = this.#tree[at];
    if (!isFeature(qualifier)) return tag === qualifier || relation.startsWith(qualifier);
    // The lexicon says what a form can be, and the reader which of that it is here.
    const readings = this.#entries[at].filter((entry) => Object.keys(entry.features).length > 0);
    const isRead = Object.values(features).includes(qualifier);
    return isRead || readings.some((entry) => Object.values(entry.features).includes(qualifier));
  }

  #rewritings(filled: Filled[], side: Side): WordEdit[][] {
    const edited = filled.filter(({ slot }) => slot.isEdited);
    const forms = edited.map((place) => {
      const term = place.slot[side === 'wrong' ? 'right' : 'wrong'];
      return term ? term.options.flatMap((option) => this.#written(option, term, place, side) ?? []) : [''];
    });
    if (forms.some(({ length }) => length === 0)) return [];
    return Array.from({ length: Math.max(...forms.map(({ length }) => length)) }, (_, variant) => {
      const chosen = edited.map((place, index) => ({ ...place, form: forms[index][variant % forms[index].length] }));
      const added = Map.groupBy(
        chosen.filter(({ isEmpty }) => isEmpty),
        ({ at }) => at,
      );
      const changed = Map.groupBy(
        chosen.filter(({ isEmpty }) => !isEmpty),
        ({ at }) => at,
      );
      return [
        ...added.entries().flatMap(([at, places]) => places.map(({ form }) => insert(at, form))),
        ...changed.entries().flatMap(([at, places]) => {
          const halves = places[0].half === undefined ? undefined : this.#halvesOf(at);
          const parts = halves?.map((part, index) => places.find(({ half }) => half === index)?.form ?? part);
          const form = parts ? parts.join(' ').trim() : places[0].form;
          return form === '' ? [remove(at)] : spelt(form) === this.#spellings[at] ? [] : [replace(at, form)];
        }),
      ];
    }).filter(({ length }) => length > 0);
  }

  /** The word that an option stands for, in place of the one that was matched. */
  #written(option: string, { qualifiers }: Term, { slot, at, isEmpty }: Filled, side: Side): string | undefined {
    if (isLiteral(option)) return option;
    const { lexicon } = this.#grammar;
    const lemma = /^~(?!_)(.+)/.exec(option)?.[1];
    if (isEmpty) return lemma;
    const matched = slot[side]?.options.find((each) => this.#is(each, at)) ?? '';
    if (option[0] === '*')
      return matched[0] === '*' ? this.#spellings[at].slice(0, 1 - matched.length) + option.slice(1) : undefined;
    if (!lexicon) return undefined;

    const ofLemma = lexicon.entriesOf(this.#spellings[at]).filter((entry) => `~${entry.lemma}` === plain(matched));
    const features = { ...this.#tree[at].features, ...this.#subjectFeatures(at) };
    const own = nearestForm(ofLemma.length > 0 ? ofLemma : this.#entries[at], features);
    const heads = lemma ? lexicon.entriesOf(lemma).filter((entry) => entry.lemma === plain(lemma)) : own && [own];
    const head = heads?.find(({ tag }) => tag === own?.tag) ?? heads?.[0];
    const wanted = qualifiers.filter(isFeature);
    if (!head || !own || !(lemma ?? wanted.length > 0)) return undefined;
    const forms = lexicon
      .formsOf(head)
      .filter(
        ({ features, isMarked }) => !isMarked && wanted.every((value) => Object.values(features).includes(value)),
      );
    return nearestForm(forms, { ...this.#subjectFeatures(at), ...own.features })?.form;
  }

  /** A verb whose form fits several persons, or shows none, has those of its subject. */
  #subjectFeatures(at: number): Record<string, string> {
    const tree = this.#tree;
    const mayBeTensed = this.#entries[at].some(({ features }) => features.VerbForm === 'Fin');
    const subject = mayBeTensed ? subjectOf(tree, clauseOf(tree, at)) : undefined;
    if (subject === undefined || under(tree, subject, /^conj/).length > 0) return {};
    const { Person = '3', Number } = { ...tree[subject].features, ...this.#entries[subject].at(0)?.features };
    return { Person, ...(Number && { Number }) };
  }
}
