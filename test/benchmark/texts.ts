export const wordsIn = (text: string) => text.split(/\s+/).length;

/** As many of the sentences as so many words hold, each a paragraph. */
export function firstWordsOf(sentences: string[], words: number): string {
  let total = 0;
  return sentences.filter((sentence) => (total += wordsIn(sentence)) <= words).join('\n\n');
}
