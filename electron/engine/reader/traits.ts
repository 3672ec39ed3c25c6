/**
 * The reader chooses among candidate words by their traits: the word itself, its ending, its features. It gives each
 * word a query, and a candidate scores that query's product with the vector of each of its traits.
 */
import { remembered } from '../text/remembered.ts';

/** What should replace a word, and what is missing before it. */
export const QUERIES = { replace: 0, insert: 1 };

/** The first of all traits, which pads. */
export const NO_TRAIT = '';
/** The first of each language's common words. It is chosen when the right word is none of the candidates. */
export const UNLISTED = '?';

export interface Candidate {
  form: string;
  traits: string[];
}

export const wordTrait = (code: string, form: string) => `${code} =${form}`;

export interface PackedTraits {
  traits: string[];
  /** [trait, width], in little-endian float16. */
  vectors: Uint8Array;
  /** For each language, the words that are candidates everywhere. */
  common: string[][];
}

export class Traits {
  /** A language's common words, which are candidates everywhere. */
  readonly commonIn: (code: string) => { form: string; vector: Float32Array }[];
  readonly #rows: Map<string, number>;
  readonly #vectors: Float32Array;

  constructor({ traits, vectors, common }: PackedTraits, languages: string[]) {
    this.commonIn = remembered((code) =>
      common[languages.indexOf(code)].map((form) => ({
        form,
        vector: this.vectorOf({ form, traits: [wordTrait(code, form)] }),
      })),
    );
    this.#rows = new Map(traits.map((trait, row) => [trait, row]));
    this.#vectors = new Float32Array(new Float16Array(new Uint8Array(vectors).buffer));
  }

  /** The sum of a candidate's traits' vectors. */
  vectorOf({ traits }: Candidate): Float32Array {
    const width = this.#vectors.length / this.#rows.size;
    const sum = new Float32Array(width);
    for (const trait of traits) {
      const start = (this.#rows.get(trait) ?? 0) * width;
      for (let at = 0; at < width; at++) sum[at] += this.#vectors[start + at];
    }
    return sum;
  }
}

export function scoreOf(vector: Float32Array, query: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < query.length; at++) sum += query[at] * vector[at];
  return sum;
}
