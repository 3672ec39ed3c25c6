/** Spearman's correlation of two orderings, over the items that both hold. */
export function rankCorrelation(first: readonly string[], second: readonly string[]): number {
  const [a, b] = [first.filter((item) => second.includes(item)), second.filter((item) => first.includes(item))];
  const squares = a.reduce((sum, item, rank) => sum + (rank - b.indexOf(item)) ** 2, 0);
  return a.length < 2 ? NaN : 1 - (6 * squares) / (a.length * (a.length ** 2 - 1));
}
