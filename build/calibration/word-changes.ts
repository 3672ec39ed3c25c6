/** How well a correction matches the reference, counted in changes to single words. */

/** Case, spacing and punctuation never count. */
const wordsOf = (text: string) =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The replacements, insertions and deletions of a shortest alignment, each as its place in `from` and its word. */
export function changesBetween(from: string, to: string): string[] {
  const [a, b] = [wordsOf(from), wordsOf(to)];
  const costs = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  a.forEach((word, i) => {
    const row = [i + 1];
    b.forEach((other, j) => row.push(Math.min(costs[i][j] + Number(word !== other), costs[i][j + 1] + 1, row[j] + 1)));
    costs.push(row);
  });
  const changes: string[] = [];
  for (let [i, j] = [a.length, b.length]; i + j > 0;) {
    if (i > 0 && j > 0 && costs[i][j] === costs[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1])) {
      if (a[--i] !== b[--j]) changes.push(`${i} =${b[j]}`);
    } else if (i > 0 && costs[i][j] === costs[i - 1][j] + 1) changes.push(`${--i} -`);
    else changes.push(`${i} +${b[--j]}`);
  }
  return changes;
}

/** F0.5 weighs precision twice as much as recall. */
export function changeScores(cases: { learner: string; correct: string }[], outputs: string[]) {
  let [right, made, needed] = [0, 0, 0];
  cases.forEach(({ learner, correct }, index) => {
    const [wanted, got] = [correct, outputs[index]].map((text) => new Set(changesBetween(learner, text)));
    right += wanted.intersection(got).size;
    made += got.size;
    needed += wanted.size;
  });
  return { precision: right / made, recall: right / needed, score: (1.25 * right) / (0.25 * needed + made) };
}
