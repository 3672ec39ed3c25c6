/** Turns sentence pairs into the numbers that the network learns from. In each, the boundary is word 0. */
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesFor } from '../../electron/engine/mistakes/candidates.ts';
import { inputOf, type Input } from '../../electron/engine/reader/input.ts';
import { ACTIONS, labelGroupsOf, type Inventory } from '../../electron/engine/reader/inventory.ts';
import { NO_TRAIT, QUERIES, UNLISTED, wordTrait, type Candidate } from '../../electron/engine/reader/traits.ts';
import { baseRelation, type Word } from '../../electron/engine/syntax/tree.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { isAdded, type Token } from '../../electron/engine/text/token.ts';
import { Tally } from '../../electron/engine/tally.ts';
import {
  targetsOf,
  trueOrderOf,
  type SentencePair,
  type Target,
} from '../../electron/engine/mistakes/sentence-pair.ts';
import type { TargetLanguage } from './sources.ts';

/** In place of a label that is not known, which then teaches nothing. */
const UNKNOWN = -1;
const MOST_PIECES = 128;
const COMMON_WORDS = 600;

/** Only the subtypes that roles.ts tells apart. */
const KEPT_SUBTYPES = /^(acl:relcl|(nmod|det):poss|compound:prt|obl:arg|expl:.*)$/;
export const relationOf = (word: Word) => (KEPT_SUBTYPES.test(word.relation) ? word.relation : baseRelation(word));

/** Which word is right, where one is wrong or missing. */
interface Choice {
  word: number;
  query: number;
  /** The line of candidates.jsonl that holds the word's own candidates. */
  candidates: number;
  right: string;
}

interface Example extends Input {
  language: number;
  /** For each word: its action, its gap, its class, then each feature. */
  labels: number[][];
  heads: number[];
  relations: number[];
  successors: number[];
  syntaxWeight: number;
}

/** What candidates are scored by: all traits, and for each language the words that are candidates everywhere. */
export interface TraitList {
  traits: string[];
  common: string[][];
}

export class Examples {
  readonly #inventory: Inventory;
  readonly #piecesOf: (word: string) => number[];
  /** As JSON, which takes a tenth of the memory. */
  readonly #examples: { json: string; language: number; choices: Choice[] }[] = [];
  readonly #candidates: Candidate[][] = [[]];
  readonly #candidateLines = new Map<string, number>();

  constructor(inventory: Inventory, piecesOf: (word: string) => number[]) {
    this.#inventory = inventory;
    this.#piecesOf = piecesOf;
  }

  /** Says how many words that added. */
  add(pair: SentencePair, target: TargetLanguage): number {
    const input = inputOf(pair.wrong, target.script, this.#piecesOf);
    if (input.pieces.length > MOST_PIECES || pair.wrong.length === 0) return 0;
    const inOrder = targetsOf(pair, target.language);
    const targets = [...inOrder.slice(-1), ...inOrder.slice(0, -1)];
    const ring = [0, ...trueOrderOf(pair).map((position) => position + 1)];
    const words = [undefined, ...pair.wrong.map((token, at) => (isAdded(token) ? undefined : pair.syntax?.tree[at]))];
    const example: Example = {
      ...input,
      language: target.script.language,
      labels: targets.map((target, at) => this.#labels(target, words[at], pair)),
      heads: words.map((word) => (word ? word.head + 1 : UNKNOWN)),
      relations: words.map((word) => (word ? this.#inventory.relations.indexOf(relationOf(word)) : UNKNOWN)),
      successors: ring.map((_, at) =>
        pair.isExemplary && !pair.hasDoubtfulOrder ? ring[(ring.indexOf(at) + 1) % ring.length] : UNKNOWN,
      ),
      syntaxWeight: pair.syntax?.weight ?? 0,
    };
    const choices = targets.flatMap(({ replacement, missing }, word) => {
      const choice = (query: number, right: Token, candidates: number) => ({
        word,
        query,
        candidates,
        right: spellingOf(right),
      });
      return [
        ...(replacement ? [choice(QUERIES.replace, replacement, this.#lineFor(pair.wrong[word - 1], target))] : []),
        ...(missing ? [choice(QUERIES.insert, missing, 0)] : []),
      ];
    });
    this.#examples.push({ json: JSON.stringify(example), language: example.language, choices });
    return pair.wrong.length;
  }

  /** Writes examples.jsonl and candidates.jsonl. What `earlier` stages have learned to score is kept. */
  write(folder: string, shuffled: <Item>(items: Item[]) => Item[], earlier?: TraitList): TraitList {
    const list = this.#traitList(earlier);
    const numbers = new Map(list.traits.map((trait, number) => [trait, number]));
    writeLines(join(folder, 'candidates.jsonl'), this.#candidates, (candidates) =>
      JSON.stringify(candidates.map(({ traits }) => traits.flatMap((trait) => numbers.get(trait) ?? []))),
    );
    writeLines(join(folder, 'examples.jsonl'), shuffled(this.#examples), ({ json, language, choices }) => {
      const answered = choices.map(({ right, ...choice }) => {
        const forms = [...list.common[language], ...this.#candidates[choice.candidates].map(spellingOf)];
        const answers = [...forms.keys()].filter((at) => forms[at] === right);
        return { ...choice, answers: answers.length > 0 ? answers : [forms.indexOf(UNLISTED)] };
      });
      return `${json.slice(0, -1)},"choices":${JSON.stringify(answered)}}`;
    });
    return list;
  }

  #labels({ isExtra, replacement, missing }: Target, word: Word | undefined, pair: SentencePair): number[] {
    const { tag, features } = labelGroupsOf(this.#inventory);
    const action = ACTIONS.indexOf(isExtra ? 'delete' : replacement ? 'replace' : 'keep');
    // Where a treebank gives an inflecting word no features, they are unknown, not absent.
    const isLeftOut = word && /^(NOUN|VERB|AUX|PRON|DET)$/.test(word.tag) && Object.keys(word.features).length === 0;
    const shown = pair.syntax?.hasFeatures && !isLeftOut && !replacement ? word?.features : undefined;
    return [
      ...[action, Number(missing !== undefined)].map((label) => (pair.isExemplary ? label : UNKNOWN)),
      word ? tag.values.indexOf(word.tag) : UNKNOWN,
      ...features.map(({ name, values }) => (shown ? values.indexOf(shown[name] ?? '') : UNKNOWN)),
    ];
  }

  #lineFor({ form }: Token, target: TargetLanguage): number {
    const key = `${target.language.code} ${form}`;
    if (!this.#candidateLines.has(key))
      this.#candidateLines.set(key, this.#candidates.push(candidatesFor(form, target)) - 1);
    return this.#candidateLines.get(key) as number;
  }

  /** A trait is worth a vector once it has marked the right word a few times. */
  #traitList(earlier?: TraitList): TraitList {
    const { languages } = this.#inventory;
    const [traits, unforeseen] = [new Tally(), languages.map(() => new Tally())];
    for (const { language, choices } of this.#examples)
      for (const { right, candidates } of choices) {
        const own = this.#candidates[candidates].filter((candidate) => spellingOf(candidate) === right);
        if (own.length === 0) unforeseen[language].add(right);
        for (const trait of new Set(own.flatMap((candidate) => candidate.traits))) traits.add(trait);
      }
    const common = unforeseen.map((words, language) => {
      const commonest = words.commonest({ atLeast: 3 }).map(([word]) => word);
      return [...new Set([UNLISTED, ...commonest, ...(earlier?.common[language] ?? [])])].slice(0, COMMON_WORDS);
    });
    const all = [
      NO_TRAIT,
      ...(earlier?.traits ?? []),
      ...common.flatMap((words, language) => words.map((word) => wordTrait(languages[language], word))),
      ...traits.commonest({ atLeast: 5 }).map(([trait]) => trait),
    ];
    return { traits: [...new Set(all)], common };
  }
}

function writeLines<Item>(file: string, items: Item[], lineOf: (item: Item) => string) {
  const descriptor = openSync(file, 'w');
  for (const item of items) writeFileSync(descriptor, `${lineOf(item)}\n`);
  closeSync(descriptor);
}
