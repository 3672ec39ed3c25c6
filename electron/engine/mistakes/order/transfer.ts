import type { Marking } from '../../languages/marking.ts';
import { keyOf, orderingOf, reversed, type OrderingKey } from './counts.ts';
import { allEvidence, type EvidenceById, type OrderStatistics } from './evidence.ts';
import { fitHabits, type Habits } from './habits.ts';

/** One language of a pair, as it was fitted. */
export interface Side {
  code: string;
  /** Only where the user has named it. */
  name?: string;
  evidence: EvidenceById;
  /** Of each ordering and its reverse, only the one whose key sorts first. */
  habits: Partial<Record<OrderingKey, number>>;
  marking?: Marking;
}

/** Which moves a native language invites in a target language. Plain data, so that it can be stored and sent. */
export interface TransferModel {
  native: Side;
  target: Side;
}

/** Languages that were added with release 0.1.0 have no marking. */
export type Statistics = OrderStatistics & { marking?: Marking };

export interface CountedLanguage {
  code: string;
  name?: string;
  statistics: Statistics;
}

/** Fits both languages' habits to every ordering that either of them uses. */
export function trainTransferModel(native: CountedLanguage, target: CountedLanguage): TransferModel {
  const orderings = Object.keys({ ...native.statistics.orderings, ...target.statistics.orderings })
    .map(orderingOf)
    .map((ordering) => (ordering.first < ordering.second ? ordering : reversed(ordering)));
  const fit = ({ code, name, statistics }: CountedLanguage): Side => {
    const habits = fitHabits(statistics.orderings);
    const fitted = orderings.map((ordering) => [keyOf(ordering), Math.round(1000 * habits(ordering)) / 1000] as const);
    const { marking } = statistics;
    return { code, name, evidence: allEvidence(statistics, code), habits: Object.fromEntries(fitted), marking };
  };
  return { native: fit(native), target: fit(target) };
}

export const habitsOf =
  ({ habits }: Side): Habits =>
  (ordering) =>
    habits[keyOf(ordering)] ?? 1 - (habits[keyOf(reversed(ordering))] ?? 0.5);

/** A check needs no native language; with one, it can say more. */
export type KnownSides = Pick<TransferModel, 'target'> & Partial<TransferModel>;
