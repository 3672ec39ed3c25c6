/** The packs that ship with Calque. Each is read when it is first needed. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Corpus } from '../engine/contrast/corpus.ts';
import type { Glosses, GlossPack } from '../engine/predict/glosses.ts';
import type { Prospect } from '../engine/predict/ranker/expectation.ts';
import type { Experience } from '../engine/predict/ranker/ranker.ts';
import { Lexicon, type PackedLexicon } from '../engine/languages/lexicon/lexicon.ts';
import { PITFALLS } from '../engine/languages/all-pitfalls.ts';
import { languageOf } from '../engine/languages/languages.ts';
import type { Grammar } from '../engine/mistakes/word-kind.ts';
import { Refusal } from '../engine/refusal.ts';
import { Usage, type PackedUsage } from '../engine/mistakes/spelling/usage.ts';
import { unpackBoundaries, type PackedBoundaries } from '../engine/text/boundaries.ts';
import type { Profiles } from '../engine/text/identify.ts';
import { strings } from '../engine/wording/strings.ts';
import { readPackFile } from './pack-file.ts';

/** Two folders up from the source file and from its bundle alike. */
export const PACKS_FOLDER = process.env.CALQUE_PACKS ?? join(import.meta.dirname, '../../resources/packs');

export const PACK_FILES = {
  order: 'order.pack',
  boundaries: 'boundaries.pack',
  lexicon: 'lexicon.pack',
  usage: 'usage.pack',
  glosses: 'glosses.pack',
  learners: 'learners.pack',
  profiles: 'profiles.pack',
  ranker: 'ranker.pack',
};

/** The counts that every language has. `version` changes whenever they do. */
export type OrderPack = Corpus & { version: string };

export function readPack(file: string): unknown {
  try {
    return readPackFile(file);
  } catch {
    throw new Refusal('storage', strings.refusals.storage.pack({ file }));
  }
}

const read = (...path: string[]) => readPack(join(PACKS_FOLDER, ...path));

export const packedLanguages = () =>
  readdirSync(PACKS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const has = (code: string, file: string) => existsSync(join(PACKS_FOLDER, code, file));

export const hasReader = (code: string) => languageOf(code).writing !== undefined;
export const orderPack = (code: string) => read(code, PACK_FILES.order) as OrderPack;

export const boundariesOf = (code: string) =>
  unpackBoundaries(has(code, PACK_FILES.boundaries) ? (read(code, PACK_FILES.boundaries) as PackedBoundaries) : {});

export const lexiconOf = (code: string) =>
  has(code, PACK_FILES.lexicon) ? new Lexicon(read(code, PACK_FILES.lexicon) as PackedLexicon) : undefined;

export function grammarOf(code: string): Grammar {
  let loaded: Usage | undefined;
  const usage = () => (loaded ??= new Usage(read(code, PACK_FILES.usage) as PackedUsage));
  return {
    language: languageOf(code),
    pitfalls: PITFALLS[code],
    lexicon: lexiconOf(code),
    usage: has(code, PACK_FILES.usage) ? usage : undefined,
  };
}

/** Only pairs with English have them. */
export function glossesOf(from: string, into: string): Glosses | undefined {
  const other = from === 'en' ? into : from;
  if (![from, into].includes('en') || !has(other, PACK_FILES.glosses)) return undefined;
  return (read(other, PACK_FILES.glosses) as GlossPack)[from === 'en' ? 'fromEnglish' : 'intoEnglish'];
}

/** What learners of a target are known to write, and what its everyday sentences give occasion for. */
export interface LearnersPack extends Pick<Experience, 'attested'> {
  prospects: Prospect[];
}

export type RankerPack = Required<Omit<Experience, 'attested'>>;

let loadedRanker: RankerPack | undefined;
const loadedLearners = new Map<string, LearnersPack>();

export function builtInExperience(code: string): Experience & LearnersPack {
  const own = loadedLearners.get(code) ?? (read(code, PACK_FILES.learners) as LearnersPack);
  loadedLearners.set(code, own);
  return { ...own, ...(loadedRanker ??= read(PACK_FILES.ranker) as RankerPack) };
}

let loadedProfiles: Profiles | undefined;
export const profiles = () => (loadedProfiles ??= read(PACK_FILES.profiles) as Profiles);
