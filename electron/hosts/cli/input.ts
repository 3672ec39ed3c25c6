import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';

/** Bytes taken from the input at a time. The first of them tell the encoding. */
const BLOCK = 256 * 1024;

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal('input', `There is no file ${path}.`);
  if (stats.isDirectory()) throw new Refusal('input', `${path} is a folder, not a file.`);
  return stats.size;
}

/** A file as operations take it. */
export function sentFile(path: string): { name: string; base64: string } {
  if (sizeOf(path) > LIMITS.fileBytes)
    throw new Refusal('input', `${path} is larger than ${LIMITS.fileBytes / 1e6} MB.`);
  return { name: basename(path), base64: readFileSync(path).toString('base64') };
}

async function* blocksOf(stream: AsyncIterable<Buffer>, size: number): AsyncGenerator<Buffer> {
  let [chunks, length]: [Buffer[], number] = [[], 0];
  for await (const chunk of stream) {
    chunks.push(chunk);
    if ((length += chunk.length) < size) continue;
    yield Buffer.concat(chunks);
    [chunks, length] = [[], 0];
  }
  yield Buffer.concat(chunks);
}

/** The text, from the arguments, a file or standard input, a block at a time. */
async function* textFrom(words: string[], file: string | undefined, blockSize: number): AsyncGenerator<string> {
  if (words.length > 0 && file !== undefined)
    throw new Refusal('usage', 'Give the text as an argument or with --file, not both.');
  if (words.length > 0) {
    yield words.join(' ');
    return;
  }
  if (file === undefined && process.stdin.isTTY)
    throw new Refusal('usage', 'Give a text as an argument, with --file, or on standard input.');
  if (file !== undefined) sizeOf(file);
  const { decoderFor } = await import('../../documents/files/decode.ts');
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const block of blocksOf(file === undefined ? process.stdin : createReadStream(file), blockSize))
    yield (decode ??= decoderFor(file ?? 'The input', block))(block);
}

/** Stops an endless input before it has filled the memory. */
function withinLimit(text: string): string {
  if (text.length <= LIMITS.checkedText) return text;
  throw new Refusal(
    'input',
    `The text is too long: the limit is ${LIMITS.checkedText.toLocaleString('en')} characters, or with --lines that many in a line.`,
  );
}

/** The whole input as one item. */
export async function* wholeText(words: string[], file?: string): AsyncGenerator<string[]> {
  let text = '';
  for await (const block of textFrom(words, file, 4 * LIMITS.checkedText)) text = withinLimit(text + block);
  yield [text];
}

/** The input's lines, in batches, so that any number of them take the same memory. */
export async function* linesOf(words: string[], file?: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const block of textFrom(words, file, BLOCK)) {
    // A carriage return at the end of a block may be half of a line end.
    const lines = (rest + block).split(/\r\n|\n|\r(?!$)/);
    rest = withinLimit(lines.pop() ?? '');
    if (lines.length > 0) yield lines;
  }
  if (rest !== '') yield [rest.replace(/\r$/, '')];
}
