/** The formats whose text is in tags: HTML, Markdown by way of HTML, EPUB and OpenDocument. */
import { Parser } from 'htmlparser2';
import { decodeText } from '../decode.ts';
import { encrypted, entriesOf, unpack, type UserFile } from '../user-file.ts';

/** The tags that end a paragraph, that stand for a space, and whose content is no part of the text. */
type Vocabulary = Record<'breaks' | 'spaces' | 'unread', RegExp> & { xmlMode: boolean };

const HTML: Vocabulary = {
  breaks: /^(p|div|br|hr|h[1-6]|li|blockquote|pre|t[dh]|section|article|d[dt]|caption|figcaption)$/,
  spaces: /^img$/,
  unread: /^(head|title|script|style|noscript|template|svg|nav|del|rt|rp)$/,
  xmlMode: false,
};

const OPEN_DOCUMENT: Vocabulary = {
  breaks: /^text:(p|h|line-break)$/,
  spaces: /^text:(s|tab)$/,
  unread:
    /^(text:(note|tracked-changes|table-of-content|ruby-text|number)|office:(annotation|binary-data|forms)|svg:\w+)$/,
  xmlMode: true,
};

function textIn(markup: string, { breaks, spaces, unread, xmlMode }: Vocabulary): string {
  const pieces: string[] = [];
  let hidden = 0;
  const onTag = (step: number) => (tag: string) => {
    if (unread.test(tag)) hidden += step;
    else if (hidden > 0 || pieces.at(-1) === '\n\n') return;
    else if (breaks.test(tag)) pieces.push('\n\n');
    else if (spaces.test(tag)) pieces.push(' ');
  };
  const ontext = (text: string) => hidden === 0 && pieces.push(text.replace(/\s+/g, ' '));
  const handler = { onopentagname: onTag(1), onclosetag: onTag(-1), ontext };
  new Parser(handler, { xmlMode, recognizeSelfClosing: true }).end(markup);
  return pieces.join('');
}

const utf8 = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export const htmlText = (file: UserFile) => textIn(decodeText(file), HTML);

export async function markdownText(file: UserFile): Promise<string> {
  const { marked } = await import('marked');
  const withoutFrontMatter = decodeText(file).replace(/^---\r?\n\w+:.*?\n---\r?\n/s, '');
  return textIn(await marked(withoutFrontMatter), HTML);
}

export function epubText(file: UserFile): string {
  if (entriesOf(file).includes('META-INF/rights.xml')) throw encrypted(file);
  return Object.values(unpack(file, /\.x?html?$/i))
    .map((page) => textIn(utf8(page), HTML))
    .join('\n\n');
}

export function odtText(file: UserFile): string {
  const parts = unpack(file, /^(content|META-INF\/manifest)\.xml$/);
  if (utf8(parts['META-INF/manifest.xml']).includes('encryption-data')) throw encrypted(file);
  return textIn(Buffer.from(parts['content.xml']).toString(), OPEN_DOCUMENT);
}
