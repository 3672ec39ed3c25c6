/** Reads a word of a tree with the lexicon, and finds its other forms. */
import type { Word } from '../../syntax/tree.ts';
import { unhyphenated } from '../../text/letters.ts';
import type { LexiconEntry, Lexicon } from './lexicon.ts';

type Values = Readonly<Partial<Record<string, string>>>;

/** The features in which one word follows another. */
export const AGREEING = ['Person', 'Gender', 'Number', 'Case', 'Declension'];

/** The features that both have, with different values. */
export const conflicts = (first: Values, second: Values, among = Object.keys(first)) =>
  among.filter((name) => first[name] && second[name] && first[name] !== second[name]);

/** The features that are not the same in both, those that only one has included. */
export const differences = (first: Values, second: Values) =>
  Object.keys({ ...first, ...second }).filter((name) => first[name] !== second[name]);

export const differInAgreement = (first: LexiconEntry, second: LexiconEntry) =>
  differences(first.features, second.features).every((name) => AGREEING.includes(name));

/** The items that cost least, in their order. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item[] {
  const costs = items.map(costOf);
  const least = Math.min(...costs);
  return items.filter((_, index) => costs[index] === least);
}

/** Under which other classes the lexicon may have a word of a tree. */
const ALSO_FILED: Partial<Record<string, string[]>> = {
  AUX: ['VERB'],
  ADJ: ['VERB', 'DET'],
  DET: ['PRON', 'ADJ'],
  PRON: ['DET'],
};

/** The entries that fit the word's class and features best. */
export function entriesFor({ form, tag, features }: Word, lexicon?: Lexicon): LexiconEntry[] {
  const classCost = (entry: LexiconEntry) => (entry.tag === tag ? 0 : ALSO_FILED[tag]?.includes(entry.tag) ? 10 : 20);
  return cheapest(
    lexicon?.entriesOf(unhyphenated(form)) ?? [],
    (entry) => classCost(entry) + conflicts(entry.features, features).length + Number(entry.isMarked ?? 0),
  );
}

/** The forms of an entry's word that may be offered. */
export const otherForms = (entry: LexiconEntry, lexicon: Lexicon) =>
  lexicon.formsOf(entry).filter(({ form, isMarked }) => form !== entry.form && !isMarked);

/** Of `forms`, the one that is inflected most like `features`. */
export const nearestForm = (forms: LexiconEntry[], features: Values): LexiconEntry | undefined =>
  cheapest(
    forms,
    (entry) => 2 * conflicts(entry.features, features).length + differences(entry.features, features).length,
  )[0];

/** The two words as forms of one lexeme, in the readings that differ least; nothing if they are different words. */
export function asForms(
  wrong: string,
  right: Word,
  lexicon?: Lexicon,
): { wrong: LexiconEntry; right: LexiconEntry } | undefined {
  const pairs = entriesFor(right, lexicon).flatMap((entry) =>
    (lexicon?.formsOf(entry) ?? [])
      .filter(({ form }) => form === wrong)
      .map((other) => ({ wrong: other, right: entry })),
  );
  const cost = (name: string) => (AGREEING.includes(name) ? 1 : 4);
  return cheapest(pairs, (pair) =>
    differences(pair.wrong.features, pair.right.features).reduce((sum, name) => sum + cost(name), 0),
  )[0];
}
