import type { Tag } from '../../electron/engine/text/tags.ts';
import type { Form } from './lexicon-builder.ts';

/** A model-written lexeme, its lemma first. Cells are in the shorthand of notation.ts. */
export type Listed = { form: string; cells: string }[];

/** One of the dictionary's forms, in one cell. */
export interface Candidate {
  form: string;
  lemma: string;
  tag: Tag;
  features: Readonly<Partial<Record<string, string>>>;
  /** The other forms of the same cell. */
  rivals: string[];
  lexeme: readonly Form[];
}

/** A `second` form is ordinary, but another is offered before it. A `wrong` one is left out. */
export type Standing = 'second' | 'marked' | 'wrong';

/** How to make a lexicon from a dictionary that tags its forms. */
export interface Recipe {
  /** The Maven artifact's file, and the dictionary's name in it. */
  jar: string;
  dictionary: string;
  /** Each feature that the language shows, with its values. */
  features: Record<string, string>;
  /** The cells that one of the dictionary's tags stands for; none for a form that is left out. */
  cellsOf(tag: string): string[];
  /** Variants that this passes over are ordered by how often they are used. */
  standingOf?(candidate: Candidate): Standing | undefined;
  /** Small words, which dictionaries do not put in paradigms. */
  listed: Listed[];
  /** Each replaces the dictionary's lexeme of the same lemma and tag. */
  corrected?: Listed[];
  /** Short adjectives that the dictionary files apart from their word, by the lemma that it gives them. */
  lemmas?: Map<string, string>;
  /** Nouns of one lemma and two genders are two lexemes, unless the gender can change in the plural. */
  nounsChangeGender?: true;
  /** For a dictionary too large to keep whole: the words that are kept only if the training text uses them. */
  onlyInUse?(tag: string, lemma: string): boolean;
  /** Regular words, with a hyphen between stem and ending. */
  models: Partial<Record<Tag, string>>;
  separable?: string;
  inseparable?: string;
  /** The cell whose stem learners carry into others. */
  loan?: { from: string; to: string[] };
}

export const GENDERS_AND_NUMBERS = ['Masc Sing', 'Fem Sing', 'Masc Plur', 'Fem Plur'];
export const PRESENT_STEM = { from: 'VERB Fin Ind Pres 3 Sing', to: ['VERB Fin Ind Pres 1/2/3 Sing/Plur'] };

export const wordsIn = (text = '') => text.match(/\S+/g) ?? [];

/** The shorthand for the parts of a dictionary's tag; parts that the table lacks say nothing. */
export const valuesOf = (parts: Iterable<string>, table: Partial<Record<string, string>>) =>
  Array.from(parts, (part) => table[part] ?? '').join(' ');

/** The tag of the first pattern that a dictionary's tag matches. */
export const tagBy = (tag: string, patterns: Partial<Record<Tag, RegExp>>) =>
  Object.entries(patterns).find(([, pattern]) => pattern.test(tag))?.[0] ?? 'X';

/**
 * Reads `'le/l' la les les, un une des des'`: a lexeme a row, a form a column. `shared` is the tag and what every cell
 * has. `_` is a space, `-` no form, and `*` follows a marked form.
 */
export const declined = (shared: string, columns: string[], rows: string): Listed[] =>
  rows.split(',').map((row) => {
    if (wordsIn(row).length > columns.length) throw new Error(`"${row}" has more forms than there are columns.`);
    return wordsIn(row).flatMap((forms, column) =>
      (forms === '-' ? [] : forms.split('/')).map((form) => ({
        form: form.replace('_', ' ').replace('*', ''),
        cells: `${shared} ${columns[column]} ${form.endsWith('*') ? 'marked' : ''}`,
      })),
    );
  });

/** Lexemes that share their columns, each row under what is particular to it. */
export const declinedBy = (tag: string, columns: string[], rows: Record<string, string>): Listed[] =>
  Object.entries(rows).flatMap(([values, row]) => declined(`${tag} ${values}`, columns, row));

/** Words of one form, by their cell. */
export const fixed = (tag: string, byCell: Record<string, string>): Listed[] =>
  Object.entries(byCell).flatMap(([values, forms]) => declined(tag, [values], wordsIn(forms).join()));

/** Rows for `declined`: each stem in place of the `~` in the endings. */
export const withEndings = (stems: string, endings: string) =>
  wordsIn(stems)
    .map((stem) => endings.replaceAll('~', stem))
    .join();

/** Every column in every row, a row at a time. */
export const crossed = (rows: string[], columns: string[]) =>
  rows.flatMap((row) => columns.map((column) => `${row} ${column}`));
