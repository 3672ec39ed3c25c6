import type { Language } from '../languages/language.ts';
import type { Lexicon } from '../languages/lexicon/lexicon.ts';
import type { WordBoundaries } from '../text/boundaries.ts';
import type { Token } from '../text/token.ts';
import { tokenize } from '../text/tokenize.ts';
import { rereading } from './rereading.ts';
import { inputOf, type Script } from './input.ts';
import { labelGroupsOf, type LabelGroups } from './inventory.ts';
import type { AnyNetwork } from './network.ts';
import { Reading, softmax } from './reading.ts';
import { QUERIES, scoreOf, UNLISTED, type Candidate } from './traits.ts';

const NEGLIGIBLE = 1e-4;

/** Reads one language's text. */
export class Reader {
  readonly language: Language;
  readonly #network: AnyNetwork;
  readonly #script: Script;
  readonly #groups: LabelGroups;

  constructor(network: AnyNetwork, language: Language, boundaries: WordBoundaries, lexicon?: Lexicon) {
    this.language = language;
    this.#network = network;
    this.#script = { language: network.inventory.languages.indexOf(language.code), boundaries, lexicon };
    this.#groups = labelGroupsOf(network.inventory);
  }

  /** The same reader, which does not read these sentences again, nor any other twice. */
  knowing(readings: Reading[]): Reader {
    const { boundaries, lexicon } = this.#script;
    const known = [...new Set(readings)].map(({ tokens, scores }) => [this.#inputOf(tokens), scores] as const);
    return new Reader(rereading(this.#network, known), this.language, boundaries, lexicon);
  }

  tokenize(text: string): Token[] {
    return tokenize(text, this.language.writing ?? {}, this.#script.boundaries);
  }

  async read(sentences: readonly (readonly Token[])[]): Promise<Reading[]> {
    const { inventory } = this.#network;
    const inputs = sentences.map((tokens) => this.#inputOf(tokens));
    return (await this.#network.run(inputs)).map(
      (scores, at) =>
        new Reading(sentences[at], inputs[at].pieces.length - 1, scores, this.#groups, inventory.relations),
    );
  }

  /**
   * Given that the word at `at` is wrong, or that one is missing before it: the probability of each word that may be
   * meant, the likeliest first. The language's common words are candidates besides those that are given.
   */
  choose(
    { scores, tokens }: Reading,
    at: number,
    type: keyof typeof QUERIES,
    own: Candidate[],
  ): { form: string; probability: number }[] {
    const both = scores.queries[(at + 1) % (tokens.length + 1)];
    const query = both.subarray((QUERIES[type] * both.length) / 2).subarray(0, both.length / 2);
    const { traits } = this.#network;
    const candidates = [
      ...traits.commonIn(this.language.code),
      ...own.map((candidate) => ({ form: candidate.form, vector: traits.vectorOf(candidate) })),
    ];
    const byForm = new Map<string, number>();
    softmax(candidates.map(({ vector }) => scoreOf(vector, query))).forEach((probability, index) => {
      const { form } = candidates[index];
      if (probability > NEGLIGIBLE && form !== UNLISTED) byForm.set(form, (byForm.get(form) ?? 0) + probability);
    });
    return Array.from(byForm, ([form, probability]) => ({ form, probability })).sort(
      (a, b) => b.probability - a.probability,
    );
  }

  #inputOf(tokens: readonly Token[]) {
    return inputOf(tokens, this.#script, this.#network.piecesOf);
  }
}
