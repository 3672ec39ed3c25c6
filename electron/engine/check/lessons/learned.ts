import { correctSentences, type Checker } from '../checker.ts';
import { correctionKey, type Correction } from '../correction.ts';
import { findingsOf } from '../findings.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import type { Reader } from '../../reader/reader.ts';
import { spanOf } from '../../text/edit.ts';
import { folded, plain } from '../../text/letters.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { textOf, type Token } from '../../text/token.ts';
import { withClass } from './classes.ts';
import type { LessonEffects } from './effects.ts';
import { ofKind, type Lesson } from './lesson.ts';
import { resplit, splitsIn, type Split } from './splits.ts';
import { SwapPatterns } from './swap-patterns.ts';
import { asTaught, repeatedIn, taughtEditsOf, type TaughtEdits } from './taught-edits.ts';

const neighbourhoods = (tokens: readonly Token[], position: number) => {
  const [before, word, after] = [-1, 0, 1].map((step) => folded(tokens[position + step]?.form ?? ''));
  return [`${before} [${word}]`, `[${word}] ${after}`];
};

const keyInContext = (key: string, tokens: readonly Token[], position: number) =>
  [key, ...neighbourhoods(tokens, position)].join('\n');

/** Works out the effects of lessons, by checking their sentences. */
export class LearnedLessons implements LessonEffects {
  readonly swaps = new SwapPatterns();
  readonly #reader: Reader;
  readonly #splits: Split[];
  readonly #classes = new Map<string, Token['given']>();
  readonly #excused = new Set<string>();
  /** By their sentence, the oldest first. */
  readonly #taught = new Map<string, TaughtEdits>();
  /** Sentences that the user has given as right. */
  readonly #results = new Set<string>();
  /** Sentences in which a correction that was taught with another was called fine. */
  readonly #spared = new Set<string>();

  private constructor(lessons: Lesson[], reader: Reader) {
    this.#reader = reader;
    this.#splits = ofKind(lessons, 'split')
      .flatMap(({ sentence, split }) => splitsIn(reader.tokenize(sentence), split))
      .reverse();
  }

  /** `lessons` are oldest first. `untaught` is the checker that they were given to. */
  static async from(lessons: Lesson[], untaught: Checker): Promise<LearnedLessons> {
    const learned = new LearnedLessons(lessons, untaught.reader);
    await learned.#learnClasses(lessons);
    await learned.#learnCorrections(lessons, untaught);
    await learned.#learnExcuses(lessons, untaught);
    // With one correction of its words excused, another may take its place.
    for (let known = 0; known < learned.#excused.size;) {
      known = learned.#excused.size;
      await learned.#learnExcuses(lessons, { ...untaught, taught: learned });
    }
    return learned;
  }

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

  excuses(key: string, tokens?: readonly Token[], position = 0): boolean {
    return this.#excused.has(key) || (tokens !== undefined && this.#excused.has(keyInContext(key, tokens, position)));
  }

  settles(tokens: readonly Token[]): boolean {
    return this.#taught.has(textOf(tokens)) || this.#results.has(textOf(tokens));
  }

  correctionsOf(tokens: readonly Token[], kinds?: readonly Kind[]): Correction[] {
    const isWanted = ({ kind }: TaughtEdits) => kinds?.includes(kind) ?? true;
    const own = this.#taught.get(textOf(tokens));
    if (own) return isWanted(own) ? [asTaught(tokens, own)] : [];
    if (this.settles(tokens) || this.#spared.has(textOf(tokens))) return [];
    return [...this.#taught.values().filter(isWanted)].reduceRight<Correction[]>(
      (made, lesson) => [...made, ...repeatedIn(made.at(-1)?.right ?? tokens, lesson, this.#reader.language)],
      [],
    );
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

  /** Of two lessons about one sentence, the later holds. */
  async #learnCorrections(lessons: Lesson[], grammar: Checker) {
    const texts = ofKind(lessons, 'correction').flatMap(({ sentence, corrected }) => [sentence, corrected]);
    const trees = (await this.#reader.read(texts.map((text) => this.tokenize(text)))).map(({ tree }) => tree);
    for (const lesson of lessons) {
      const tokens = this.tokenize(lesson.sentence);
      if (lesson.kind === 'correction') {
        const [typed, corrected] = trees.splice(0, 2);
        const results = sentencesOf(this.tokenize(lesson.corrected)).map(textOf);
        for (const sentence of [textOf(tokens), ...results]) this.#taught.delete(sentence);
        for (const sentence of results) this.#results.add(sentence);
        this.#taught.set(textOf(tokens), taughtEditsOf(typed, corrected, grammar));
      } else if (lesson.kind === 'fine') {
        const findings = findingsOf(this.correctionsOf(tokens));
        if (!findings.some(({ start, end }) => start < lesson.end && lesson.start < end)) continue;
        this.#taught.delete(textOf(tokens));
        this.#spared.add(textOf(tokens));
      }
    }
    for (const { typed, edits } of this.#taught.values())
      for (const edit of edits) if (edit.type === 'move') this.swaps.add(typed, edit, 1);
  }

  async #learnExcuses(lessons: Lesson[], untaught: Checker) {
    const fine = ofKind(lessons, 'fine');
    // What was called fine may have been a predicted mistake rather than a finding, or one finding among several.
    const eager = { ...untaught.calibration.further, move: untaught.calibration.further.move - 1.5 };
    const checker = { ...untaught, calibration: { ...untaught.calibration, first: eager, further: eager } };
    const sentences = fine.map(({ sentence }) => this.tokenize(sentence));
    const isListed = (form: string) => Boolean(untaught.lexicon?.entriesOf(plain(form)).length);
    const correctors = await correctSentences(sentences, checker);
    correctors.forEach(({ corrections }, index) => {
      const isMeant = ({ start }: Token) => start >= fine[index].start && start < fine[index].end;
      for (const { wrong, edits, key } of corrections.filter(({ key }) => key !== 'taught')) {
        // A word that is missing at the end is marked on the one before it.
        const words = edits
          .map(spanOf)
          .flatMap(({ from, to }) => wrong.slice(edits[0].type === 'insert' ? Math.max(0, from - 1) : from, to));
        if (!words.some(isMeant)) continue;
        // Whether a real word is misspelt depends on where it stands: "a cappella", but "à midi".
        const at = spanOf(edits[0]).from;
        const isRealWord = key === correctionKey('spelling', [wrong[at]]) && isListed(wrong[at].form);
        const typed = sentences[index];
        this.#excused.add(
          isRealWord
            ? keyInContext(
                key,
                typed,
                typed.findIndex(({ start }) => start === wrong[at].start),
              )
            : key,
        );
        if (edits[0].type === 'move') this.swaps.add(wrong, edits[0], -1);
      }
    });
  }
}
