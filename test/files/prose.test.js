import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../electron/documents/files/decode.ts';
import { documentOf } from '../../electron/documents/files/documents.ts';
import { paragraphsOf } from '../../electron/documents/files/paragraphs.ts';
import { proseOf } from '../../electron/documents/files/prose.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { docx, odt, pagedPdf, run, zipped } from '../office-files.js';

const FIRST = "L'été dernier, mes élèves ont découvert la forêt près de Lyon et ils étaient très contents.";
const SECOND = 'Après le déjeuner; nous sommes rentrés à la maison.';
const CLEAN = `${FIRST}\n\n${SECOND}`;
const wrapped = CLEAN.replace(/(.{50,}?) /g, '$1\n');
const page = `<html><head><title>Titre</title></head><body><nav>Table</nav><p>${FIRST.replace('forêt', '<i>for&ecirc;t</i>')}</p><p>${SECOND}</p></body></html>`;
const marker = (end) => `*** ${end} OF THE PROJECT GUTENBERG EBOOK FORÊT ***`;
const escaped = (text) => text.replace(/[^ -~]/g, (letter) => `\\'${letter.charCodeAt(0).toString(16)}`);
const rtf = `{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0\\fcharset0 Arial;}}{\\info{\\title Titre}}{\\header Anne\\par}${escaped(FIRST)}{\\deleted  Non.}\\par {\\pict\\pngblip 89504e47}${escaped(SECOND)}}`;
const PNG = Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806000000000000000000000049444154', 'hex');

const read = (name, content, language = 'fr', limit) => proseOf({ name, bytes: Buffer.from(content), language }, limit);

test.each([
  ['windows.txt', CLEAN.replaceAll('\n', '\r\n')],
  ['marked.txt', `\ufeff${CLEAN}`],
  ['utf-16.txt', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['windows-1252.txt', Buffer.from(CLEAN, 'latin1')],
  ['decomposed.txt', CLEAN.normalize('NFD')],
  ['wrapped.txt', wrapped],
  [
    'gutenberg.txt',
    `This eBook is for anyone.\n\n${marker('START')}\n\n${CLEAN.replace('très', '_très_')}\n\n${marker('END')}\nLicence.`,
  ],
  ['book.epub', zipped({ 'OEBPS/one.xhtml': page })],
  ['page.html', page],
  ['exported.doc', page],
  ['notes.md', `---\ntitle: Titre\n---\n# ${FIRST.replace('forêt', '[**forêt**](https://site.example)')}\n- ${SECOND}`],
  ['essay.docx', docx([FIRST, '', SECOND])],
  ['shift-enter.docx', docx([`${run(FIRST)}<w:r><w:br/></w:r>${run(SECOND)}`])],
  ['tracked.docx', docx([`<w:ins>${run(FIRST)}</w:ins><w:del><w:r><w:delText>Non.</w:delText></w:r></w:del>`, SECOND])],
  [
    'essay.odt',
    odt(
      `<text:p>${FIRST}<office:annotation><text:p>Bien</text:p></office:annotation><text:line-break/>${SECOND.replace(' ', '<text:s/>')}</text:p>`,
    ),
  ],
  ['essay.rtf', rtf],
  ['renamed.doc', rtf],
  [
    'textedit.rtf',
    `{\\rtf1\\ansi\\ansicpg1252\\cocoartf2511\n{\\fonttbl\\f0\\fswiss\\fcharset0 Helvetica;\\f1\\fnil\\fcharset0 Menlo;}\n{\\colortbl;\\red255\\green255\\blue255;}\n\\f0\\fs24 ${escaped(FIRST)}\\\n${escaped(SECOND)}}`,
  ],
  ['essay.pdf', pagedPdf([wrapped.split('\n')])],
  ['one page.pdf', pagedPdf([wrapped.split('\n')], { header: () => 'Anne, 3B', footer: () => '- 1 -' })],
  [
    'two pages.pdf',
    pagedPdf([wrapped.split('\n').slice(0, 1), wrapped.split('\n').slice(1)], {
      header: () => 'Anne, 3B',
      footer: (number) => `Devoir, page ${number}`,
    }),
  ],
  ['no extension', pagedPdf([wrapped.split('\n')])],
])('%s reads like a clean text', async (name, content) => expect(await read(name, content)).toBe(CLEAN));

test('of a .doc from LibreOffice, only the body is read: no header, note, comment or deleted word', async () =>
  expect((await read('essay.doc', readFileSync('test/files/libreoffice.doc'))).split('\n\n').slice(0, 3)).toEqual([
    'Mes vacances',
    'L’été, ma grand-mère a un cœur d’or. Voir le site',
    'les chats dorment. 我工作 Привет ąčę.',
  ]));

test('a title and a greeting stay paragraphs of their own', async () =>
  expect(await read('letter.txt', `Mes vacances\nChère Anne,\n${SECOND}`)).toBe(
    `Mes vacances\n\nChère Anne,\n\n${SECOND}`,
  ));

test('a text that begins like a picture is still a text', async () =>
  expect(await read('cars.txt', 'BMW est une marque.')).toBe('BMW est une marque.'));

describe('hyphens', () => {
  test.each([
    [
      'fr',
      'Elle est particu-\nlièrement gentille, ma grand-\nmère. Viens-\ntu ?',
      'Elle est particulièrement gentille, ma grand-mère. Viens-tu ?',
    ],
    ['de', 'In den Sommer-\nferien schreibe ich eine E-\nMail.', 'In den Sommerferien schreibe ich eine E-Mail.'],
    [
      'pt',
      'Chamo-\nme Ana e gosto da escola. A es-\ncola é grande.',
      'Chamo-me Ana e gosto da escola. A escola é grande.',
    ],
    ['sv', 'Vi hade ett under-\nbart sommar-\nlov till-\nsammans.', 'Vi hade ett underbart sommarlov tillsammans.'],
  ])('in %s, broken words are rejoined and true hyphens kept', async (language, saved, meant) =>
    expect(await read('essay.txt', saved, language)).toBe(meant),
  );

  test('one that does not break is an ordinary one', async () =>
    expect(await read('essay.docx', docx([`${run('Ma grand')}<w:r><w:noBreakHyphen/></w:r>${run('mère')}`]))).toBe(
      'Ma grand-mère',
    ));
});

describe('Chinese', () => {
  test('radicals become the characters that they stand for', () =>
    expect(paragraphsOf('我⼯作在⼀个⼩公司，很⻓。')).toBe('我工作在一个小公司，很长。'));

  test('a PDF whose font is not embedded is read', async () =>
    expect(await read('essay.pdf', pagedPdf([['我学习中文。']], { script: 'chinese' }), 'zh')).toBe('我学习中文。'));
});

describe('encodings', () => {
  test.each([1, 30_000])('one accent after %i plain sentences is still UTF-8', async (count) => {
    const text = await read('essay.txt', `${'The cat and the dog are in the house. '.repeat(count)}It’s a café.`, 'en');
    expect(text.slice(-12)).toBe('It’s a café.');
  });

  test.each([
    ...['it', 'fr', 'es', 'de', 'pt', 'sv'].map((language) => [language, 'cp1252']),
    ['lt', 'cp1257'],
    ['ru', 'cp1251'],
    ['zh', 'gb18030'],
    ['ja', 'cp932'],
  ])('one line of %s is read from %s', (language, encoding) => {
    const lines = Object.values(EXAMPLES[language]).flat();
    const decoded = lines.map((line) =>
      decodeText({ name: 'line.txt', bytes: iconv.encode(line, encoding), language }),
    );
    expect(decoded).toEqual(lines);
  });
});

test.each([
  ['book.epub', 'not a zip', /book.epub is not an EPUB/],
  ['book.epub', zipped({ 'META-INF/rights.xml': '<rights/>' }), /encrypted/],
  ['book.epub', zipped({ 'huge.xhtml': new Uint8Array(51e6) }), /unpacks to more than 50 MB/],
  ['essay.pages', zipped({ 'Index/Document.iwa': '' }), /essay.pages is not a kind of file that Calque reads/],
  ['essay.odt', odt('', '<manifest:encryption-data/>'), /essay.odt is encrypted/],
  [
    'essay.docx',
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]),
    /essay.docx is encrypted/,
  ],
  ['essay.docx', docx(['<w:r/>'.repeat(150_000)]), /too much formatting/],
  ['essay.gdoc', '{"doc_id":"1"}', /only a link/],
  ['IMG_1.HEIC', '', /IMG_1.HEIC is a photo/],
  ['essay.pdf', PNG, /essay.pdf is a photo/],
  ['pasted.docx', docx([''], { 'word/media/image1.png': PNG }), /scan or a photo/],
  ['scan.pdf', pagedPdf([[]]), /scan.pdf has no text layer/],
  [
    'stamped.pdf',
    pagedPdf([['Scanned with an app'], ['Scanned with an app']], { hasPicture: true }),
    /scan or a photo/,
  ],
  ['locked.pdf', pagedPdf([[FIRST]], { isEncrypted: true }), /locked.pdf is encrypted/],
])('%s is refused with the cause (%#)', (name, content, message) =>
  expect(read(name, content)).rejects.toThrow(message),
);

test.each([
  ['essay.txt', CLEAN],
  ['essay.docx', docx([FIRST, SECOND])],
  ['essay.pdf', pagedPdf([[FIRST], [SECOND]])],
])('%s is refused past the limit', (name, content) =>
  expect(read(name, content, 'fr', 100)).rejects.toThrow(`${name} is too long: the limit is 100 characters.`),
);

test('a corpus with a word of endless letters is refused', () =>
  expect(documentOf({ name: 'book.txt', bytes: Buffer.from(`${CLEAN} ${'e'.repeat(50_001)}`) })).rejects.toThrow(
    'without a space',
  ));

test('tidying a text twice changes nothing more', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(FIRST, 'et', 'Anne', '-', '.', ' ', '\t', '\n', '\r\n', '我', '⼯')),
      (parts) => {
        const once = paragraphsOf(parts.join(''));
        expect(paragraphsOf(once)).toBe(once);
      },
    ),
    { seed: 1, numRuns: 300 },
  ));
