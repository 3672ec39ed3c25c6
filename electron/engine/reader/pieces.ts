import { Unigram } from '@huggingface/tokenizers';
import { remembered } from '../text/remembered.ts';

/** The encoder's pieces of words, each with its log probability. */
export type Vocabulary = [piece: string, score: number][];

export const [BOUNDARY_PIECE, UNKNOWN_PIECE] = [0, 3];
export const SPACE = '▁';

/** A longer word is an address or a string of digits, and its two ends say enough. */
const MOST_PIECES = 8;
const MOST_LETTERS = 60;

/** Cuts a word, with `SPACE` before it if it has one, into the numbers of its pieces. There is always at least one. */
export function pieceCutter(vocabulary: Vocabulary): (word: string) => number[] {
  const model = new Unigram({ type: 'Unigram', vocab: vocabulary, unk_id: UNKNOWN_PIECE }, '</s>');
  return remembered((word) => {
    const pieces = model
      .encode([word.slice(0, MOST_LETTERS).normalize('NFKC').replaceAll('’', "'").replaceAll('\u00ad', '') || SPACE])
      .map((piece) => model.tokens_to_ids.get(piece) ?? UNKNOWN_PIECE);
    return pieces.toSpliced(MOST_PIECES / 2, pieces.length - MOST_PIECES);
  });
}
