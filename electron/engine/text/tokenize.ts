import type { Writing } from '../languages/language.ts';
import { cutEnclitics } from './enclitics.ts';
import { segment, type Segmenter } from './segmenter.ts';
import type { Token } from './token.ts';

/** What a pack has learned about where words end. */
export interface WordBoundaries {
  segmenter?: Segmenter;
  /** Folded words for which the rule about enclitics gives the wrong answer. */
  encliticExceptions?: ReadonlySet<string>;
}

const LETTER = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*`;
const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー々]`;
const chunkPattern = (word: string) =>
  new RegExp(
    [
      String.raw`(?<whole>(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\d+(?:[.,:]\d+)+|(?:[a-zA-Z]{1,2}\.){2,}(?!\p{L}))`,
      word,
      String.raw`\.{2,}|[!?]+|-{2,}|''|\x60{2}|\p{RI}{2}|\S(?:[\p{M}\p{Emoji_Modifier}]|\u200d\S)*`,
    ].join('|'),
    'gu',
  );
const SPACED = chunkPattern(String.raw`(?<word>${LETTER}(?:['’‘ʼ´\x60-]${LETTER})*)`);
const UNSPACED = chunkPattern(String.raw`(?<word>(?:${IDEOGRAPH}\p{M}*)+)|\p{Nd}+|[\p{sc=Latin}\p{sc=Cyrillic}\p{M}]+`);

/** The offsets inside a written word at which another word begins. */
function cutsIn(word: string, { unspaced, divides, enclitics }: Writing, learned: WordBoundaries): number[] {
  if (unspaced && learned.segmenter) return segment(word, learned.segmenter);
  if (divides) {
    const cuts = Array.from(word.replace(/[‘ʼ´`]/g, "'").matchAll(divides), ({ index }) => index);
    if (cuts.length > 0) return cuts.filter((cut) => cut > 0 && cut < word.length);
  }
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
