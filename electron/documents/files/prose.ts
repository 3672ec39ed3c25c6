/** Gets at the running text of a user's file. Each format's library is loaded only when it is needed. */
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { decodeText } from './decode.ts';
import { paragraphsOf } from './paragraphs.ts';
import { readAs, unpack, type UserFile } from './user-file.ts';

const BLOCK = /^(p|div|h[1-6]|li|blockquote|tr|section|dd|dt)$/;
const UNREAD = /^(head|script|style|nav|rt|rp)$/;

async function epubText(file: UserFile): Promise<string> {
  const { Parser } = await import('htmlparser2');
  let [prose, hidden] = ['', 0];
  const handler = {
    onopentag(tag: string) {
      if (UNREAD.test(tag)) hidden++;
      if (tag === 'br') prose += ' ';
    },
    ontext(text: string) {
      if (hidden === 0) prose += text.replace(/\s+/g, ' ');
    },
    onclosetag(tag: string) {
      if (UNREAD.test(tag)) hidden--;
      if (BLOCK.test(tag)) prose += '\n\n';
    },
  };
  for (const page of Object.values(unpack(file, /\.x?html?$/i)))
    new Parser(handler, { recognizeSelfClosing: true }).end(new TextDecoder().decode(page));
  return prose;
}

async function wordText(file: UserFile): Promise<string> {
  unpack(file);
  const { default: mammoth } = await import('mammoth');
  return (await mammoth.extractRawText({ buffer: Buffer.from(file.bytes) })).value;
}

async function pdfText({ name, bytes }: UserFile): Promise<string> {
  const { extractText, getDocumentProxy } = await import('unpdf');
  const { text: pages } = await extractText(await getDocumentProxy(Uint8Array.from(bytes), { verbosity: 0 }));
  const text = pages.join('\n');
  if (text.trim() === '') throw new Refusal('input', strings.refusals.file.scan({ name }));
  return text;
}

/** Project Gutenberg wraps a book in an English licence, and marks italics with underscores. */
function withoutGutenberg(text: string): string {
  const book = text.split(/\*{3} ?(?:START|END) OF (?:THE|THIS) PROJECT GUTENBERG[^*]*\*{3}/i).at(1);
  return book?.replaceAll('_', '') ?? text;
}

export async function proseOf(file: UserFile): Promise<string> {
  const read = () => {
    if (/\.epub$/i.test(file.name)) return readAs('epub', file, () => epubText(file));
    if (/\.docx$/i.test(file.name)) return readAs('docx', file, () => wordText(file));
    if (/\.pdf$/i.test(file.name)) return readAs('pdf', file, () => pdfText(file));
    return decodeText(file.name, file.bytes);
  };
  return paragraphsOf(withoutGutenberg(await read()));
}
