import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative, resolve, sep } from 'node:path';
import { checkFileSize, isLitter, isPhoto, largestFileOfEssays } from '../../documents/files/formats.ts';
import { platformPathOf } from '../../documents/files/learners.ts';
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

/** A file of a corpus, as operations take it. */
export function corpusFile(path: string): { name: string; base64: string } {
  checkFileSize(path, sizeOf(path));
  return { name: basename(path), base64: readFileSync(path).toString('base64') };
}

/** A folder travels as a zip, without what is in its photos. */
function zipped(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() || entry.isSymbolicLink())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !isLitter(path));
  const wanted = new Set(paths.filter((path) => !isPhoto(path)));
  checkFileSize(
    folder,
    wanted.values().reduce((size, path) => size + sizeOf(join(folder, path)), 0),
  );
  const contentOf = (path: string) => (wanted.has(path) ? readFileSync(join(folder, path)) : new Uint8Array());
  const { zipSync } = createRequire(import.meta.url)('fflate') as typeof import('fflate');
  return zipSync(Object.fromEntries(paths.map((path) => [path, contentOf(path)])), { level: 0 });
}

/** A file or a folder of essays in `language`, as operations take it. */
export function sentFile(path: string, language: string): { name: string; base64: string; language: string } {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) checkFileSize(path, sizeOf(path), largestFileOfEssays(path));
  // Only the folders that a platform has named say whose a file is.
  const name = platformPathOf(resolve(path).replaceAll(sep, '/')) ?? basename(resolve(path));
  const bytes = isFolder ? Buffer.from(zipped(path)) : readFileSync(path);
  return { name: isFolder ? `${name}/` : name, base64: bytes.toString('base64'), language };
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

/** The arguments, a file or standard input, and the languages that the text may be in. */
interface TextInput {
  words: string[];
  file?: string;
  languages: string[];
}

/** The text, a block at a time. */
async function* textFrom({ words, file, languages }: TextInput, blockSize: number): AsyncGenerator<string> {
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
    yield (decode ??= decoderFor(file ?? 'The input', block, languages))(block);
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
export async function* wholeText(source: TextInput): AsyncGenerator<string[]> {
  let text = '';
  for await (const block of textFrom(source, 4 * LIMITS.checkedText)) text = withinLimit(text + block);
  yield [text];
}

/** The input's lines, in batches, so that any number of them take the same memory. */
export async function* linesOf(source: TextInput): AsyncGenerator<string[]> {
  let rest = '';
  for await (const block of textFrom(source, BLOCK)) {
    // A carriage return at the end of a block may be half of a line end.
    const lines = (rest + block).split(/\r\n|\n|\r(?!$)/);
    rest = withinLimit(lines.pop() ?? '');
    if (lines.length > 0) yield lines;
  }
  if (rest !== '') yield [rest.replace(/\r$/, '')];
}
