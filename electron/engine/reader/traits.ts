/**
 * The reader chooses among candidate words by their traits: the word itself, its ending, its features. It gives each
 * word a query, and a candidate scores that query's product with the vector of each of its traits.
 */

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
  readonly common: string[][];
  readonly #rows: Map<string, number>;
  readonly #vectors: Float32Array;

  constructor({ traits, vectors, common }: PackedTraits) {
    this.common = common;
    this.#rows = new Map(traits.map((trait, row) => [trait, row]));
    this.#vectors = new Float32Array(new Float16Array(new Uint8Array(vectors).buffer));
  }

  scores(candidates: Candidate[], query: Float32Array): number[] {
    const known = new Map<string, number>();
    const scoreOf = (trait: string) => {
      const start = (this.#rows.get(trait) ?? 0) * query.length;
      let sum = 0;
      for (let at = 0; at < query.length; at++) sum += query[at] * this.#vectors[start + at];
      known.set(trait, sum);
      return sum;
    };
    return candidates.map(({ traits }) => traits.reduce((sum, trait) => sum + (known.get(trait) ?? scoreOf(trait)), 0));
  }
}
