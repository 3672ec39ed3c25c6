/** Wrapped lines are at least this long, and near the length of the longest. */
const SHORTEST_WRAP = 30;

const isWide = (character = '') => /[\u3000-\u9fff\uff00-\uffef]/.test(character);

/** A text as its writer meant it, however it was saved: one line a paragraph, single spaces, composed accents. */
export function paragraphsOf(saved: string): string {
  const lines = saved
    .normalize('NFC')
    .replace(/[\u00ad\u200b\ufeff]|(?!\s)\p{Cc}/gu, '')
    .split(/\r\n|[\r\n\v\f\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim());
  const longest = lines.reduce((length, line) => Math.max(length, line.length), 0);
  const paragraphs: string[] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1] ?? '';
    const isFull = previous.length >= Math.max(SHORTEST_WRAP, 0.7 * Math.min(longest, 100));
    const goesOn = previous !== '' && !/[.!?:。！？]["”»]?$/.test(previous) && (isFull || /^\p{Ll}/u.test(line));
    if (line !== '' && goesOn)
      paragraphs[paragraphs.length - 1] += (isWide(line[0]) && isWide(previous.at(-1)) ? '' : ' ') + line;
    else if (line !== '') paragraphs.push(line);
  });
  return paragraphs.join('\n\n');
}
