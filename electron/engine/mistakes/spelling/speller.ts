/** Chooses each word's standard form together with its class, by summing over every path through the candidates. */
import type { Language } from '../../languages/language.ts';
import type { Lexicon } from '../../languages/lexicon/lexicon.ts';
import { folded, plain, withoutAccents } from '../../text/letters.ts';
import { isPunctuation, type Token } from '../../text/token.ts';
import { Candidates, type Candidate, type Options } from './candidates.ts';
import { EDGE, type Usage, type Use } from './usage.ts';

export interface Restoration extends Candidate {
  position: number;
}

type Node = Use & { candidate?: Candidate };

/** How often a word loses its accents: for a writer who has left some out and typed none, and for any other. */
const ACCENTS_DROPPED = { careless: 1, careful: 0.015 };
/** The probability that a restoration needs. Changing one word into another needs more, from a careful writer. */
const SURE = { usually: 0.8, ofAWord: 0.9 };
/** How many words of a corpus would be in no list. */
const UNLISTED_COUNT = 60_000;

const hasAccent = (word: string) => withoutAccents(word) !== word;

/** For each place, each node's probability given all the places before it; or after it, if the lattice is turned round. */
function sweep(lattice: Node[][], step: (from: number, to: number) => number): number[][] {
  let previous = [{ state: EDGE, weight: 1 }];
  return lattice.map((nodes) => {
    const reach = nodes.map(({ state }) =>
      previous.reduce((sum, from) => sum + from.weight * step(from.state, state), 0),
    );
    const total = nodes.reduce((sum, { share }, at) => sum + share * reach[at], 0);
    previous = nodes.map(({ state, share }, at) => ({ state, weight: (share * reach[at]) / total }));
    return reach;
  });
}

/** A learner's own ending is a matter of grammar, and the nearest word is seldom the right one: "childs", "tieno". */
const changesEnding = (typed: string, { form, construction }: Candidate) =>
  construction === 'typo' &&
  !/(.)\1$/.test(typed) &&
  [folded(form), folded(form).slice(0, -1)].some((stem) => [typed, typed.slice(0, -1)].includes(stem));

export class Speller {
  readonly #candidates: Candidates;
  readonly #language: Language;
  readonly #lexicon: Lexicon;
  readonly #loadUsage: () => Usage;

  constructor(language: Language, lexicon: Lexicon, loadUsage: () => Usage) {
    this.#language = language;
    this.#lexicon = lexicon;
    this.#loadUsage = loadUsage;
    this.#candidates = new Candidates(language, lexicon, loadUsage);
  }

  get #usage(): Usage {
    return this.#loadUsage();
  }

  /** Only those that are sure. */
  restorationsIn(tokens: readonly Token[]): Restoration[] {
    const options = tokens.map((_, position) => this.#candidates.for(tokens, position));
    if (options.every(({ others }) => others.length === 0)) return [];
    const words = tokens.map(({ form }) => plain(form));
    const isCareless =
      !words.some(hasAccent) && options.some(({ isWord, others }) => !isWord && others[0]?.construction === 'accents');

    const lattice = options.map((option, position) => this.#nodes(words[position], option, isCareless));
    const forward = sweep(lattice, (from, to) => this.#usage.step(from, to));
    const backward = sweep(lattice.toReversed(), (to, from) => this.#usage.step(from, to)).reverse();
    return options.flatMap(({ isWord, others }, position) => {
      const weightOf = (isMeant: (node: Node) => boolean) =>
        lattice[position].reduce(
          (sum, node, at) => sum + (isMeant(node) ? forward[position][at] * node.share * backward[position][at] : 0),
          0,
        );
      const needed = (isWord && !isCareless ? SURE.ofAWord : SURE.usually) * weightOf(() => true);
      const sure = others.find((other) => weightOf(({ candidate }) => candidate === other) > needed);
      return sure && !changesEnding(folded(words[position]), sure) && !this.#mayBeMisplaced(tokens, position)
        ? { ...sure, position }
        : [];
    });
  }

  /** A pronoun after an infinitive may be spelt right and placed wrong, which only the reader can tell: "voir la". */
  #mayBeMisplaced(tokens: readonly Token[], position: number): boolean {
    const before = position > 0 ? this.#lexicon.entriesOf(plain(tokens[position - 1].form)) : [];
    const isLast = tokens.slice(position + 1).every(isPunctuation);
    return (
      isLast &&
      Boolean(this.#language.clitics?.has(tokens[position])) &&
      before.some(({ features }) => features.VerbForm === 'Inf')
    );
  }

  #nodes(typed: string, { isWord, others }: Options, isCareless: boolean): Node[] {
    const usage = this.#usage;
    const own = isWord || others.length === 0 ? usage.usesOf(typed) : usage.usesOfUnlisted(typed, UNLISTED_COUNT);
    const restored = others.flatMap((candidate) => {
      if (candidate.changesTense && !isCareless) return [];
      const isDropped = isWord && hasAccent(candidate.form);
      const chance = candidate.chance * (isDropped ? ACCENTS_DROPPED[isCareless ? 'careless' : 'careful'] : 1);
      const uses = usage.usesOf(plain(candidate.form).replace(/.*[ ']/, ''));
      return uses.map(({ state, share }) => ({ state, share: share * chance, candidate }));
    });
    return others[0]?.construction === 'chat-spelling' ? restored : [...own, ...restored];
  }
}
