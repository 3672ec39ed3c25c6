import { applyEdits, shifted } from '../check/apply.ts';
import { sentencesOf } from '../text/sentences.ts';
import { extentOf, textOf, type Token } from '../text/token.ts';
import type { Analysis } from './analysis.ts';
import { answersTo, type Answer, type Extras } from './answers.ts';
import type { Predictor } from './mistakes.ts';

const REMEMBERED_SENTENCES = 3000;

/** Analyses texts in one language for one pair model, and reads again only the sentences that have changed. */
export class Analyst {
  readonly #predictor: Predictor;
  readonly #extras: Extras;
  /** By sentence, with offsets from its start. */
  readonly #answers = new Map<string, Answer>();
  /** The sentences of each paragraph of the last text. */
  #paragraphs = new Map<string, { tokens: Token[]; written: string }[]>();

  constructor(predictor: Predictor, extras: Extras) {
    this.#predictor = predictor;
    this.#extras = extras;
  }

  async analyse(text: string): Promise<Analysis> {
    const { language } = this.#predictor;
    const sentences = this.#sentencesIn(text);
    // KnownSentences apart from the memory, which another text may empty while this one is being read.
    const answers = new Map(sentences.map(({ written }) => [written, this.#answers.get(written)]));
    const unread = sentences.filter(({ written }) => !answers.get(written));
    const unreadTokens = unread.map(({ tokens }) => tokens);
    const fresh = await answersTo(unreadTokens, this.#predictor, this.#extras);
    if (this.#answers.size > REMEMBERED_SENTENCES) this.#answers.clear();
    fresh.forEach((answer, index) => {
      const { written, tokens } = unread[index];
      const findings = answer.findings.map((finding) => shifted(finding, -tokens[0].start));
      for (const known of [answers, this.#answers]) known.set(written, { ...answer, findings });
    });

    const analysed = sentences.map(({ tokens, written, offset }) => {
      const { start, end } = shifted(extentOf(tokens), offset);
      const answer = answers.get(written) as Answer;
      return { start, end, ...answer, findings: answer.findings.map((finding) => shifted(finding, start)) };
    });
    const corrected = applyEdits(
      text,
      analysed.flatMap(({ findings }) => findings),
    );
    return { text, language: language.code, corrected, sentences: analysed };
  }

  /** Tokens count from the `offset` of their paragraph. */
  #sentencesIn(text: string) {
    const { reader, taught } = this.#predictor;
    const earlier = this.#paragraphs;
    this.#paragraphs = new Map();
    let end = 0;
    return text.split(/(?<=\n\r?\n)/).flatMap((paragraph) => {
      const sentences =
        earlier.get(paragraph) ??
        sentencesOf((taught ?? reader).tokenize(paragraph)).map((tokens) => ({ tokens, written: textOf(tokens) }));
      this.#paragraphs.set(paragraph, sentences);
      const offset = (end += paragraph.length) - paragraph.length;
      return sentences.map((sentence) => ({ ...sentence, offset }));
    });
  }
}
