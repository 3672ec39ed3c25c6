/** The reader cannot be told a word's class, so it is shown a plain word of that class in its place. */
import { EXAMPLES } from '../../../../resources/examples.ts';
import type { Reader } from '../../reader/reader.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { Tag } from '../../text/tags.ts';
import { plain } from '../../text/letters.ts';
import type { Token } from '../../text/token.ts';

const examples = new WeakMap<Reader, Tree>();

function sharedEnding(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first.at(-1 - length) === second.at(-1 - length)) length++;
  return length;
}

/** The stand-in ends as much like the word as any does, so that it keeps its tense or number. */
export async function withClass(token: Token, tag: Tag, reader: Reader): Promise<Token> {
  const sentences = Object.values(EXAMPLES[reader.language.code] ?? {});
  const words =
    examples.get(reader) ??
    (await reader.read(sentences.map((text) => reader.tokenize(text)))).flatMap(({ tree }) => tree.slice(1));
  examples.set(reader, words);
  const likeness = ({ form }: Token) => sharedEnding(plain(form), plain(token.form));
  const standIn = words
    .filter((word) => word.tag === tag)
    .sort((a, b) => likeness(b) - likeness(a))
    .at(0);
  return { ...token, given: { tag, standIn: standIn?.form ?? token.form } };
}
