import type { Analogies } from '../../electron/engine/languages/lexicon/analogy.ts';
import type { Inflection, Morphology, PackedLexicon } from '../../electron/engine/languages/lexicon/lexicon.ts';
import { folded } from '../../electron/engine/text/letters.ts';

export interface Form {
  form: string;
  inflection: Inflection;
}

export interface Lexeme {
  lemma: string;
  /** The preferred form of each cell comes before its variants. */
  forms: Form[];
}

/** Numbers things in the order in which they are first seen. */
class Numbering<Key> extends Map<Key, number> {
  of(key: Key): number {
    if (!this.has(key)) this.set(key, this.size);
    return this.get(key) as number;
  }
}

const LONGEST_LEMMA_ENDING = 4;

function commonOpening(first: string, second: string): string {
  while (!second.startsWith(first)) first = first.slice(0, -1);
  return first;
}

/** Groups forms that open alike. One stem for them all would often be so short that every search had to try it. */
function byStem(seed: string, forms: string[]): { stem: string; forms: string[] }[] {
  const opening = seed.slice(0, Math.max(2, seed.length - LONGEST_LEMMA_ENDING, Math.ceil(seed.length / 2)));
  const { near = [], far = [] } = Object.groupBy(forms, (form) => (form.startsWith(opening) ? 'near' : 'far'));
  const group = { stem: near.reduce(commonOpening, seed), forms: near };
  if (far.length === 0) return [group];
  const shortest = far.reduce((a, b) => (b.length < a.length ? b : a));
  return [group, ...byStem(shortest, far)];
}

/** Written as the engine's `Part` reads it. */
function changeBetween(first: string, stem: string): string {
  const head = commonOpening(first, stem).length;
  let tail = 0;
  while (head + tail < Math.min(first.length, stem.length) && first.at(-1 - tail) === stem.at(-1 - tail)) tail++;
  return [tail, first.slice(head, first.length - tail), stem.slice(head, stem.length - tail)].join();
}

/** Cuts lexemes into stems and the paradigms that they share. */
export class LexiconBuilder {
  readonly #inflections = new Numbering<Inflection>();
  readonly #tables = new Numbering<string>();
  readonly #paradigms = new Numbering<string>();
  readonly #lines = new Set<string>();

  /** The word also exists with each of `prefixes`. */
  add({ lemma, forms }: Lexeme, prefixes: string[] = []): void {
    const cells = this.#cellsByForm(forms);
    const groups = byStem(lemma, [...cells.keys()].sort());
    // A lemma that opens like none of its forms would leave a stem with no endings.
    if (groups[0].forms.length === 0) return this.add({ lemma: forms[0].form, forms }, prefixes);

    const first = groups[0].stem;
    const parts = groups.map(({ stem, forms }, part) => {
      const table = this.#tables.of(forms.map((form) => `${form.slice(stem.length)}:${cells.get(form)}`).join('|'));
      return part === 0 ? table : `${table},${changeBetween(first, stem)}`;
    });
    const paradigm = this.#paradigms.of([lemma.slice(first.length), ...parts].join('|'));
    for (const prefix of ['', ...prefixes])
      groups.forEach(({ stem }, part) => {
        const [whole, bare] = [prefix + stem, folded(prefix + stem)];
        this.#lines.add(`${bare}\t${whole === bare ? '' : whole}\t${paradigm}${part > 0 ? `.${part}` : ''}\n`);
      });
  }

  packed(analogies: Analogies): PackedLexicon {
    const morphology: Morphology = {
      inflections: [...this.#inflections.keys()],
      tables: [...this.#tables.keys()],
      paradigms: [...this.#paradigms.keys()],
      analogies,
    };
    return { stems: [...this.#lines].sort().join(''), morphology: JSON.stringify(morphology) };
  }

  #cellsByForm(forms: Form[]): Map<string, string> {
    const ranked = [...Map.groupBy(forms, ({ inflection }) => inflection.key).values()]
      .flatMap((rivals) =>
        rivals.map(({ form, inflection }, rank) => ({ form, rank, number: this.#inflections.of(inflection) })),
      )
      .sort((a, b) => a.number - b.number);
    return new Map(
      Array.from(
        Map.groupBy(ranked, ({ form }) => form),
        ([form, cells]) => [form, cells.map(({ number, rank }) => (rank > 0 ? `${number}.${rank}` : number)).join()],
      ),
    );
  }
}
