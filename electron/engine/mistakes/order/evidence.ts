/** What a language's counts say about each construction. */
import type { Language } from '../../languages/language.ts';
import { languageOf } from '../../languages/languages.ts';
import type { Tree } from '../../syntax/tree.ts';
import { plain } from '../../text/letters.ts';
import { CONSTRUCTIONS, type Construction, type ConstructionId } from './constructions.ts';
import { keyOf, orderingsIn, reversed, type OrderCounts } from './counts.ts';
import { STRAY_SHARE } from './habits.ts';
import { phrasesOf } from './phrases.ts';

/** How often a dependent stood before its head, and how often after. */
type Sides = [before: number, after: number];

/** All that is counted in a corpus about its word order. */
export interface OrderStatistics {
  words: number;
  orderings: OrderCounts;
  /** For constructions that can go word by word, the commonest dependents. */
  byWord: Partial<Record<ConstructionId, [word: string, ...Sides][]>>;
}

const COMMONEST_WORDS = 200;
const FEWEST_USES = 5;
const LEXICAL = CONSTRUCTIONS.filter(({ goesByWord }) => goesByWord);

/** Gathers statistics a tree at a time, so that a corpus need never be in memory whole. */
export class OrderCounter {
  readonly #language: Language;
  readonly #orderings: OrderCounts = {};
  readonly #byWord = LEXICAL.map(() => new Map<string, Sides>());
  /** Lemmas as the treebanks give them, for the words of trees that have none. */
  readonly #lemmas = new Map<string, string>();
  #words = 0;

  constructor(language: Language) {
    this.#language = language;
  }

  add(tree: Tree): void {
    this.#words += tree.length;
    for (const phrase of phrasesOf(tree, this.#language))
      for (const { ordering, units } of orderingsIn(phrase)) {
        // Two units of one role stand in the same order either way round.
        if (ordering.first === ordering.second) continue;
        const key = keyOf(ordering);
        this.#orderings[key] = (this.#orderings[key] ?? 0) + 1;
        LEXICAL.forEach(({ dependent, head, settings, countedIn = settings }, index) => {
          const side = units.findIndex(({ role }, at) => dependent.includes(role) && head.includes(units[1 - at].role));
          if (side < 0 || !countedIn.includes(ordering.setting)) return;
          const { form, lemma } = tree[units[side].word];
          if (lemma) this.#lemmas.set(plain(form), plain(lemma));
          const word = this.#lemmas.get(plain(form)) ?? plain(form);
          const sides = this.#byWord[index].get(word) ?? [0, 0];
          sides[side]++;
          this.#byWord[index].set(word, sides);
        });
      }
  }

  get statistics(): OrderStatistics {
    const commonest = (words: Map<string, Sides>) =>
      [...words]
        .filter(([word, sides]) => totalOf(sides) >= FEWEST_USES && /^\p{L}[\p{L}\p{M}-]*$/u.test(word))
        .sort((a, b) => totalOf(b[1]) - totalOf(a[1]))
        .slice(0, COMMONEST_WORDS)
        .map(([word, sides]): [string, ...Sides] => [word, ...sides]);
    const byWord = Object.fromEntries(LEXICAL.map(({ id }, index) => [id, commonest(this.#byWord[index])]));
    return { words: this.#words, orderings: this.#orderings, byWord };
  }
}

export interface Evidence {
  count: number;
  /** The construction's stand-in was counted. */
  usesStandIn: boolean;
  /** Of dependents that stand before their head. */
  share: number;
  /** The 95% Wilson interval of the share. */
  interval: [number, number];
  perThousandWords: number;
  /** What settles the order: one rule, the kind of clause, the particular word, or the speaker's choice. */
  decidedBy: 'rule' | 'clause' | 'word' | 'choice';
  /** How much of the order that accounts for: 0 when it is a toss-up, 1 when there is no exception. */
  strictness: number;
  /** The commonest words that usually take the other side. */
  exceptions: string[];
}

/** With fewer examples than this, Calque says that it does not know. */
const FEWEST_EXAMPLES = 30;
/** A share this far to one side is a rule. */
export const RULE_SHARE = 0.8;

const totalOf = ([before, after]: Sides) => before + after;
const sum = (cells: Sides[]) =>
  cells.reduce<Sides>((total, [before, after]) => [total[0] + before, total[1] + after], [0, 0]);

/** The share that knowing the cell would get right. */
const regularity = (cells: Sides[]) =>
  cells.reduce((right, sides) => right + Math.max(...sides), 0) / (totalOf(sum(cells)) || 1);

function wilsonInterval(share: number, count: number): [number, number] {
  const spread = 1.96 ** 2 / count;
  const margin = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [(share + spread / 2 - margin) / (1 + spread), (share + spread / 2 + margin) / (1 + spread)];
}

/** One cell for each kind of clause and of head. */
function cellsOf({ dependent, settings, head, countedIn = [...settings] }: Construction, counts: OrderCounts): Sides[] {
  return countedIn.flatMap((setting) =>
    head.map((second) =>
      sum(
        dependent.map((first) => [
          counts[keyOf({ setting, first, second })] ?? 0,
          counts[keyOf(reversed({ setting, first, second }))] ?? 0,
        ]),
      ),
    ),
  );
}

function evidenceFor(construction: Construction, { orderings, byWord, words }: OrderStatistics): Evidence | undefined {
  const [usual, others] = [construction, { ...construction, ...construction.standIn }].map((counted) =>
    cellsOf(counted, orderings),
  );
  const usesStandIn = totalOf(sum(usual)) < STRAY_SHARE * totalOf(sum(others));
  const cells = usesStandIn ? others : usual;
  const sides = sum(cells);
  const count = totalOf(sides);
  if (count < FEWEST_EXAMPLES) return undefined;

  const share = sides[0] / count;
  const wordCells = (byWord[construction.id] ?? []).map(([word, ...own]) => ({ word, own }));
  const [overall, ofClauses, ofWords] = [[sides], cells, wordCells.map(({ own }) => own)].map(regularity);
  const best = Math.max(ofClauses, ofWords);
  const isConditioned = overall < RULE_SHARE && best >= RULE_SHARE && best > overall + 0.05;
  const otherSide = share > 0.5 ? 1 : 0;
  return {
    count,
    usesStandIn,
    share,
    interval: wilsonInterval(share, count),
    perThousandWords: (1000 * count) / words,
    decidedBy: overall >= RULE_SHARE ? 'rule' : !isConditioned ? 'choice' : ofWords > ofClauses ? 'word' : 'clause',
    strictness: 2 * (isConditioned ? best : overall) - 1,
    exceptions: wordCells
      .filter(({ own }) => wilsonInterval(own[otherSide] / totalOf(own), totalOf(own))[0] > 0.55)
      .slice(0, 20)
      .map(({ word }) => word),
  };
}

export type EvidenceById = Partial<Record<ConstructionId, Evidence>>;

/** Constructions with too few examples are left out. */
export const allEvidence = (statistics: OrderStatistics, code: string): EvidenceById =>
  Object.fromEntries(
    CONSTRUCTIONS.filter(({ id }) => !languageOf(code).lacks?.includes(id))
      .map((construction) => [construction.id, evidenceFor(construction, statistics)] as const)
      .filter(([, evidence]) => evidence),
  );
