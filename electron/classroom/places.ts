/** Finding words in a text. */
import type { Stretch } from './marks.ts';

/** Chinese and Japanese have no spaces, so there any character may begin a word. */
const LETTER = /[[\p{L}\p{M}\p{N}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]]/v;

const isInsideWord = (text: string, at: number) => LETTER.test(text[at - 1] ?? '') && LETTER.test(text[at] ?? '');

/** Every place where `words` stand whole. */
export function placesOf(words: string, text: string): Stretch[] {
  const places: Stretch[] = [];
  for (let start = words ? text.indexOf(words) : -1; start >= 0; start = text.indexOf(words, start + 1)) {
    const end = start + words.length;
    if (!isInsideWord(text, start) && !isInsideWord(text, end)) places.push({ start, end });
  }
  return places;
}

/** A selection as it was meant: whole words, without the spaces around them. */
export function wholeWords(text: string, { start, end }: Stretch): Stretch {
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  if (start === end) return { start, end };
  while (isInsideWord(text, start)) start--;
  while (isInsideWord(text, end)) end++;
  return { start, end };
}
