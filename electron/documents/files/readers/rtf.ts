import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { ToPlainText } from 'rtf-stream-parser/dist/src/ToPlainText.js';
import { bufferOf, checkLength, type UserFile } from '../user-file.ts';

const CHUNK = 64 * 1024;

const UNREAD = /^(info|pict|object|listtext|footnote|annotation|fldinst|(header|footer)[lrf]?)$/;

/** Controls that the library passes over or takes for something else. A backslash before a line end is TextEdit's. */
const CHARACTERS = { cell: '\n', page: '\n', sect: '\n', '\n': '\n', '\r': '\n', _: '-', emspace: ' ', enspace: ' ' };

export async function rtfText(file: UserFile, limit: number): Promise<string> {
  const reader = new ToPlainText({ decode: (bytes, encoding) => iconv.decode(bytes, encoding), warn: () => undefined });
  const stateOf = () => reader._state as { isDeleted?: boolean; allDestinations?: object };
  reader._featureHandlers.splice(-2, 0, {
    controlHandlers: {
      deleted: (_, { param }) => void (stateOf().isDeleted = param !== 0),
      ...Object.fromEntries(
        Object.entries(CHARACTERS).map(([word, text]) => [word, () => (reader._pushOutput(text), true as const)]),
      ),
    },
    outputDataFilter() {
      const { isDeleted, allDestinations } = stateOf();
      for (const destination in allDestinations) if (UNREAD.test(destination)) return true;
      return isDeleted || undefined;
    },
  });
  function* chunks() {
    // Pictures are written out in hexadecimal, and would take most of the time.
    const source = bufferOf(file)
      .toString('latin1')
      .replace(/^[\da-f]{64,}\r?\n/gim, '');
    for (let at = 0; at < source.length; at += CHUNK) yield Buffer.from(source.slice(at, at + CHUNK), 'latin1');
  }
  let text = '';
  await pipeline(chunks, new Tokenize(), reader, async (pieces: AsyncIterable<string>) => {
    for await (const piece of pieces) checkLength(file, (text += piece).length, limit);
  }).catch((error: unknown) => {
    // The pipeline reports only that it was broken off.
    checkLength(file, text.length, limit);
    throw error;
  });
  return text.replace(/\r?\n/g, '\n\n');
}
