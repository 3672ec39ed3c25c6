/** The kinds of mistake, the gravest first. */
// prettier-ignore
export const KINDS = [
  'order', 'phrase', 'auxiliary', 'verb-form', 'pronoun', 'preposition', 'article', 'agreement', 'contraction', 'spelling',
] as const;
export type Kind = (typeof KINDS)[number];
