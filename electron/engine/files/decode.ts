import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../refusal.ts';

/** What editors and spreadsheets save in. With every rare encoding in the running, short texts are misjudged. */
// prettier-ignore
const ENCODINGS = [
  'ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp1257', 'mac-roman', 'gb18030',
  'big5', 'cp932',
];

/** A file's text, in whatever encoding it was saved. */
export function decodeText(name: string, bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
    noMatchEncoding: 'cp1252',
  });
  const text = encoding && iconv.decode(bytes, encoding.replace(/-sig/i, ''));
  if (text === null || text.includes('\0'))
    throw new Refusal('input', `${name} is not a text file. Save it as plain text first.`);
  return text;
}
