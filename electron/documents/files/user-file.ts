import { unzipSync, type Unzipped } from 'fflate';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { strings } from '../../engine/wording/strings.ts';

const words = strings.refusals.file;

export interface UserFile {
  name: string;
  bytes: Uint8Array;
}

/** Runs a library's reader, and blames the file if it fails. */
export async function readAs<Content>(
  kind: keyof typeof words.kinds,
  { name }: UserFile,
  read: () => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if ((error as Error).name === 'PasswordException') throw encrypted(name);
    throw new Refusal('input', words.damaged({ name, kind: words.kinds[kind] }));
  }
}

const encrypted = (name: string) => new Refusal('input', words.encrypted({ name }));

/** Unpacks the `wanted` entries of an EPUB or Office file, having made sure that its text is of a sane size. */
export function unpack({ name, bytes }: UserFile, wanted?: RegExp): Unzipped {
  // Office puts a file with a password into its old container format, which begins like this.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) throw encrypted(name);
  let size = 0;
  return unzipSync(bytes, {
    filter(entry) {
      if (entry.name === 'META-INF/rights.xml') throw encrypted(name);
      if (!/\.(png|jpe?g|gif)$/i.test(entry.name)) size += entry.originalSize;
      if (size > LIMITS.fileBytes)
        throw new Refusal('input', words.unpacksTooLarge({ name, megabytes: LIMITS.fileBytes / 1e6 }));
      return wanted?.test(entry.name) ?? false;
    },
  });
}
