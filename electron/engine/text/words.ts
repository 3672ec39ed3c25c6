import { folded } from './letters.ts';

/** A text's words, folded, for counting, comparing and searching. A Chinese or Japanese character is a word. */
export const wordsIn = (text: string): string[] =>
  folded(text).match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]|[[\p{L}\p{M}\p{N}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]]+/gv,
  ) ?? [];
