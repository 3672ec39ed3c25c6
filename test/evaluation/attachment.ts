/** Labelled attachment from raw text, as in the CoNLL 2018 shared task. */

interface Scored {
  /** Where its written token lies among the sentence's non-space characters, and which part of it this is. */
  key: string;
  head: number;
  relation: string;
}

/** Within a token of several words, words are matched by their place. */
function wordsOf(sentence: string): Scored[] {
  const words: Scored[] = [];
  let [offset, first, last] = [0, 0, 0];
  let span = '';
  for (const [id, form, , , , , head, relation] of sentence
    .split('\n')
    .filter((line) => /^\d+(-\d+)?\t/.test(line))
    .map((line) => line.split('\t'))) {
    const [from, to = from] = id.split('-').map(Number);
    if (from > last) {
      span = `${offset}-${(offset += form.replace(/\s/g, '').length)}`;
      [first, last] = [from, to];
    }
    if (!id.includes('-'))
      words.push({ key: `${span} ${from - first}`, head: Number(head), relation: relation.split(':')[0] });
  }
  return words;
}

/** A token such as "don't" whose words spell it out is the same as those words written together. */
const withoutPlainRanges = (sentence: string) =>
  sentence.replace(
    /^\d+-\d+\t([^\t]+)\t.*\n(?=\d+\t([^\t]+)\t.*\n\d+\t([^\t]+)\t)/gm,
    (range, whole: string, a: string, b: string) => (whole === a + b ? '' : range),
  );

export const sentencesIn = (conllu: string) => conllu.trim().split(/\n\n+/);
export const rawTextOf = (sentence: string) => /^# text = (.*)$/m.exec(sentence)?.[1] ?? '';

/** F1 over pairs of a gold and a parsed sentence. */
export function labelledAttachment(pairs: [gold: string, parsed: string][]): number {
  let [right, total] = [0, 0];
  for (const pair of pairs) {
    const [gold, parsed] = pair.map((sentence) => {
      const words = wordsOf(withoutPlainRanges(sentence));
      return words.map(({ key, head, relation }) => `${key} ${relation} ${words[head - 1]?.key}`);
    });
    right += new Set(gold).intersection(new Set(parsed)).size;
    total += gold.length + parsed.length;
  }
  return (2 * right) / total;
}
