/**
 * The best dependency tree under `scores[dependent][head]`, by Chu-Liu-Edmonds. Node 0 is the root and gets
 * exactly one dependent. Returns each node's head.
 */
export function bestTree(scores: ArrayLike<number>[]): number[] {
  // Charging every root arc more than any arc can gain makes a second one never pay, and changes nothing else.
  const ROOT_CHARGE = 1e6;
  const greedy = scores.map((row, dependent) => {
    let best = 0;
    for (let head = 1; dependent > 0 && head < row.length; head++)
      if (head !== dependent && row[head] > row[best]) best = head;
    return best;
  });
  if (!cycleIn(greedy) && greedy.lastIndexOf(0) === greedy.indexOf(0, 1)) return greedy;

  const scoreOf = (dependent: number, head: number) =>
    head === dependent ? -Infinity : scores[dependent][head] - (head === 0 ? ROOT_CHARGE : 0);
  return contract(greedy.map((_, dependent) => greedy.map((_, head) => scoreOf(dependent, head))));
}

function bestHeads(matrix: number[][]): number[] {
  return matrix.map((row, node) => {
    let best = 0;
    if (node > 0) for (let head = 1; head < row.length; head++) if (row[head] > row[best]) best = head;
    return best;
  });
}

function cycleIn(heads: number[]): number[] | undefined {
  const reachedFrom = new Int32Array(heads.length);
  for (let start = 1; start < heads.length; start++) {
    let node = start;
    for (; node !== 0 && reachedFrom[node] === 0; node = heads[node]) reachedFrom[node] = start;
    if (reachedFrom[node] !== start) continue;
    const cycle = [node];
    for (let next = heads[node]; next !== node; next = heads[next]) cycle.push(next);
    return cycle;
  }
  return undefined;
}

/** Solves the smaller problem in which one cycle is a single node, then opens the cycle where it is entered. */
function contract(matrix: number[][]): number[] {
  const heads = bestHeads(matrix);
  const cycle = cycleIn(heads);
  if (!cycle) return heads;

  const outside = heads.map((_, node) => node).filter((node) => !cycle.includes(node));
  const merged = outside.length;
  const bestInCycle = (score: (member: number) => number) => cycle.reduce((a, b) => (score(b) > score(a) ? b : a));
  const entryGain = (member: number, head: number) => matrix[member][head] - matrix[member][heads[member]];
  const exits = outside.map((node) => bestInCycle((member) => matrix[node][member]));
  const entries = outside.map((head) => bestInCycle((member) => entryGain(member, head)));

  const smaller = contract([
    ...outside.map((node, index) => [...outside.map((head) => matrix[node][head]), matrix[node][exits[index]]]),
    [...outside.map((head, index) => entryGain(entries[index], head)), -Infinity],
  ]);
  outside.forEach((node, index) => (heads[node] = smaller[index] === merged ? exits[index] : outside[smaller[index]]));
  heads[entries[smaller[merged]]] = outside[smaller[merged]];
  return heads;
}
