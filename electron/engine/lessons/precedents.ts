import { proofsOf, type Checker } from '../check/checker.ts';
import type { Finding } from '../check/findings.ts';
import { FINDING_KINDS, type FindingKind } from '../check/proof.ts';
import type { Reader } from '../reader/reader.ts';
import type { Tree } from '../syntax/tree.ts';
import { folded, plain } from '../text/letters.ts';
import { isPunctuation, type Token } from '../text/token.ts';
import { withClass } from './classes.ts';
import { ofKind, type Lesson } from './lesson.ts';
import { replacementBetween, replacementsIn, type Replacement } from './replacements.ts';
import { resplit, splitsIn, type Split } from './splits.ts';
import { swapBetween, SwapPatterns } from './swap-patterns.ts';

const neighbourhoods = (tokens: readonly Token[], position: number) => {
  const [before, word, after] = [-1, 0, 1].map((step) => folded(tokens[position + step]?.form ?? ''));
  return [`${before} [${word}]`, `[${word}] ${after}`];
};

/** What follows from a pair's lessons, for sentences like theirs. Every effect needs shared words, or is small. */
export class Precedents {
  readonly swaps = new SwapPatterns();
  readonly #reader: Reader;
  readonly #splits: Split[];
  readonly #classes = new Map<string, Token['given']>();
  readonly #excused = new Set<string>();
  readonly #replacements: Map<string, Replacement[]>;

  /** `lessons` are oldest first. `untaught` is the checker that they were given to. */
  constructor(lessons: Lesson[], untaught: Checker) {
    const reader = (this.#reader = untaught.reader);
    this.#splits = ofKind(lessons, 'split')
      .flatMap(({ sentence, split }) => splitsIn(reader.tokenize(sentence), split))
      .reverse();

    for (const { sentence, word, tag } of ofKind(lessons, 'class'))
      this.tokenize(sentence).forEach((token, position, tokens) => {
        if (token.form !== word) return;
        for (const key of neighbourhoods(tokens, position)) this.#classes.set(key, withClass(token, tag, reader).given);
      });

    const corrections = ofKind(lessons, 'correction').map(({ sentence, corrected }) =>
      [sentence, corrected].map((text) => this.tokenize(text)),
    );
    const replacements = corrections.map(([typed, corrected]) => replacementBetween(typed, corrected, reader.lexicon));
    this.#replacements = Map.groupBy(replacements, ({ wrong }) => wrong[0]);
    reader
      .read(corrections.map(([typed]) => typed))
      .forEach(({ tree }, index) => this.#learnSwap(tree, corrections[index][1]));

    // With no threshold, since what was called fine may have been a predicted mistake rather than a finding.
    const fine = ofKind(lessons, 'fine');
    proofsOf(
      fine.map(({ sentence }) => this.tokenize(sentence)),
      untaught,
      FINDING_KINDS,
      0,
    ).forEach(({ corrections }, index) => {
      for (const { wrong, span, key, swap } of corrections) {
        if (!wrong.slice(span.from, span.to).some(({ start }) => start >= fine[index].start && start < fine[index].end))
          continue;
        this.#excused.add(key);
        if (swap) this.swaps.add(wrong as Tree, swap, -1);
      }
    });
  }

  /** A word is given its taught class where it has one of the neighbours that it had in the lesson. */
  tokenize(text: string): Token[] {
    const tokens = resplit(this.#reader.tokenize(text), this.#splits);
    if (this.#classes.size === 0) return tokens;
    return tokens.map((token, position) => {
      const given = neighbourhoods(tokens, position)
        .map((key) => this.#classes.get(key))
        .find(Boolean);
      return given ? { ...token, given } : token;
    });
  }

  excuses(key: string): boolean {
    return this.#excused.has(key);
  }

  /** The user's own corrections displace Calque's, unless the two are the same. */
  withTaught(found: Finding[], tokens: readonly Token[], kinds: readonly FindingKind[]): Finding[] {
    const overlap = (a: Finding, b: Finding) => a.start < b.end && b.start < a.end;
    const isSame = (a: Finding, b: Finding) =>
      a.start === b.start && a.end === b.end && a.replacement === b.replacement;
    const taught = [...replacementsIn(tokens, this.#replacements)].filter(
      (finding) => kinds.includes(finding.kind) && !found.some((own) => isSame(own, finding)),
    );
    const kept = found.filter((own) => !taught.some((finding) => overlap(own, finding)));
    return [...kept, ...taught].sort((a, b) => a.start - b.start);
  }

  #learnSwap(typed: Tree, corrected: Token[]) {
    const [before, after] = [typed, corrected].map((tokens) => tokens.filter((token) => !isPunctuation(token)));
    const swap = swapBetween(
      ...([before, after].map((tokens) => tokens.map(({ form }) => plain(form))) as [string[], string[]]),
    );
    if (!swap) return;
    const at = (position: number) => (typed as readonly Token[]).indexOf(before[position]);
    this.swaps.add(typed, { from: at(swap.from), middle: at(swap.middle), to: at(swap.to - 1) + 1 }, 1);
  }
}
