import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kind } from '../../electron/engine/mistakes/kinds.ts';

/** A textbook or learner sentence. */
export interface Case {
  native: string | null;
  kind: Kind | 'clean';
  learner: string;
  correct: string;
  also?: string[];
  /** The sentence as the learner wrote it, with its other mistakes. */
  original?: string | null;
}

export interface MinimalPair {
  good: string;
  bad: string;
  template: string;
  /** Nouns of the other number between subject and verb, where that is known. */
  attractors: number | null;
  nonce: boolean;
}

export function readCases<Item = Case>(folder: string, set: string, language: string): Item[] {
  const file = join(folder, set, `${language}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return lines.map((line) => JSON.parse(line) as Item);
}

/** Sentences are compared without regard to case, spacing or punctuation. */
export const bare = (sentence: string) =>
  sentence
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
