import type { Writing } from '../languages/language.ts';
import { cutEnclitics } from './enclitics.ts';
import type { WordBoundaries } from './boundaries.ts';
import { GENDER_MARK } from './letters.ts';
import { segment } from './segmenter.ts';
import type { Token } from './token.ts';

const LETTER = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*`;
const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]`;
const DOMAINS = 'com|org|net|edu|gov|info|eu|uk|fr|ch|be|at|nl|br|pt|ru|lt|cn|jp|ca|de|es|it|se';
/** One letter of an abbreviation that has spaces in it: "a. C.", "z. B.". */
const SPACED_INITIAL = String.raw`[a-z]\.(?= ?[a-zA-Z]\.)|(?<=(?<!\p{L})[a-z]\. )[a-zA-Z]\.`;
const chunkPattern = (word: string) =>
  new RegExp(
    [
      String.raw`(?<whole>(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w.-])[a-z][a-z\d-]{1,62}(?:\.[a-z\d-]{1,63}){0,4}\.(?:${DOMAINS})(?![\p{L}\p{N}])|\d+(?:[.,:]\d+)+|(?:[a-zA-Z]{1,2}\.){2,}(?!\p{L})|${SPACED_INITIAL})`,
      word,
      String.raw`\.{2,}|[!?]+|-{2,}|''|\x60{2}|\p{RI}{2}|\S(?:[\p{M}\p{Emoji_Modifier}]|\u200d\S)*`,
    ].join('|'),
    'gu',
  );
const SPACED = chunkPattern(String.raw`(?<word>${LETTER}(?:['’‘ʼ´\x60-]${LETTER}|(?:${GENDER_MARK})\p{Ll}*)*)`);
const UNSPACED = chunkPattern(String.raw`(?<word>(?:${IDEOGRAPH}\p{M}*)+)|\p{Nd}+|[\p{sc=Latin}\p{sc=Cyrillic}\p{M}]+`);

/** The offsets inside a written word at which another word begins. */
function cutsIn(word: string, { unspaced, divides, enclitics }: Writing, learned: WordBoundaries): number[] {
  const ruled = divides ? Array.from(word.replace(/[‘ʼ´`]/g, "'").matchAll(divides), ({ index }) => index) : [];
  const found = unspaced && learned.segmenter ? segment(word, learned.segmenter) : [];
  const cuts = [...new Set([...ruled, ...found])].sort((a, b) => a - b);
  if (cuts.length > 0) return cuts.filter((cut) => cut > 0 && cut < word.length);
  return enclitics ? cutEnclitics(word, enclitics, learned.encliticExceptions) : [];
}

/** Every character of `text` that is not white space lands in exactly one token. */
export function tokenize(text: string, writing: Writing, learned: WordBoundaries = {}): Token[] {
  const tokens: Token[] = [];
  let done = 0;
  const add = (start: number, end: number) => {
    tokens.push({ form: text.slice(start, end), gap: text.slice(done, start), start, end });
    done = end;
  };

  for (const { 0: chunk, index, groups } of text.matchAll(writing.unspaced ? UNSPACED : SPACED)) {
    if (index < done) continue;
    const end = index + chunk.length;
    if (!groups?.word) add(index, end);
    else if (text[end] === '.' && text[end + 1] !== '.' && writing.abbreviations?.has({ form: chunk }))
      add(index, end + 1);
    else if (/['’]/.test(text[end] ?? '') && (chunk + text[end]).search(writing.divides ?? /^/) > chunk.length)
      add(index, end + 1);
    else {
      let start = index;
      for (const cut of [...cutsIn(chunk, writing, learned), chunk.length]) {
        add(start, index + cut);
        start = index + cut;
      }
    }
  }
  return tokens;
}
