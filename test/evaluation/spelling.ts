/** Spoils set-aside sentences as a hasty typist would, and counts the words that are restored. */
import type { DataFolder } from '../../build/packs/data-folder.ts';
import type { Splice } from '../../electron/engine/check/apply.ts';
import { Random } from '../../electron/engine/random.ts';
import { withoutAccents } from '../../electron/engine/text/letters.ts';
import { shareOf } from './measures.ts';
import { markdownTable, percent, shown } from './tables.ts';

/** The edits that a checker would make to each sentence. */
export type Respeller = (sentences: string[], target: string) => Promise<Splice[][]>;

const KEYS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const WORD = /\p{L}+/gu;
const TYPO_SHARE = 0.25;

/** A key beside the right one, a key left out, one doubled, or two in the wrong order; anywhere in the word. */
function withTypo(word: string, random: Random): string {
  const at = random.below(word.length);
  const [before, key, after] = [word.slice(0, at), word[at], word.slice(at + 1)];
  const row = KEYS.find((keys) => keys.includes(key)) ?? '';
  const beside = row[row.indexOf(key) + random.pick([-1, 1])] ?? key;
  return before + random.pick([beside + after, after, key + key + after, after.charAt(0) + key + after.slice(1)]);
}

/** Every accent goes, and one sentence in four gets a typo in a word of four letters or more. */
function spoilt(sentence: string, random: Random): string {
  const bare = withoutAccents(sentence);
  const words = [...bare.matchAll(WORD)].filter(([word]) => /^\p{Ll}{4,}$/u.test(word));
  if (words.length === 0 || !random.chance(TYPO_SHARE)) return bare;
  const { 0: word, index } = random.pick(words);
  return bare.slice(0, index) + withTypo(word, random) + bare.slice(index + word.length);
}

/** Counted in words. F0.5 weighs precision twice as much as recall. */
export async function restorationScores(respell: Respeller, sentences: string[], target = '') {
  const random = new Random(1);
  const typed = sentences.map((sentence) => spoilt(sentence, random));
  let [right, made, needed] = [0, 0, 0];
  (await respell(typed, target)).forEach((edits, index) => {
    const meant = sentences[index].normalize('NFC').match(WORD) ?? [];
    [...typed[index].matchAll(WORD)].forEach(({ 0: word, index: start }, position) => {
      const edit = edits.find((other) => other.start === start);
      needed += Number(word !== meant[position]);
      made += Number(edit !== undefined);
      right += Number(edit !== undefined && edit.replacement === meant[position]);
    });
  });
  const [precision, recall] = [right / made, right / needed];
  return { precision, recall, score: (1.25 * precision * recall) / (0.25 * precision + recall) };
}

export async function spellingTable(
  respell: Respeller,
  data: DataFolder,
  targets: string[],
  size?: number,
): Promise<string> {
  const rows: string[][] = [];
  for (const target of targets) {
    const sentences = data.everyday(target).evaluation.slice(0, size);
    const { precision, recall, score } = await restorationScores(respell, sentences, target);
    const alarms = shareOf((await respell(sentences, target)).map(({ length }) => length > 0));
    rows.push([target, percent(precision), percent(recall), score.toFixed(3), shown(alarms)]);
  }
  return markdownTable(['', 'precision', 'recall', 'F0.5', 'unspoilt sentences flagged'], rows);
}
