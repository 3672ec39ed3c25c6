/** A language's lexemes, with every form and its Universal Dependencies features. All are in plain spelling. */
import type { Tag } from '../../text/tags.ts';
import { folded, plain } from '../../text/letters.ts';
import { Memo } from '../../text/remembered.ts';
import { byAnalogy, startingPoints, type Analogies } from './analogy.ts';
import { firstStemOf, Paradigms, stemOf, type PackedParadigms } from './paradigms.ts';
import { StemList } from './stem-list.ts';

/** One cell of a table of forms. */
export interface Inflection {
  tag: Tag;
  /** One value each. A feature that the cell does not show is left out. */
  features: Readonly<Record<string, string>>;
  /** The tag, then the features in alphabetical order: `NOUN Gender=Fem Number=Sing`. */
  key: string;
  /** Literary, regional or archaic: accepted, but never offered. */
  isMarked?: true;
}

/** One way to read a form. */
export interface LexiconEntry extends Inflection {
  form: string;
  lemma: string;
  /** Two entries are of one lexeme when they have the same first stem and paradigm. */
  stem: string;
  paradigm: number;
}

export interface Morphology extends PackedParadigms {
  inflections: Inflection[];
  analogies: Analogies;
}

export interface PackedLexicon {
  stems: string;
  /** A `Morphology` in JSON, which loads its thousands of small values much faster than MessagePack does. */
  morphology: string;
}

const REMEMBERED_FORMS = 20_000;
const REMEMBERED_LEXEMES = 2_000;
const LONGEST_WORD = 40;

/** The lists that it returns are remembered, so callers must not change them. */
export class Lexicon {
  readonly #inflections: Inflection[];
  readonly #analogies: Analogies;
  readonly #stems: StemList;
  readonly #paradigms: Paradigms;
  readonly #alike = new Memo<string, LexiconEntry[]>(REMEMBERED_FORMS);
  readonly #exact = new Memo<string, LexiconEntry[]>(REMEMBERED_FORMS);
  readonly #behind = new Memo<string, LexiconEntry[]>(REMEMBERED_FORMS);
  readonly #lexemes = new Memo<string, LexiconEntry[]>(REMEMBERED_LEXEMES);

  constructor(packed: PackedLexicon) {
    const morphology = JSON.parse(packed.morphology) as Morphology;
    this.#inflections = morphology.inflections;
    this.#analogies = morphology.analogies;
    this.#stems = new StemList(packed.stems);
    this.#paradigms = new Paradigms(morphology);
  }

  /** Every form that differs from this one in its accents at most. */
  alike(form: string): LexiconEntry[] {
    if (form.length > LONGEST_WORD) return [];
    const word = folded(form);
    return this.#alike.of(word, () => this.#find(word));
  }

  /** Exactly this spelling, in any capitals. */
  entriesOf(form: string): LexiconEntry[] {
    if (form.length > LONGEST_WORD) return [];
    return this.#exact.of(form, () => {
      const spelling = plain(form);
      return this.alike(form).filter((entry) => entry.form === spelling);
    });
  }

  /** Every form of the entry's lexeme, the preferred form of each cell before its variants. */
  formsOf({ stem, paradigm, lemma }: LexiconEntry): LexiconEntry[] {
    return this.#lexemes.of(`${stem} ${paradigm}`, () =>
      this.#paradigms
        .at(paradigm)
        .parts.flatMap((part) =>
          [...this.#paradigms.endingsOf(part).values()]
            .flat()
            .map(({ ending, inflection, rank }) => ({ form: stemOf(stem, part) + ending, inflection, rank })),
        )
        .sort((a, b) => a.rank - b.rank)
        .map(({ form, inflection }) => this.#entry(form, inflection, lemma, stem, paradigm)),
    );
  }

  /** The non-words that a learner builds for this cell by treating the word as regular: "goed" for "went". */
  regularised(entry: LexiconEntry): string[] {
    if (entry.isMarked) return [];
    const built = new Set(byAnalogy(this.#analogies, entry, this.formsOf(entry)));
    return [...built].filter((form) => !this.#isWord(form));
  }

  /** The entries that such a non-word stands for: "went" and "gone" for "goed". */
  behind(nonWord: string): LexiconEntry[] {
    if (nonWord.length > LONGEST_WORD || this.#isWord(nonWord)) return [];
    const word = plain(nonWord);
    return this.#behind.of(word, () => {
      const starts = [...startingPoints(this.#analogies, word)].flatMap((start) => this.entriesOf(start));
      const lexemes = new Map(starts.map((entry) => [`${entry.stem} ${entry.paradigm}`, entry]));
      return [...lexemes.values()]
        .map((entry) => this.formsOf(entry))
        .flatMap((forms) =>
          forms.filter((entry) => !entry.isMarked && byAnalogy(this.#analogies, entry, forms).includes(word)),
        );
    });
  }

  /** Dictionaries list so many names that almost anything is one: "Teno". */
  #isWord(form: string): boolean {
    return this.entriesOf(form).some(({ tag }) => tag !== 'PROPN');
  }

  #find(word: string): LexiconEntry[] {
    const entries: LexiconEntry[] = [];
    for (const { stem, paradigm, part, length } of this.#stems.opening(word)) {
      const { lemmaEnding, parts } = this.#paradigms.at(paradigm);
      const endings = this.#paradigms.endingsOf(parts[part]).get(word.slice(length));
      if (!endings) continue;
      const first = firstStemOf(stem, parts[part]);
      for (const { ending, inflection } of endings)
        entries.push(this.#entry(stem + ending, inflection, first + lemmaEnding, first, paradigm));
    }
    return entries;
  }

  #entry(form: string, inflection: number, lemma: string, stem: string, paradigm: number): LexiconEntry {
    const { tag, features, key, isMarked } = this.#inflections[inflection];
    return { form, lemma, tag, features, key, isMarked, stem, paradigm };
  }
}
