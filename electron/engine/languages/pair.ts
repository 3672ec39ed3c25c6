export interface Pair {
  native: string;
  target: string;
}

export const isSamePair = (a: Pair, b: Pair) => a.native === b.native && a.target === b.target;

export const pairKey = ({ native, target }: Pair) => `${native} ${target}`;
