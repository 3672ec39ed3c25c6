/** The packs that ship with Calque. Each is read when it is first needed. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Corpus } from '../engine/corpus/corpus.ts';
import type { ReadingPack } from '../engine/network/reading-pack.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Profiles } from '../engine/text/identify.ts';
import { readPackFile } from './pack-file.ts';

/** Two folders up from the source file and from its bundle alike. */
export const PACKS_FOLDER = process.env.CALQUE_PACKS ?? join(import.meta.dirname, '../../resources/packs');

export const PACK_FILES = { order: 'order.pack', reader: 'reader.pack', profiles: 'profiles.pack' };

/** The counts that every language has. `version` changes whenever they do. */
export type OrderPack = Corpus & { version: string };

function read(...path: string[]): unknown {
  const file = join(PACKS_FOLDER, ...path);
  try {
    return readPackFile(file);
  } catch {
    throw new Refusal('storage', `The pack ${file} is missing or damaged. Install Calque again.`);
  }
}

export const packedLanguages = () =>
  readdirSync(PACKS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const hasReader = (code: string) => existsSync(join(PACKS_FOLDER, code, PACK_FILES.reader));
export const orderPack = (code: string) => read(code, PACK_FILES.order) as OrderPack;
export const readingPack = (code: string) => read(code, PACK_FILES.reader) as ReadingPack;

let loadedProfiles: Profiles | undefined;
export const profiles = () => (loadedProfiles ??= read(PACK_FILES.profiles) as Profiles);
