/**
 * How a language's words are used: a hidden Markov model whose states are a word class with an ending, such as nouns in
 * "-ą". The commonest words are states of their own.
 */
import { bucketOf } from '../../text/hash.ts';
import { folded } from '../../text/letters.ts';

export interface PackedUsage {
  /** Each is a tag and then an ending, or `=` and a word. The first is the edge of a sentence. */
  states: string[];
  /** For each state, how many words were seen in it only once. */
  rarities: number[];
  /** Three numbers each: a state, the next one, and how often that was seen. */
  steps: number[];
  /** Lines of a word, and then of each of its states and its count there, with tabs between. */
  words: string;
  /** For each hashed letter and the two before it, its surprise in tenths of a nat. */
  letters: Uint8Array;
}

/** A state that a word can be in, and the probability of that word among those of the state. */
export interface Use {
  state: number;
  share: number;
}

export const EDGE = 0;
export const LETTER_BUCKETS = 2 ** 16;

/** From the last vowels on, where most of the grammar is. */
export const endingOf = (word: string) =>
  /\p{L}/u.test(word) ? (/[aeiouy][\p{M}aeiouy]*[^aeiouy]*$/u.exec(word.normalize('NFD'))?.[0].slice(-4) ?? '') : '#';

export const letterTriples = (word: string) =>
  Array.from(`${word} `, (_, at) => `  ${word} `.slice(at, at + 3)).map((triple) =>
    bucketOf(0, triple, LETTER_BUCKETS),
  );

/** How many steps the broader view, by tags alone, is worth. */
const PRIOR_WEIGHT = 30;
/** The count of a word that the lexicon lists and the corpus never showed. */
const UNSEEN_COUNT = 0.1;

export class Usage {
  readonly #packed: PackedUsage;
  readonly #words: Map<string, string>;
  readonly #tags: number[];
  readonly #byEnding: Map<string, number[]>;
  readonly #steps = new Map<number, number>();
  readonly #totals: Float64Array;
  readonly #tagSteps: number[][];
  readonly #tagTotals: number[];
  #byFolded: Map<string, string[]> | undefined;
  #byLetter: Map<string, string[]> | undefined;

  constructor(packed: PackedUsage) {
    const { states, steps, words } = (this.#packed = packed);
    this.#words = new Map(words.split('\n').map((line) => [line.slice(0, line.indexOf('\t')), line]));
    const parts = states.map((state) => state.split(' '));
    const tags = [...new Set(parts.map(([tag]) => tag))];
    this.#tags = parts.map(([tag]) => tags.indexOf(tag));
    this.#byEnding = Map.groupBy(states.keys(), (state) => parts[state][1]);
    this.#totals = new Float64Array(states.length);
    this.#tagSteps = tags.map(() => tags.map(() => 0.5));
    for (let at = 0; at < steps.length; at += 3) {
      const [from, to, count] = [steps[at], steps[at + 1], steps[at + 2]];
      this.#steps.set(from * states.length + to, count);
      this.#totals[from] += count;
      this.#tagSteps[this.#tags[from]][this.#tags[to]] += count;
    }
    this.#tagTotals = this.#tagSteps.map((row) => row.reduce((sum, count) => sum + count));
  }

  has(word: string): boolean {
    return this.#words.has(word);
  }

  countOf(word: string): number {
    const fields = this.#words.get(word)?.split('\t') ?? [];
    return fields.reduce((sum, field, at) => (at > 0 && at % 2 === 0 ? sum + Number(field) : sum), 0);
  }

  /** The words in use that begin with a letter, all without their accents. */
  opening(letter: string): string[] {
    return (this.#byLetter ??= Map.groupBy(this.#folded.keys(), (word) => word[0])).get(letter) ?? [];
  }

  /** The words in use that are this one, once their accents are dropped. */
  accented(bare: string): string[] {
    return this.#folded.get(bare) ?? [];
  }

  get #folded(): Map<string, string[]> {
    return (this.#byFolded ??= Map.groupBy(this.#words.keys(), folded));
  }

  /** A word that was never seen is used like the rare words with its ending. */
  usesOf(word: string): Use[] {
    const fields = this.#words.get(word)?.split('\t').map(Number);
    if (!fields) return this.#rareUses(word, UNSEEN_COUNT);
    return fields.flatMap((state, at) => (at % 2 === 1 ? { state, share: fields[at + 1] / this.#totals[state] } : []));
  }

  /** A word that nobody has listed is as likely as its letters are. */
  usesOfUnlisted(word: string, count: number): Use[] {
    const surprise = letterTriples(word).reduce((sum, bucket) => sum + this.#packed.letters[bucket], 0) / 10;
    return this.#rareUses(word, count * Math.exp(-surprise));
  }

  /** The probability of one state after another. */
  step(from: number, to: number): number {
    const [tag, next] = [this.#tags[from], this.#tags[to]];
    const byTags = ((this.#tagSteps[tag][next] / this.#tagTotals[tag]) * this.#totals[to]) / this.#tagTotals[next];
    const seen = this.#steps.get(from * this.#totals.length + to) ?? 0;
    return (seen + PRIOR_WEIGHT * byTags) / (this.#totals[from] + PRIOR_WEIGHT);
  }

  #rareUses(word: string, count: number): Use[] {
    const states = this.#byEnding.get(endingOf(word)) ?? this.#byEnding.get('*') ?? [];
    const rarity = (state: number) => this.#packed.rarities[state] + 0.1;
    const total = states.reduce((sum, state) => sum + rarity(state), 0);
    return states.map((state) => ({ state, share: (count * rarity(state)) / total / this.#totals[state] }));
  }
}
