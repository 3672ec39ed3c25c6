/** The kinds of mistake, the gravest first. */
// prettier-ignore
export const KINDS = [
  'order', 'phrase', 'auxiliary', 'verb-form', 'pronoun', 'preposition', 'article', 'agreement', 'contraction', 'spelling',
] as const;
export type Kind = (typeof KINDS)[number];

/** What a kind's mistakes are filed under, where nothing narrower is known. `auxiliary` is the name of an order construction. */
export const topicOfKind = <Id extends string>(kind: Id) =>
  (kind === 'auxiliary' ? 'helping-verb' : kind) as Id extends 'auxiliary' ? 'helping-verb' : Id;
