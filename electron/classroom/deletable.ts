export const DELETABLE_KINDS = ['entry', 'learner', 'assignment', 'class'] as const;
export const DAYS_IN_BIN = 30;

export interface Deletable {
  kind: (typeof DELETABLE_KINDS)[number];
  id: number;
}

/** Something in the bin, as its list shows it. */
export interface Binned extends Deletable {
  name: string;
  className: string;
  opening: string;
  /** How many go with it. */
  texts: number;
  deletedAt: string;
}
