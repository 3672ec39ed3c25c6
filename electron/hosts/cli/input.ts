import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';

const tooLarge = (name: string) => new Refusal('input', `${name} is larger than ${LIMITS.fileBytes / 1e6} MB.`);

function readFile(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal('input', `There is no file ${path}.`);
  if (stats.isDirectory()) throw new Refusal('input', `${path} is a folder, not a file.`);
  if (stats.size > LIMITS.fileBytes) throw tooLarge(path);
  return readFileSync(path);
}

async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY) throw new Refusal('usage', 'Give a text as an argument, with --file, or on standard input.');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.fileBytes) throw tooLarge('The input');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text, from the arguments, a file or standard input. */
export async function readText(words: string[], file?: string): Promise<string> {
  if (words.length > 0 && file !== undefined)
    throw new Refusal('usage', 'Give the text as an argument or with --file, not both.');
  if (words.length > 0) return words.join(' ');
  const bytes = file === undefined ? await readStandardInput() : readFile(file);
  const { decodeText } = await import('../../engine/files/decode.ts');
  return decodeText(file ?? 'The input', bytes);
}

/** A file as operations take it. */
export const sentFile = (path: string) => ({ name: basename(path), base64: readFile(path).toString('base64') });
