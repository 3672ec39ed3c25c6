/** Gets at the text of a user's file. */
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { decodeText } from '../text/decode.ts';

export interface UserFile {
  name: string;
  bytes: Uint8Array;
}

export interface Document {
  name: string;
  kind: 'prose' | 'conllu';
  text: string;
}

const BLOCK = /^(p|div|h[1-6]|li|blockquote|tr|section|dd|dt)$/;
const UNREAD = /^(head|script|style|nav|rt|rp)$/;

function proseOfPage(html: string): string {
  let [prose, hidden] = ['', 0];
  const parser = new Parser(
    {
      onopentag(tag) {
        if (UNREAD.test(tag)) hidden++;
        if (tag === 'br') prose += ' ';
      },
      ontext(text) {
        if (hidden === 0) prose += text;
      },
      onclosetag(tag) {
        if (UNREAD.test(tag)) hidden--;
        if (BLOCK.test(tag)) prose += '\n\n';
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return prose;
}

function proseOfEpub({ name, bytes }: UserFile): string {
  let size = 0;
  const isWanted = (entry: { name: string; originalSize: number }) => {
    if (entry.name === 'META-INF/rights.xml')
      throw new Refusal('input', `${name} is copy-protected, so its text cannot be read.`);
    if (!/\.x?html?$/i.test(entry.name)) return false;
    if ((size += entry.originalSize) > LIMITS.fileBytes)
      throw new Refusal('input', `${name} unpacks to more than ${LIMITS.fileBytes / 1e6} MB of text.`);
    return true;
  };
  let pages: Uint8Array[];
  try {
    pages = Object.values(unzipSync(bytes, { filter: isWanted }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('input', `${name} is not an EPUB book, or is damaged.`);
  }
  return pages.map((page) => proseOfPage(new TextDecoder().decode(page))).join('\n\n');
}

/** Project Gutenberg wraps a book in an English licence, and marks italics with underscores. */
const withoutGutenberg = (text: string) =>
  text
    .replace(/^[^]*?\*{3} ?START OF (THE|THIS) PROJECT GUTENBERG[^*]*\*{3}/i, '')
    .replace(/\*{3} ?END OF (THE|THIS) PROJECT GUTENBERG[^]*/i, '')
    .replaceAll('_', '');

/** Joins hard-wrapped lines; only an empty line ends a paragraph. */
const unwrapped = (text: string) =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) =>
      paragraph
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff])/g, ''),
    )
    .filter(Boolean)
    .join('\n\n');

export function documentOf(file: UserFile): Document {
  const { name, bytes } = file;
  const text = /\.epub$/i.test(name) ? proseOfEpub(file) : decodeText(name, bytes).replace(/\r\n?/g, '\n');
  const isConllu = /\.conllu?$/i.test(name) || /^1(-2)?\t(.*\t){8}/m.test(text.slice(0, 5000));
  return isConllu ? { name, kind: 'conllu', text } : { name, kind: 'prose', text: unwrapped(withoutGutenberg(text)) };
}
