/** The smallest files that Word, LibreOffice, Excel and a PDF reader would open. */
import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';

export const zipped = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { level: 1 },
  );

const SCHEMAS = 'http://schemas.openxmlformats.org';

export const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** A paragraph is its text, or its runs. */
export const docx = (paragraphs, parts = {}) =>
  zipped({
    'word/document.xml': `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${paragraphs.map((text) => `<w:p>${text.startsWith('<') ? text : run(text)}</w:p>`).join('')}</w:body></w:document>`,
    ...parts,
  });

export const odt = (body, manifest = '') =>
  zipped({
    'META-INF/manifest.xml': `<manifest:manifest>${manifest}</manifest:manifest>`,
    'content.xml': `<office:document-content><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });

/** `sheets` has the rows of each, by its name. */
export function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType, bookSST: true });
}

/** `cells` has their texts, by address. */
export function sparseXlsx(cells) {
  const rows = Object.entries(Object.groupBy(Object.keys(cells), (address) => address.replace(/\D+/, ''))).map(
    ([row, addresses]) =>
      `<row r="${row}">${addresses.map((address) => `<c r="${address}" t="inlineStr"><is><t>${cells[address]}</t></is></c>`).join('')}</row>`,
  );
  return zipped({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
    'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Essays" sheetId="1" r:id="one"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="one" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData>${rows.join('')}</sheetData></worksheet>`,
  });
}

const FONTS = {
  latin: {
    font: '/Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding',
    encode: (line) => `(${line})`,
  },
  // Not embedded, and so readable only with Adobe's character maps.
  chinese: {
    font: `/Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
      /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>]`,
    encode: (line) => `<${Buffer.from(line, 'utf16le').swap16().toString('hex')}>`,
  },
};

/** `pages` are lists of lines; an empty line is a gap. `header` and `footer` are functions of the page's number. */
export function pagedPdf(pages, { isEncrypted, hasPicture, header, footer, script = 'latin' } = {}) {
  const { font, encode } = FONTS[script];
  const at = (y, lines) => `BT /F 10 Tf 14 TL 50 ${y} Td ${lines.map((line) => `${encode(line)} '`).join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] /Count ${pages.length} >>`,
    `<< /Type /Font ${font} >>`,
    ...pages.flatMap((lines, index) => {
      const drawing = [
        header && at(815, [header(index + 1)]),
        at(750, lines),
        footer && at(55, [footer(index + 1)]),
      ].join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${5 + 2 * index} 0 R /Resources << /Font << /F 3 0 R >> >> >>`,
        `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
      ];
    }),
    hasPicture
      ? '<< /Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /Length 1 >>\nstream\n0\nendstream'
      : 'null',
  ];
  const lock = isEncrypted
    ? `/ID [(a) (a)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (${'o'.repeat(32)}) /U (${'u'.repeat(32)}) >>`
    : '';
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${lock} >>\n%%EOF`, 'latin1');
}

export const pdf = (lines, options) => pagedPdf([lines], options);
export const xlsx = (rows) => workbook({ Essays: rows });
