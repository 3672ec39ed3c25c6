/** Word's two formats. Only the body is read, with tracked changes accepted: no headers, notes or comments. */
import { Refusal } from '../../../engine/refusal.ts';
import { strings } from '../../../engine/wording/strings.ts';
import { FILE_LIMITS } from '../formats.ts';
import { bufferOf, unpack, type UserFile } from '../user-file.ts';

/** A part of mammoth's model of a document. */
interface Element {
  type: string;
  value?: string;
  children?: Element[];
}

function textOf({ type, value = '', children = [] }: Element): string {
  if (type === 'text') return value;
  if (type === 'tab') return ' ';
  return children.map(textOf).join('') + (type === 'paragraph' || type === 'break' ? '\n\n' : '');
}

function checkTags(file: UserFile) {
  let tags = 0;
  for (const part of Object.values(unpack(file, /^word\/(document\d*|footnotes|endnotes|comments)\.xml$/)))
    for (let at = 0; (at = part.indexOf(0x3c, at) + 1) > 0;)
      if (++tags > FILE_LIMITS.wordTags)
        throw new Refusal('input', strings.refusals.file.tooIntricate({ name: file.name }));
}

export async function docxText(file: UserFile): Promise<string> {
  checkTags(file);
  const { default: mammoth } = await import('mammoth');
  let text = '';
  // Its own extraction of text glues together the lines that Shift+Enter has made.
  const transformDocument = (document: Element) => {
    text = textOf(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer: bufferOf(file) }, { transformDocument });
  return text;
}

export async function docText(file: UserFile): Promise<string> {
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(bufferOf(file));
  // Left to itself it makes quotation marks straight. Its types lack the option.
  const body = (document.getBody as (options: object) => string).call(document, { filterUnicode: false });
  return (
    `${body}\n${document.getTextboxes({ includeHeadersAndFooters: false })}`
      // It passes on Word's code for a non-breaking hyphen, and writes "undefined" for an optional one.
      .replaceAll('\x1e', '-')
      .replace(/(?<=\p{L})undefined(?=\p{L})/gu, '')
      .replaceAll('\n', '\n\n')
  );
}
