/** What is settled from the data before the first stage, and holds for all: the pieces and the labels. */
import { readFileSync } from 'node:fs';
import { shownWords } from '../../electron/engine/reader/input.ts';
import type { Inventory } from '../../electron/engine/reader/inventory.ts';
import type { Vocabulary } from '../../electron/engine/reader/pieces.ts';
import { FEATURES } from '../../electron/engine/syntax/tree.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { Tally } from '../../electron/engine/tally.ts';
import { relationOf } from './examples.ts';
import { python } from './python.ts';
import { NETWORK } from './recipe.ts';
import { CODES, targetOf, treebankSentences } from './sources.ts';
import { keptPieces } from './vocabulary.ts';

export interface Foundation {
  inventory: Inventory;
  vocabulary: Vocabulary;
  /** The vocabulary's rows in the published one. */
  keptPieces: number[];
}

/** Of each kind of text, for counting pieces. */
const SAMPLE = 25_000;
const FEWEST_USES = 30;

export function foundationOf(data: DataFolder): Foundation {
  const [relations, features] = [new Tally(), FEATURES.map(() => new Tally())];
  const words = CODES.map((code) => {
    const target = targetOf(code);
    const trees = treebankSentences(data, code).flatMap((treebank) => treebank.map(({ tree }) => tree));
    for (const word of trees.flat()) {
      relations.add(relationOf(word));
      FEATURES.forEach((name, index) => features[index].add(word.features[name] ?? ''));
    }
    const texts = [
      data.everyday(code).training,
      data.prose(code).training,
      data.corrected(code, 'train').map(({ learner }) => learner),
    ];
    const sentences = [
      ...trees,
      ...texts.flatMap((lines) => lines.slice(0, SAMPLE).map((line) => target.tokenize(line))),
    ];
    return Tally.of(sentences.values().flatMap((tokens) => shownWords(tokens, target.script.boundaries)));
  });

  const file = python('pretrained.py', [NETWORK.encoder, 'tokenizer.json'], 'pipe').trim();
  const published = (JSON.parse(readFileSync(file, 'utf8')) as { model: { vocab: Vocabulary } }).model.vocab;
  const kept = keptPieces(published, words, NETWORK.pieces);
  const common = (tally: Tally) => tally.commonest({ atLeast: FEWEST_USES }).map(([value]) => value);
  return {
    inventory: {
      languages: CODES,
      features: FEATURES.map((name, index) => [name, [...new Set(['', ...common(features[index])])]]),
      relations: common(relations),
    },
    vocabulary: kept.map((row) => published[row]),
    keptPieces: kept,
  };
}
