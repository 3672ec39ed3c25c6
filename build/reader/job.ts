/** Tells the Python side what to train; python/job.py says what each field means. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordTrait } from '../../electron/engine/reader/traits.ts';
import { MARKS_A_LANGUAGE } from '../../electron/engine/reader/input.ts';
import { labelGroupsOf } from '../../electron/engine/reader/inventory.ts';
import { pieceCutter, SPACE } from '../../electron/engine/reader/pieces.ts';
import type { TraitList } from './examples.ts';
import type { Foundation } from './foundation.ts';
import { NETWORK, OPTIMISER, type Stage } from './recipe.ts';

export interface Parent {
  folder: string;
  fingerprint: string;
}

/** Gives the job's fingerprint, which stands for its examples, its settings and all the stages before it. */
export function writeJob(
  folder: string,
  stage: Stage,
  seed: number,
  foundation: Foundation,
  list: TraitList,
  parent?: Parent,
): string {
  const { inventory, vocabulary, keptPieces } = foundation;
  const { weights } = OPTIMISER;
  const { action, gap, tag, features, count } = labelGroupsOf(inventory);
  const piecesOf = pieceCutter(vocabulary);
  const group = ({ values }: { values: readonly unknown[] }, weight: number, isSyntax: boolean) => ({
    size: values.length,
    weight,
    isSyntax,
  });
  const job = {
    ...OPTIMISER,
    encoder: NETWORK.encoder,
    keptPieces,
    shape: {
      ...NETWORK,
      marks: MARKS_A_LANGUAGE * inventory.languages.length,
      labels: count,
      relations: inventory.relations.length,
    },
    groups: [
      group(action, weights.action, false),
      group(gap, weights.gap, false),
      group(tag, weights.tag, true),
      ...features.map((feature) => group(feature, weights.feature, true)),
    ],
    seed,
    rates: stage.rates,
    traits: list.traits.map((trait) => {
      const word = /^\w+ =(.+)/.exec(trait)?.[1];
      return [trait, word ? piecesOf((/^\p{sc=Latin}|^\p{sc=Cyrillic}/u.test(word) ? SPACE : '') + word) : []];
    }),
    common: list.common.map((words, language) =>
      words.map((word) => list.traits.indexOf(wordTrait(inventory.languages[language], word))),
    ),
  };
  const hash = createHash('sha256').update(JSON.stringify([job, parent?.fingerprint]));
  for (const file of ['examples.jsonl', 'candidates.jsonl']) hash.update(readFileSync(join(folder, file)));
  const fingerprint = hash.digest('hex').slice(0, 16);
  writeFileSync(join(folder, 'job.json'), JSON.stringify({ ...job, fingerprint, parent: parent?.folder ?? null }));
  return fingerprint;
}
