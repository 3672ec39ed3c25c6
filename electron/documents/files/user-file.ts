import { unzipSync, type Unzipped } from 'fflate';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';
import { isPhoto } from './formats.ts';

const words = strings.refusals.file;

export interface UserFile {
  name: string;
  bytes: Uint8Array;
  /** The one that its text should be in. */
  language?: string;
}

export const bufferOf = ({ bytes }: UserFile) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const encrypted = ({ name }: UserFile) => new Refusal('input', words.encrypted({ name }));

/** Runs a library's reader, and blames the file if it fails. */
export async function readAs<Content>(
  kind: keyof typeof words.kinds,
  file: UserFile,
  read: () => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (/password|encrypt/i.test(String(error))) throw encrypted(file);
    throw new Refusal('input', words.damaged({ name: file.name, kind: words.kinds[kind] }));
  }
}

/** The names in a zip, or in a document that is one, having made sure that its text is of a sane size. */
export function entriesOf({ name, bytes }: UserFile, limit = LIMITS.fileBytes): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter(entry) {
      names.push(entry.name);
      if (!isPhoto(entry.name)) size += entry.originalSize;
      if (size > limit) throw new Refusal('input', words.unpacksTooLarge({ name, megabytes: limit / 1e6 }));
      return false;
    },
  });
  return names;
}

export function unpack(file: UserFile, wanted: RegExp): Unzipped {
  entriesOf(file);
  return unzipSync(file.bytes, { filter: ({ name }) => wanted.test(name) });
}

export function checkLength({ name }: UserFile, characters: number, limit: number): void {
  if (characters > limit) throw new Refusal('input', words.tooLong({ name, limit }));
}
