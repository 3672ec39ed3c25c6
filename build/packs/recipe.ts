/** How every reading network is trained. */
export const RECIPE = {
  shape: { width: 128, blocks: 'nnanana', hidden: 192, heads: 4, pointerWidth: 64 },
  clues: 26_000,
  /** The first stage has only treebanks. Before each later one, the network reads the everyday sentences afresh. */
  stages: [
    { share: 0.14, goldShare: 1 },
    { share: 0.22, goldShare: 0.35 },
    { share: 0.64, goldShare: 0.25 },
  ],
  batchTokens: 2000,
  matrixRate: 0.011,
  distanceRate: 0.15,
  embeddingRate: 0.03,
  dropout: 0.1,
};
export type Recipe = typeof RECIPE;

/** Whose mistakes to imitate: every language once, and those with many learners more often. */
export const COMMON_NATIVES: Partial<Record<string, number>> = {
  en: 14,
  fr: 5,
  es: 5,
  de: 6,
  ru: 4,
  zh: 4,
  ja: 2,
  it: 2,
  pt: 2,
  ar: 2,
  pl: 2,
};
