/** Cuts the published encoder's vocabulary down to the pieces that the twelve languages use. */
import { pieceCutter, SPACE, UNKNOWN_PIECE, type Vocabulary } from '../../electron/engine/reader/pieces.ts';
import type { Tally } from '../../electron/engine/tally.ts';

const CHARACTER = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}]?$/u;

/** The rows to keep, in order: every single character of the languages' scripts, then the commonest pieces. */
export function keptPieces(published: Vocabulary, wordsByLanguage: Tally[], size: number): number[] {
  const piecesOf = pieceCutter(published);
  const uses = Float64Array.from(published, ([piece], row) =>
    row <= UNKNOWN_PIECE || CHARACTER.test(piece.replace(SPACE, '')) ? Number.MAX_VALUE : 0,
  );
  for (const words of wordsByLanguage) {
    // A language with little text must not lose its words to one with much.
    const weight = words.values().reduce((sum, count) => sum + count) ** -0.7;
    for (const [word, count] of words) for (const piece of piecesOf(word)) uses[piece] += weight * count;
  }
  return [...uses.keys()]
    .sort((a, b) => uses[b] - uses[a])
    .slice(0, size)
    .sort((a, b) => a - b);
}
