/**
 * Where learners of a language go wrong, as patterns over words and their tree. A pattern is read both ways: in a correct
 * sentence it makes the mistake, and in a wrong one it recognises it. mistakes/matcher.ts matches them.
 *
 * Words are as Calque cuts them: `l'` `école`, `do` `n't`, `dár` `se` `lo`, and `du` or `im` whole. Capitals never count.
 *
 * | Write           | For                                                                                       |
 * | --------------- | ----------------------------------------------------------------------------------------- |
 * | `faim`          | that word                                                                                 |
 * | `~avoir`        | any form of that word                                                                     |
 * | `*ing`          | a word with that ending                                                                   |
 * | `@person`       | a word of one of the language's `classes`, in any form                                    |
 * | `NOUN`, `_`     | a word of that class; any word                                                            |
 * | `le|la|l'`      | any of these                                                                              |
 * | `le/det/Sing`   | only with that relation, class or value of a feature                                      |
 * | `^`             | the start of the sentence                                                                 |
 * | `!de`           | the next word is not that                                                                 |
 * | `a b ... c`     | `a b` side by side, and `c` anywhere, as long as the tree links it to one of them         |
 * | `a ... !c`      | no such word is linked                                                                    |
 * | `wrong>right`   | a learner's word, and the right one. `~a>~b` keeps the inflection, and `*é>*er` the stem  |
 * | `wrong>`        | a word too many                                                                           |
 * | `>right`        | a missing word, which belongs before the next word of the pattern, or else after the last |
 *
 * Of several words on the side that is being written, a correction takes the first, and a mistake any. Qualifiers count
 * on the side that is being matched, and a relation on both. Elision and fusion follow by themselves: write `de`, and `d'` or `du` comes of it.
 */

/** The kinds whose mistakes a language lists. Those of order and spelling need no list. */
export type ListedKind =
  'article' | 'preposition' | 'pronoun' | 'auxiliary' | 'verb-form' | 'agreement' | 'contraction' | 'phrase';

/**
 * A mistake that the reader is trained on, and how common it is where it can be made: 1 if left out, 5 for a classic.
 * The wrong side need not be wrong everywhere, since the reader decides that. It must be wrong wherever it is made.
 */
export type Confusion = string | [pattern: string, weight: number];

/** An expression carried over word for word. Its wrong side is wrong wherever it matches. */
export type SetPhrase = [
  pattern: string,
  /** The right expression, as a dictionary would give it. */
  says: string,
  /** Codes of the languages that have the wrong one. */
  natives: string,
  wrongExample: string,
  rightExample: string,
];

export interface Pitfalls {
  /** Words in their dictionary form, with spaces between. */
  classes: Record<string, string>;
  confusions: Partial<Record<ListedKind, Confusion[]>>;
  phrases: SetPhrase[];
}
