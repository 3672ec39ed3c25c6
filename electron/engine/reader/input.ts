/** What the reader is shown of a sentence, in training and in use. */
import type { Lexicon } from '../languages/lexicon/lexicon.ts';
import type { WordBoundaries } from '../text/boundaries.ts';
import { unhyphenated, withoutGenderMarks } from '../text/letters.ts';
import type { Token } from '../text/token.ts';
import { BOUNDARY_PIECE, SPACE } from './pieces.ts';

/** The boundary comes first, as a word of one piece. */
export interface Input {
  pieces: number[];
  /** For each piece, its language and whether the lexicon lacks its word. */
  marks: number[];
  /** Where each word's pieces begin. */
  firsts: number[];
}

export const MARKS_A_LANGUAGE = 2;

export interface Script {
  /** Its place in the inventory. */
  language: number;
  boundaries: WordBoundaries;
  lexicon?: Lexicon;
}

/** The words as the encoder's vocabulary spells them. */
export const shownWords = (tokens: readonly Token[], { segmenter }: WordBoundaries) =>
  tokens.map(({ form, gap, given }, position) => {
    const word = withoutGenderMarks(given?.standIn ?? form);
    return (gap || position === 0 ? SPACE : '') + (segmenter?.simplify(word) ?? word);
  });

export function inputOf(tokens: readonly Token[], script: Script, piecesOf: (word: string) => number[]): Input {
  const { language, boundaries, lexicon } = script;
  const listed = MARKS_A_LANGUAGE * language;
  const input = { pieces: [BOUNDARY_PIECE], marks: [listed], firsts: [0] };
  shownWords(tokens, boundaries).forEach((shown, position) => {
    const word = unhyphenated(shown.replace(SPACE, ''));
    const isUnlisted = /^\p{L}+$/u.test(word) && lexicon?.entriesOf(word).length === 0;
    input.firsts[position + 1] = input.pieces.length;
    for (const piece of piecesOf(shown)) {
      input.pieces.push(piece);
      input.marks.push(listed + Number(isUnlisted));
    }
  });
  return input;
}
