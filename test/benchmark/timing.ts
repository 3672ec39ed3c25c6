export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function timesOf<Item>(items: Item[], work: (item: Item) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

export const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
export const percentile = (times: number[], share: number) =>
  duration(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
export const spread = (times: number[]) => `${percentile(times, 0.5)}; 95th percentile ${percentile(times, 0.95)}`;

/** Words a second, to the nearest hundred. */
export const rate = (words: number, ms: number) => (Math.round((10 * words) / ms) * 100).toLocaleString('en');
