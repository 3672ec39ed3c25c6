import type { Agreement } from '../languages/language.ts';
import { agree, ANY, only, shared, type Cell } from '../lexicon/cell.ts';
import type { Entry, Kind, Lexicon } from '../lexicon/lexicon.ts';
import { dependentsOf, type Tree } from '../syntax/tree.ts';
import { unhyphenated } from '../text/letters.ts';

export const cellsOf = (entries: Entry[]) => entries.map(({ cell }) => cell);

/** Narrows `cells` by each further list that leaves something. */
export const narrowed = (cells: Cell[], ...others: Cell[][]) =>
  others.reduce((rest, other) => (agree(rest, other) ? shared(rest, other) : rest), cells);

/** A tree, with what the lexicon says of its words. */
export class InflectedTree {
  readonly words: Tree;
  readonly rules: Agreement;
  /** A word that is itself in doubt makes no demand on its fellows. */
  readonly isDoubted: (position: number) => boolean;
  readonly #lexicon: Lexicon;
  readonly #dependents: number[][];

  constructor(words: Tree, lexicon: Lexicon, rules: Agreement, isDoubted: (position: number) => boolean = () => false) {
    this.words = words;
    this.rules = rules;
    this.isDoubted = isDoubted;
    this.#lexicon = lexicon;
    this.#dependents = dependentsOf(words);
  }

  /** A word that is not listed is read by its ending. */
  entries(position: number, kind: Kind): Entry[] {
    const form = unhyphenated(this.words[position].form);
    const all = this.#lexicon.entriesOf(form);
    return all.length > 0 ? all.filter((entry) => entry.kind === kind) : this.#lexicon.guess(form, kind);
  }

  cells(position: number, kind: Kind): Cell[] {
    return cellsOf(this.entries(position, kind));
  }

  /** A noun's own ending for case is no matter of agreement. */
  nounCells(position: number): Cell[] {
    const cells = this.cells(position, 'noun').map((cell) => only(cell, 'gender', 'number'));
    return cells.length > 0 ? cells : [ANY];
  }

  /** The ways to read a word as one that agrees with the noun above it; none if it is no such word. */
  modifierEntries(position: number): Entry[] {
    const [{ relation }, { tag }] = [this.words[this.firstConjunct(position)], this.words[position]];
    if (this.has(position, /^cop/)) return [];
    if (!/^(det|amod|nummod|case|nmod:poss|acl$)/.test(relation)) return [];
    const asDeterminer = this.entries(position, 'determiner');
    const isAdjective =
      relation === 'acl'
        ? this.rules.linkingVerbs && !this.has(position, /^(aux|cop|mark|nsubj|obj)/)
        : !/^(nummod|case)/.test(relation) &&
          (tag === 'ADJ' || (relation === 'amod' && tag === 'VERB') || (tag === 'DET' && asDeterminer.length === 0));
    return isAdjective ? [...asDeterminer, ...this.entries(position, 'adjective')] : asDeterminer;
  }

  /** Those that can be relied on. */
  modifiersOf(noun: number): { position: number; cells: Cell[] }[] {
    return this.#dependents[noun]
      .filter((position) => this.words[position].relation !== 'conj' && !this.isDoubted(position))
      .map((position) => ({ position, cells: cellsOf(this.modifierEntries(position)) }))
      .filter(({ cells }) => cells.length > 0);
  }

  under(head: number, relation: RegExp): number[] {
    return this.#dependents[head].filter((position) => relation.test(this.words[position].relation));
  }

  has(head: number, relation: RegExp): boolean {
    return this.under(head, relation).length > 0;
  }

  firstConjunct(position: number): number {
    const { relation, head, tag } = this.words[position];
    return relation === 'conj' && this.words[head].tag === tag ? head : position;
  }
}
