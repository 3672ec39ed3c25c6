/** Gets at the running text of a user's file. Each format's library is loaded only when it is needed. */
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { decodeText } from './decode.ts';
import { formatOf } from './format-of.ts';
import { isPhoto } from './formats.ts';
import { rejoined } from './hyphens.ts';
import { paragraphsOf } from './paragraphs.ts';
import { bufferOf, checkLength, entriesOf, readAs, type UserFile } from './user-file.ts';

const words = strings.refusals.file;

/** No encoding takes more bytes for a character. */
const WIDEST = 4;

const READERS = {
  docx: async (file) => (await import('./readers/word.ts')).docxText(file),
  doc: async (file) => (await import('./readers/word.ts')).docText(file),
  odt: async (file) => (await import('./readers/markup.ts')).odtText(file),
  epub: async (file) => (await import('./readers/markup.ts')).epubText(file),
  rtf: async (file, limit) => (await import('./readers/rtf.ts')).rtfText(file, limit),
  pdf: async (file, limit) => (await import('./readers/pdf.ts')).pdfText(file, limit),
} satisfies Record<string, (file: UserFile, limit: number) => Promise<string>>;

const hasReader = (format: string): format is keyof typeof READERS => Object.hasOwn(READERS, format);

async function savedText(file: UserFile, format: string, limit: number): Promise<string> {
  const { name } = file;
  if (format === 'photo') throw new Refusal('input', words.photo({ name }));
  // Google Drive's folder on a computer holds only links to its documents.
  if (/^g(doc|sheet)$/.test(format)) throw new Refusal('input', words.link({ name }));
  // Web applications export HTML under Word's extension.
  if (
    /^html?$/.test(format) ||
    (format === 'doc' && /^\s*<(!doctype |html)/i.test(bufferOf(file).toString('utf8', 0, 200)))
  )
    return (await import('./readers/markup.ts')).htmlText(file);
  if (hasReader(format)) return readAs(format, file, () => READERS[format](file, limit));
  if (bufferOf(file).indexOf('PK\x03\x04') === 0) throw new Refusal('input', words.notText({ name }));
  checkLength(file, file.bytes.length / WIDEST, limit);
  return /^(md|markdown)$/.test(format) ? (await import('./readers/markup.ts')).markdownText(file) : decodeText(file);
}

/** Project Gutenberg wraps a book in an English licence, and marks italics with underscores. */
function withoutGutenberg(text: string): string {
  const book = text.split(/\*{3} ?(?:START|END) OF (?:THE|THIS) PROJECT GUTENBERG[^*]*\*{3}/i).at(1);
  return book?.replaceAll('_', '') ?? text;
}

/** Refuses more than `limit` characters. */
export async function proseOf(file: UserFile, limit = LIMITS.fileBytes): Promise<string> {
  const format = await formatOf(file);
  const saved = await savedText(file, format, limit);
  checkLength(file, saved.length / WIDEST, limit);
  const text = paragraphsOf(rejoined(withoutGutenberg(saved), file.language));
  checkLength(file, text.length, limit);
  const isPictureOnly =
    text === '' &&
    /^(docx|odt)$/.test(format) &&
    entriesOf(file).some((entry) => /(media|Pictures)\//.test(entry) && isPhoto(entry));
  if (isPictureOnly) throw new Refusal('input', words.scan({ name: file.name }));
  return text;
}
