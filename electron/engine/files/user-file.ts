import { unzipSync, type Unzipped } from 'fflate';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';

export interface UserFile {
  name: string;
  bytes: Uint8Array;
}

/** Runs a library's reader, and blames the file if it fails. */
export async function readAs<Content>(
  kind: string,
  { name }: UserFile,
  read: () => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if ((error as Error).name === 'PasswordException') throw encrypted(name);
    throw new Refusal('input', `${name} is not ${kind}, or is damaged.`);
  }
}

const encrypted = (name: string) =>
  new Refusal('input', `${name} is encrypted. Save a copy without the password or copy protection.`);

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
        throw new Refusal('input', `${name} unpacks to more than ${LIMITS.fileBytes / 1e6} MB of text.`);
      return wanted?.test(entry.name) ?? false;
    },
  });
}
