import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { documentOf } from '../../electron/engine/corpus/documents.ts';

const FIRST = "L'été dernier, mes élèves ont découvert la forêt près de leur école et ils étaient très contents.";
const SECOND = 'Après le déjeuner, nous sommes rentrés à la maison.';
const CLEAN = `${FIRST}\n\n${SECOND}`;
const textOf = (name, bytes) => documentOf({ name, bytes }).text;

test.each([
  ['Windows line ends', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
  ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['hard-wrapped lines', Buffer.from(CLEAN.replace(/(.{25,}?) /g, '$1\n'))],
  [
    'a Project Gutenberg wrapping',
    Buffer.from(
      `This eBook is for anyone.\n\n*** START OF THE PROJECT GUTENBERG EBOOK FORÊT ***\n\n${CLEAN.replace('très', '_très_')}\n\n*** END OF THE PROJECT GUTENBERG EBOOK FORÊT ***\nLicence.`,
    ),
  ],
])('a text with %s reads like a clean one', (_, bytes) => expect(textOf('book.txt', bytes)).toBe(CLEAN));

test('an EPUB gives its prose, without markup or table of contents', () => {
  const page = `<html><head><title>Titre</title></head><body><nav>Table</nav><p>${FIRST.replace('forêt', '<i>for&ecirc;t</i>')}</p><p>${SECOND}</p></body></html>`;
  expect(
    textOf('book.epub', zipSync({ mimetype: strToU8('application/epub+zip'), 'OEBPS/one.xhtml': strToU8(page) })),
  ).toBe(CLEAN);
});

test.each([
  ['book.epub', Buffer.from('not a zip'), /book.epub is not an EPUB/],
  ['book.epub', zipSync({ 'META-INF/rights.xml': strToU8('<rights/>') }), /copy-protected/],
  ['book.epub', zipSync({ 'huge.xhtml': new Uint8Array(51e6) }, { level: 1 }), /unpacks to more than 50 MB/],
  ['essay.docx', zipSync({ 'word/document.xml': strToU8('<w/>') }), /essay.docx is not a text file/],
])('%s that cannot be read is refused with the cause (%#)', (name, bytes, message) =>
  expect(() => textOf(name, bytes)).toThrow(message),
);
