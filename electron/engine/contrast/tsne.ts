import type { Random } from '../random.ts';

export type Point = [x: number, y: number];

const STEPS = 600;

/** How likely each point is to pick each other as its neighbour, at a width that gives it about `perplexity` of them. */
function neighbourShares(distances: number[], own: number, perplexity: number): number[] {
  let shares: number[] = [];
  for (let [low, high, step] = [-12, 12, 0]; step < 40; step++) {
    const middle = (low + high) / 2;
    const weights = distances.map((distance, other) =>
      other === own ? 0 : Math.exp(-(distance ** 2) * Math.exp(middle)) + 1e-30,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    shares = weights.map((weight) => weight / total);
    const entropy = shares.reduce((sum, share) => sum - (share > 0 ? share * Math.log(share) : 0), 0);
    if (entropy > Math.log(perplexity)) low = middle;
    else high = middle;
  }
  return shares;
}

/** Exact t-SNE (van der Maaten and Hinton, 2008), for a few dozen points given by their distances. */
export function tsne(distances: number[][], perplexity: number, random: Random): Point[] {
  const conditional = distances.map((row, own) => neighbourShares(row, own, perplexity));
  const wanted = conditional.map((row, i) =>
    row.map((share, j) => (share + conditional[j][i]) / (2 * distances.length)),
  );
  let points = distances.map(() => [...random.normals(2, 0.01)] as Point);
  const speeds = distances.map((): Point => [0, 0]);

  for (let step = 0; step < STEPS; step++) {
    const closeness = points.map(([x, y], i) =>
      points.map(([u, v], j) => (i === j ? 0 : 1 / (1 + (x - u) ** 2 + (y - v) ** 2))),
    );
    const total = closeness.flat().reduce((sum, value) => sum + value);
    const exaggeration = step < STEPS / 6 ? 3 : 1;
    points = points.map((point, i, all) => {
      const along = (axis: 0 | 1) => {
        const slope = all.reduce(
          (sum, other, j) =>
            sum +
            (exaggeration * wanted[i][j] - closeness[i][j] / total) * closeness[i][j] * (point[axis] - other[axis]),
          0,
        );
        return point[axis] + (speeds[i][axis] = 0.8 * speeds[i][axis] - 8 * slope);
      };
      return [along(0), along(1)];
    });
  }
  return points;
}
