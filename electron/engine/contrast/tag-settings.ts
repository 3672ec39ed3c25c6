/** `decoder` predicts each tag from those before it; `reconstruction` first lets an encoder read the whole window. */
export const OBJECTIVES = ['decoder', 'reconstruction'] as const;

export const TAG_SETTING_RANGES = {
  vectorSize: { min: 2, max: 32 },
  cellSize: { min: 4, max: 128 },
  runs: { min: 2, max: 64 },
  seed: { min: 0, max: 2 ** 31 - 1 },
};

export type TagSettings = Record<keyof typeof TAG_SETTING_RANGES, number> & { objective: (typeof OBJECTIVES)[number] };

export const DEFAULT_TAG_SETTINGS: TagSettings = {
  vectorSize: 5,
  cellSize: 32,
  runs: 20,
  seed: 1,
  objective: 'decoder',
};
