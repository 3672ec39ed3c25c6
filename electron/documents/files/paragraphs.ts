/** Wrapped lines are at least this long, and near the length of the longest. */
const SHORTEST_WRAP = 30;

const isWide = (character = '') => /[\u3000-\u9fff\uff00-\uffef]/.test(character);

/** The radicals that look like a whole character and have no normal form, and those characters. */
const RADICALS = [
  '⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲',
  '民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙亀',
];

/** PDFs give ligatures for letters, and radicals for the Chinese characters that share their shapes. */
const ordinary = (character: string) => RADICALS[1][RADICALS[0].indexOf(character)] ?? character.normalize('NFKC');

/** A text as its writer meant it, however it was saved: one line a paragraph, single spaces, composed accents. */
export function paragraphsOf(saved: string): string {
  const lines = saved
    .normalize('NFC')
    .replace(/[\u2e80-\u2fdf\ufb00-\ufb06]/g, ordinary)
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\u00ad\r?\n|[\u00ad\u200b\ufeff\uf000-\uf0ff]|(?!\s)\p{Cc}/gu, '')
    .split(/\r\n|[\r\n\v\f\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim());
  const longest = lines.reduce((length, line) => Math.max(length, line.length), 0);
  const paragraphs: string[] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1] ?? '';
    const isFull = previous.length >= Math.max(SHORTEST_WRAP, 0.7 * Math.min(longest, 100));
    const goesOn = previous !== '' && !/[.!?:。！？]["”»]?$/.test(previous) && (isFull || /^\p{Ll}/u.test(line));
    if (line !== '' && goesOn)
      paragraphs[paragraphs.length - 1] +=
        ((isWide(line[0]) && isWide(previous.at(-1))) || /\p{L}-$/u.test(previous.slice(-3)) ? '' : ' ') + line;
    else if (line !== '') paragraphs.push(line);
  });
  return paragraphs.join('\n\n');
}
