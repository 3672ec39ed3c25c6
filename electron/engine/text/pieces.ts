/** About a tenth of a second's reading. */
export const PIECE_LENGTH = 10_000;

/** Cuts a long text into pieces that can be read apart, each ending where a sentence surely does. */
export function* piecesOf(text: string): Generator<{ text: string; start: number }> {
  const end = /\n\s*\n|(?<=\p{Ll}{5}[.!?]|[。！？])(?=\s*\n|\s+\p{Lu}|\p{sc=Han})/gu;
  for (let start = 0; start < text.length;) {
    end.lastIndex = start + PIECE_LENGTH;
    const stop = end.exec(text)?.index ?? text.length;
    yield { text: text.slice(start, stop), start };
    start = stop;
  }
}
