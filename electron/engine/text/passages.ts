/** About a third of a second's reading. */
export const PASSAGE_LENGTH = 5000;

/** Cuts a long text into passages that can be read apart, each ending where a sentence surely does. */
export function* passagesOf(text: string): Generator<{ text: string; start: number }> {
  const end = /\n\s*\n|(?<=\p{Ll}{5}[.!?]|[。！？])(?=\s*\n|\s+\p{Lu}|\p{sc=Han})/gu;
  for (let start = 0; start < text.length;) {
    end.lastIndex = start + PASSAGE_LENGTH;
    const stop = end.exec(text)?.index ?? text.length;
    yield { text: text.slice(start, stop), start };
    start = stop;
  }
}
