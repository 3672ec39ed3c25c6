import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode, encode } from '@msgpack/msgpack';

/** Pack files are gzipped MessagePack; the checksum in gzip is what shows damage. */
export const readPackFile = (file: string): unknown => decode(gunzipSync(readFileSync(file), { chunkSize: 5e6 }));

/** Whoever reads the file sees the old one or the new one, never a part. */
export function writePackFile(file: string, content: unknown, level = 9): void {
  writeFileSync(`${file}.part`, gzipSync(encode(content, { ignoreUndefined: true }), { level }));
  renameSync(`${file}.part`, file);
}
