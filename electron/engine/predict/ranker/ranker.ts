/** The pair model: how likely a learner is to make each mistake that a sentence has occasion for. */
import { AttestedEdits, type AttestedEdit } from '../../mistakes/attested.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import type { TransferModel } from '../../mistakes/order/transfer.ts';
import type { Grammar } from '../../mistakes/word-kind.ts';
import type { Reading } from '../../reader/reading.ts';
import { bearingOn } from './contrast.ts';
import { traitOf, type Occasion, type Trait } from './occasion.ts';
import { orderOccasions } from './order-occasions.ts';
import { wordOccasions } from './word-occasions.ts';

/** What was learned from one body of corrected sentences. A class's adds to the built-in one. */
export interface Experience {
  /** In log-odds. */
  weights: [Trait, number][];
  attested: AttestedEdit[];
  /** The same for whether the checker finds a mistake. A class adds none. */
  findable?: [Trait, number][];
}

/** In log-odds, the rate that every occasion starts from. */
const USUAL_RATE = -6;

export const probabilityOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

export class Ranker {
  readonly sides: TransferModel;
  readonly #experiences: Experience[];
  readonly #weights = new Map<Trait, number>();
  readonly #findable: Map<Trait, number>;
  readonly #attested: AttestedEdits;

  constructor(sides: TransferModel, experiences: Experience[]) {
    this.sides = sides;
    this.#experiences = experiences;
    for (const [trait, weight] of experiences.flatMap(({ weights }) => weights))
      this.#weights.set(trait, (this.#weights.get(trait) ?? 0) + weight);
    this.#findable = new Map(experiences.flatMap(({ findable = [] }) => findable));
    this.#attested = new AttestedEdits(experiences.flatMap(({ attested }) => attested));
  }

  with(experience: Experience): Ranker {
    return new Ranker(this.sides, [...this.#experiences, experience]);
  }

  /** Those of a speaker of any language. */
  allOccasionsIn(reading: Reading, grammar: Grammar, kinds: readonly Kind[]): Occasion[] {
    return [
      ...(kinds.includes('order') ? orderOccasions(reading, grammar.language, this.sides.target) : []),
      ...(kinds.some((kind) => kind !== 'order') ? wordOccasions(reading, grammar, this.#attested, kinds) : []),
    ];
  }

  /** With the traits that this pair adds, and without those that it gives no cause for. */
  occasionsIn(reading: Reading, grammar: Grammar, kinds: readonly Kind[]): Occasion[] {
    return this.allOccasionsIn(reading, grammar, kinds).flatMap((occasion) => {
      const bearing = bearingOn(occasion.contrast, this.sides);
      if (!bearing) return [];
      return { ...occasion, traits: [...occasion.traits, ...bearing.facts.map(traitOf)], exposure: bearing.exposure };
    });
  }

  /** What the traits add to the log-odds. */
  weightOf(traits: Trait[]): number {
    return traits.reduce((sum, trait) => sum + (this.#weights.get(trait) ?? 0), 0);
  }

  /** The probability that the checker would undo the mistake. */
  chanceOfFinding({ traits }: Occasion): number {
    return probabilityOf(traits.reduce((sum, trait) => sum + (this.#findable.get(trait) ?? 0), 0));
  }

  /** The log-odds that a learner makes the mistake. */
  scoreOf({ traits, exposure = 0 }: Occasion): number {
    return USUAL_RATE + exposure + this.weightOf(traits);
  }
}
