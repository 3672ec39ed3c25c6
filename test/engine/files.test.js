import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { submissionsIn } from '../../electron/documents/files/essays.ts';
import { proseOf } from '../../electron/documents/files/prose.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { docx, pdf, xlsx } from '../office-files.js';

const FIRST = "L'été dernier, mes élèves ont découvert la forêt près de Lyon et ils étaient très contents.";
const SECOND = 'Après le déjeuner; nous sommes rentrés à la maison.';
const CLEAN = `${FIRST}\n\n${SECOND}`;
const wrapped = CLEAN.replace(/(.{50,}?) /g, '$1\n');
const page = `<html><head><title>Titre</title></head><body><nav>Table</nav><p>${FIRST.replace('forêt', '<i>for&ecirc;t</i>')}</p><p>${SECOND}</p></body></html>`;
const marker = (end) => `*** ${end} OF THE PROJECT GUTENBERG EBOOK FORÊT ***`;

describe('prose', () => {
  test.each([
    ['windows.txt', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['marked.txt', Buffer.from(`\ufeff${CLEAN}`)],
    ['utf-16.txt', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['windows-1252.txt', Buffer.from(CLEAN, 'latin1')],
    ['decomposed.txt', Buffer.from(CLEAN.normalize('NFD'))],
    ['wrapped.txt', Buffer.from(wrapped)],
    [
      'gutenberg.txt',
      Buffer.from(
        `This eBook is for anyone.\n\n${marker('START')}\n\n${CLEAN.replace('très', '_très_')}\n\n${marker('END')}\nLicence.`,
      ),
    ],
    ['book.epub', zipSync({ 'OEBPS/one.xhtml': strToU8(page) })],
    ['essay.docx', docx([FIRST, '', SECOND])],
    ['essay.pdf', pdf(wrapped.split(/\n+/))],
  ])('%s reads like a clean text', async (name, bytes) => expect(await proseOf({ name, bytes })).toBe(CLEAN));

  test.each([1, 30_000])('one accent after %i plain sentences is still UTF-8', async (count) => {
    const bytes = Buffer.from(`${'The cat and the dog are in the house. '.repeat(count)}It’s a café.`);
    expect((await proseOf({ name: 'essay.txt', bytes })).slice(-12)).toBe('It’s a café.');
  });

  test('a title and a greeting stay paragraphs of their own', async () => {
    const bytes = Buffer.from(`Mes vacances\nChère Anne,\n${SECOND}`);
    expect(await proseOf({ name: 'letter.txt', bytes })).toBe(`Mes vacances\n\nChère Anne,\n\n${SECOND}`);
  });

  test.each([
    ['book.epub', Buffer.from('not a zip'), /book.epub is not an EPUB/],
    ['book.epub', zipSync({ 'META-INF/rights.xml': strToU8('<rights/>') }), /encrypted/],
    ['book.epub', zipSync({ 'huge.xhtml': new Uint8Array(51e6) }, { level: 1 }), /unpacks to more than 50 MB/],
    ['essay.odt', docx([FIRST]), /essay.odt is not a text file/],
    ['essay.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /essay.docx is encrypted/],
    ['scan.pdf', pdf([]), /scan.pdf has no text layer/],
    ['locked.pdf', pdf([FIRST], { isEncrypted: true }), /locked.pdf is encrypted/],
  ])('%s is refused with the cause (%#)', (name, bytes, message) =>
    expect(proseOf({ name, bytes })).rejects.toThrow(message),
  );
});

describe('tables', () => {
  const ESSAYS = [
    { learner: 'Zoé', text: FIRST, native: 'de' },
    { learner: 'Ben', text: SECOND },
  ];
  const CSV = `learner,text,native\nZoé,"${FIRST}",de\nBen,${SECOND},\n`;
  const semicolons = `Learner;TEXT ;Native\r\nZoé;${FIRST};de\r\n;;\r\nBen;"${SECOND}";\r\n`;

  test.each([
    ['clean.csv', Buffer.from(CSV)],
    ['semicolons.csv', Buffer.from(semicolons, 'latin1')],
    ['titled.csv', Buffer.from(`\ufeffsep=;\nClass 9b, week 3\n\n${semicolons}`)],
    ['tabs.csv', Buffer.from(`\ufeffnative\tlearner\ttext\nde\tZoé\t${FIRST}\n\tBen\t${SECOND}`, 'utf16le')],
    ['class.xlsx', xlsx([['Class 9b'], [], ['Learner', 'Text', 'native'], ['Zoé', FIRST, 'de'], [], ['Ben', SECOND]])],
  ])('%s gives the same essays', async (name, bytes) =>
    expect(await submissionsIn({ name, bytes })).toEqual({ essays: ESSAYS }),
  );

  test('with other headings it asks which is which', async () => {
    const file = {
      name: 'class.csv',
      bytes: Buffer.from(CSV.replace('learner,text,native', 'Élève,Rédaction,Langue')),
    };
    expect(await submissionsIn(file)).toEqual({ headings: ['Élève', 'Rédaction', 'Langue'] });
    expect(await submissionsIn(file, { learner: 'Élève', text: 'Rédaction', native: 'Langue' })).toEqual({
      essays: ESSAYS,
    });
  });

  test.each([
    [`learner,text\nZoé,${FIRST}\n`, /Row 2 .* more cells/],
    [`learner,text\nZoé,"${FIRST}\n`, /not a well-formed table/],
    ['learner,text\n', /no rows/],
  ])('one that would be misread is refused (%#)', (text, message) =>
    expect(submissionsIn({ name: 'class.csv', bytes: Buffer.from(text) })).rejects.toThrow(message),
  );

  test('any bytes are read or refused, and never break a reader', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom('a.csv', 'a.txt', 'a.xlsx', 'a.docx', 'a.epub'),
        fc.nat(60),
        fc.uint8Array(),
        (name, at, noise) =>
          submissionsIn({ name, bytes: Buffer.concat([Buffer.from(CSV.slice(0, at)), noise]) }).then(
            (found) => void expect(found).toBeTypeOf('object'),
            (error) => void expect(error).toBeInstanceOf(Refusal),
          ),
      ),
      { seed: 1, numRuns: 300 },
    ));
});
