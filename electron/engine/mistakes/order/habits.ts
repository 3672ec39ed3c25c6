import { keyOf, orderingOf, reversed, type OrderCounts, type Ordering } from './counts.ts';
import type { Role } from './terms.ts';

/** The probability that a language puts `first` before `second`. */
export type Habits = (ordering: Ordering) => number;

type Merger = Partial<Record<Role, string>>;
const VERB_KINDS: Merger = { 'main-verb': 'verb', copula: 'auxiliary', 'second-auxiliary': 'auxiliary' };
const ALL_VERBS: Merger = { 'main-verb': 'verb', auxiliary: 'verb', copula: 'verb', 'second-auxiliary': 'verb' };
const BROAD_ROLES: Merger = {
  ...VERB_KINDS,
  'subject-pronoun': 'subject',
  'question-subject': 'subject',
  'object-pronoun': 'object',
  'indirect-object': 'object',
  predicate: 'verb',
  complement: 'object',
  particle: 'adverb',
  'negative-particle': 'negation',
  demonstrative: 'determiner',
  possessive: 'determiner',
  'long-adjective': 'adjective',
  'noun-modifier': 'adjective',
  possessor: 'noun-complement',
  'noun-clause': 'relative-clause',
};

/** Ever more exact views of an ordering. Where one has few examples, the view before it fills in. */
const VIEWS: { merger: Merger; bySetting: boolean }[] = [
  { merger: { ...BROAD_ROLES, ...ALL_VERBS }, bySetting: false },
  { merger: BROAD_ROLES, bySetting: false },
  { merger: VERB_KINDS, bySetting: false },
  { merger: VERB_KINDS, bySetting: true },
  { merger: {}, bySetting: true },
];

/** How many examples the broader view is worth. */
const PRIOR_WEIGHT = 5;

/** A use this much rarer than its alternative is a stray. */
export const STRAY_SHARE = 0.05;

const viewKey = (view: number, { setting, first, second }: Ordering) => {
  const { merger, bySetting } = VIEWS[view];
  return `${view} ${bySetting ? setting : ''} ${merger[first] ?? first} ${merger[second] ?? second}`;
};

/** Fits a language's habits to its counts, by Bayesian back-off from exact roles to broad ones. */
export function fitHabits(counts: OrderCounts): Habits {
  const totals = new Map<string, number>();
  for (const [key, count] of Object.entries(counts))
    VIEWS.forEach((_, view) => {
      const viewed = viewKey(view, orderingOf(key));
      totals.set(viewed, (totals.get(viewed) ?? 0) + count);
    });

  const sidesIn = (view: number, ordering: Ordering) =>
    [ordering, reversed(ordering)].map((order) => totals.get(viewKey(view, order)) ?? 0);
  const estimate = (ordering: Ordering) => {
    let [share, broaderCount] = [0.5, 0];
    VIEWS.forEach((_, view) => {
      if (viewKey(view, ordering) === viewKey(view, reversed(ordering))) return;
      const [seen, opposite] = sidesIn(view, ordering);
      // A kind of verb that is hardly ever used so ("I think not") is a set phrase, and says nothing about the habit.
      const isStray = view === VIEWS.length - 1 && seen + opposite < STRAY_SHARE * broaderCount;
      if (!isStray) share = (seen + PRIOR_WEIGHT * share) / (seen + opposite + PRIOR_WEIGHT);
      broaderCount = seen + opposite;
    });
    return share;
  };

  const known = new Map<string, number>();
  return (ordering) => {
    const key = keyOf(ordering);
    let probability = known.get(key);
    if (probability === undefined) known.set(key, (probability = estimate(ordering)));
    return probability;
  };
}
