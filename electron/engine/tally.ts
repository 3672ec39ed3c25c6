/** How often each thing was seen. */
export class Tally extends Map<string, number> {
  static of(items: Iterable<string>): Tally {
    const tally = new Tally();
    for (const item of items) tally.add(item);
    return tally;
  }

  add(item: string, times = 1): void {
    this.set(item, this.count(item) + times);
  }

  count(item: string): number {
    return this.get(item) ?? 0;
  }

  /** The commonest first. */
  commonest({ limit = Infinity, atLeast = 1 }): [string, number][] {
    const frequent = [...this].filter(([, count]) => count >= atLeast);
    return frequent.sort((a, b) => b[1] - a[1]).slice(0, limit);
  }
}
