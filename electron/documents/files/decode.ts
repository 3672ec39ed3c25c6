import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import type { UserFile } from './user-file.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** What Windows and older Macs save each language in. With others in the running, short texts are misjudged. */
const LEGACY: Partial<Record<string, string[]>> = {
  western: ['cp1252', 'mac-roman'],
  lt: ['cp1257'],
  ru: ['cp1251'],
  zh: ['gb18030', 'big5'],
  ja: ['cp932'],
};

/** Decodes the chunks of a file that begins with `opening`, and is expected to be in one of `languages`. */
export function decoderFor(name: string, opening: Uint8Array, languages: string[]): (chunk: Uint8Array) => string {
  const legacy = (languages.length > 0 ? languages : Object.keys(LEGACY))
    .flatMap((code) => LEGACY[code] ?? LEGACY.western ?? [])
    // All of Mac Roman's small accented letters lie in this range.
    .filter((encoding) => encoding !== 'mac-roman' || opening.some((byte) => byte >= 0x80 && byte <= 0x9f));
  const { encoding } = chardet.detect(opening, {
    includeEncodings: [...UNICODE, ...legacy],
    maxBytes: opening.length + 1,
    noMatchEncoding: legacy[0],
  });
  const decoder = iconv.getDecoder(!encoding || /^(ascii|utf-8)/i.test(encoding) ? 'utf-8' : encoding);
  return (chunk) => {
    const text = decoder.write(Buffer.from(chunk));
    if (text.includes('\0')) throw new Refusal('input', strings.refusals.file.notText({ name }));
    return text;
  };
}

export const decodeText = ({ name, bytes, language }: UserFile) =>
  decoderFor(name, bytes, language ? [language] : [])(bytes);
