import { detect } from 'chardet';
import { Refusal } from '../refusal.ts';

/** A file's text, in whatever encoding it was saved. */
export function decodeText(name: string, bytes: Uint8Array): string {
  const text = new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
  if (text.includes('\0')) throw new Refusal('input', `${name} is not a text file. Save it as plain text first.`);
  return text;
}
