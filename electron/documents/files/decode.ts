import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';

/** What editors and spreadsheets save in. With every rare encoding in the running, short texts are misjudged. */
// prettier-ignore
const ENCODINGS = [
  'ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp1257', 'mac-roman', 'gb18030',
  'big5', 'cp932',
];

/** Decodes the chunks of a file that begins with `opening`, in whatever encoding it was saved. */
export function decoderFor(name: string, opening: Uint8Array): (chunk: Uint8Array) => string {
  const { encoding } = chardet.detect(opening, {
    includeEncodings: ENCODINGS,
    maxBytes: opening.length + 1,
    noMatchEncoding: 'cp1252',
  });
  const decoder = encoding && iconv.getDecoder(/^(ascii|utf-8)/i.test(encoding) ? 'utf-8' : encoding);
  return (chunk) => {
    const text = decoder ? decoder.write(Buffer.from(chunk)) : '\0';
    if (text.includes('\0')) throw new Refusal('input', strings.refusals.file.notText({ name }));
    return text;
  };
}

export const decodeText = (name: string, bytes: Uint8Array) => decoderFor(name, bytes)(bytes);
