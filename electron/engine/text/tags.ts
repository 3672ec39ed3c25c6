/** The word classes of Universal Dependencies. */
// prettier-ignore
export const TAGS = [
  'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'NOUN', 'NUM', 'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'VERB',
  'INTJ', 'SYM', 'X',
] as const;
export type Tag = (typeof TAGS)[number];
