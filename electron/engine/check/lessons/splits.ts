import { plain } from '../../text/letters.ts';
import type { Token } from '../../text/token.ts';

/** Letters that are written together, and the lengths of the words that the user sees in them. */
export interface Split {
  written: string;
  lengths: number[];
}

const endsOf = (words: string[]) => {
  let end = 0;
  return words.map(({ length }) => (end += length));
};

/** Each stretch in which the user's words differ from the tokenizer's. */
export function splitsIn(tokens: readonly Token[], split: string): Split[] {
  const letters = tokens.map(({ form }) => form).join('');
  const own = endsOf(tokens.map(({ form }) => form));
  // A space that was typed stays a boundary.
  const spaces = own.filter((_, position) => tokens[position + 1]?.gap !== '');
  const wanted = [...new Set([...endsOf(split.trim().split(/\s+/)), ...spaces])].sort((a, b) => a - b);
  return own
    .filter((end) => wanted.includes(end))
    .flatMap((end, index, agreed) => {
      const start = agreed[index - 1] ?? 0;
      const within = (ends: number[]) => ends.filter((other) => other > start && other <= end);
      const lengths = within(wanted).map((other, at, ends) => other - (ends[at - 1] ?? start));
      return lengths.length + within(own).length > 2 ? { written: plain(letters.slice(start, end)), lengths } : [];
    });
}

/** The tokens from `from` on that spell `written` with no space between, if they do. */
function runAt(tokens: readonly Token[], from: number, written: string): Token[] | undefined {
  let letters = '';
  for (let to = from; to < tokens.length && (to === from || tokens[to].gap === ''); to++) {
    letters += tokens[to].form;
    if (letters.length >= written.length)
      return letters.length === written.length && plain(letters) === written ? tokens.slice(from, to + 1) : undefined;
  }
  return undefined;
}

export function resplit(tokens: Token[], splits: Split[]): Token[] {
  if (splits.length === 0) return tokens;
  const result: Token[] = [];
  for (let from = 0; from < tokens.length;) {
    const { gap, start: first } = tokens[from];
    const split = splits.find(({ written }) => runAt(tokens, from, written));
    const run = (split && runAt(tokens, from, split.written)) ?? [tokens[from]];
    const letters = run.map(({ form }) => form).join('');
    let start = first;
    for (const length of split?.lengths ?? [letters.length]) {
      const form = letters.slice(start - first, start - first + length);
      result.push({ form, gap: start === first ? gap : '', start, end: (start += length) });
    }
    from += run.length;
  }
  return result;
}
