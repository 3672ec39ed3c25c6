import { proofsOf, type Checker } from '../checker.ts';
import type { Finding } from '../findings.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import type { Reader } from '../../reader/reader.ts';
import type { Tree } from '../../syntax/tree.ts';
import { spanOf } from '../../text/edit.ts';
import { folded, plain } from '../../text/letters.ts';
import { isPunctuation, type Token } from '../../text/token.ts';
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
  #replacements = new Map<string, Replacement[]>();

  private constructor(lessons: Lesson[], reader: Reader) {
    this.#reader = reader;
    this.#splits = ofKind(lessons, 'split')
      .flatMap(({ sentence, split }) => splitsIn(reader.tokenize(sentence), split))
      .reverse();
  }

  /** `lessons` are oldest first. `untaught` is the checker that they were given to. */
  static async from(lessons: Lesson[], untaught: Checker): Promise<Precedents> {
    const precedents = new Precedents(lessons, untaught.reader);
    await precedents.#learnClasses(lessons);
    await precedents.#learnCorrections(lessons, untaught);
    await precedents.#learnExcuses(lessons, untaught);
    return precedents;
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
  withTaught(found: Finding[], tokens: readonly Token[], kinds: readonly Kind[]): Finding[] {
    const overlap = (a: Finding, b: Finding) => a.start < b.end && b.start < a.end;
    const isSame = (a: Finding, b: Finding) =>
      a.start === b.start && a.end === b.end && a.replacement === b.replacement;
    const taught = [...replacementsIn(tokens, this.#replacements)].filter(
      (finding) => kinds.includes(finding.kind) && !found.some((own) => isSame(own, finding)),
    );
    const kept = found.filter((own) => !taught.some((finding) => overlap(own, finding)));
    return [...kept, ...taught].sort((a, b) => a.start - b.start);
  }

  async #learnClasses(lessons: Lesson[]) {
    for (const { sentence, word, tag } of ofKind(lessons, 'class')) {
      const tokens = this.tokenize(sentence);
      for (const [position, token] of tokens.entries()) {
        if (token.form !== word) continue;
        const { given } = await withClass(token, tag, this.#reader);
        for (const key of neighbourhoods(tokens, position)) this.#classes.set(key, given);
      }
    }
  }

  async #learnCorrections(lessons: Lesson[], { lexicon }: Checker) {
    const corrections = ofKind(lessons, 'correction').map(({ sentence, corrected }) =>
      [sentence, corrected].map((text) => this.tokenize(text)),
    );
    const replacements = corrections.map(([typed, corrected]) => replacementBetween(typed, corrected, lexicon));
    this.#replacements = Map.groupBy(replacements, ({ wrong }) => wrong[0]);
    const readings = await this.#reader.read(corrections.map(([typed]) => typed));
    readings.forEach(({ tree }, index) => this.#learnSwap(tree, corrections[index][1]));
  }

  async #learnExcuses(lessons: Lesson[], untaught: Checker) {
    const fine = ofKind(lessons, 'fine');
    // What was called fine may have been a predicted mistake rather than a finding, or one finding among several.
    const eager = { ...untaught.calibration.further, move: 0 };
    const checker = { ...untaught, calibration: { first: eager, further: eager } };
    const proofs = await proofsOf(
      fine.map(({ sentence }) => this.tokenize(sentence)),
      checker,
    );
    proofs.forEach(({ corrections }, index) => {
      const isMeant = ({ start }: Token) => start >= fine[index].start && start < fine[index].end;
      for (const { wrong, edits, key } of corrections) {
        // A word that is missing at the end is marked on the one before it.
        const words = edits
          .map(spanOf)
          .flatMap(({ from, to }) => wrong.slice(edits[0].type === 'insert' ? Math.max(0, from - 1) : from, to));
        if (!words.some(isMeant)) continue;
        this.#excused.add(key);
        if (edits[0].type === 'move') this.swaps.add(wrong, edits[0], -1);
      }
    });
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
