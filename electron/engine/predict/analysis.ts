import { applyEdits, shifted } from '../check/apply.ts';
import { checkSentences } from '../check/check.ts';
import type { Finding } from '../check/findings.ts';
import type { Explanation } from '../explain/explanation.ts';
import type { Reader } from '../network/reader.ts';
import type { TransferModel } from '../order/transfer.ts';
import type { Profiles } from '../text/identify.ts';
import { sentencesOf } from '../text/sentences.ts';
import { extentOf, textOf, type Token } from '../text/token.ts';
import { mistakesIn, type Mistake } from './mistakes.ts';
import { inTargetOrder } from './target-order.ts';

/** A target sentence has findings and mistakes; a native one has `inTargetOrder` and the steps to it. */
export interface SentenceAnalysis {
  start: number;
  end: number;
  findings: Finding[];
  /** Predicted for the sentence as corrected. */
  mistakes: Mistake[];
  inTargetOrder?: string;
  steps: Explanation[];
}

/** All that Calque has to say about a text. It is saved as it is, so it holds its own wording. */
export interface Analysis {
  text: string;
  /** The language that the text is in. */
  language: string;
  corrected: string;
  sentences: SentenceAnalysis[];
}

type Answer = Omit<SentenceAnalysis, 'start' | 'end'>;

const REMEMBERED_SENTENCES = 3000;

/** Analyses texts in one language for one pair model, and reads again only the sentences that have changed. */
export class Analyst {
  readonly #reader: Reader;
  readonly #model: TransferModel;
  readonly #profiles: Profiles;
  /** By sentence, with offsets from its start. */
  readonly #answers = new Map<string, Answer>();

  constructor(reader: Reader, model: TransferModel, profiles: Profiles) {
    this.#reader = reader;
    this.#model = model;
    this.#profiles = profiles;
  }

  analyse(text: string): Analysis {
    const sentences = sentencesOf(this.#reader.tokenize(text));
    if (this.#answers.size > REMEMBERED_SENTENCES) this.#answers.clear();
    const unread = sentences.filter((tokens) => !this.#answers.has(textOf(tokens)));
    this.#answer(unread).forEach((answer, index) => {
      const findings = answer.findings.map((finding) => shifted(finding, -unread[index][0].start));
      this.#answers.set(textOf(unread[index]), { ...answer, findings });
    });

    const analysed = sentences.map((tokens) => {
      const { start, end } = extentOf(tokens);
      const answer = this.#answers.get(textOf(tokens)) as Answer;
      return { start, end, ...answer, findings: answer.findings.map((finding) => shifted(finding, start)) };
    });
    const corrected = applyEdits(
      text,
      analysed.flatMap(({ findings }) => findings),
    );
    return { text, language: this.#reader.language.code, corrected, sentences: analysed };
  }

  #answer(sentences: Token[][]): Answer[] {
    const { language } = this.#reader;
    if (language.code !== this.#model.target.code)
      return this.#reader.read(sentences).map(({ tree }) => {
        const { text, steps } = inTargetOrder(tree, language, this.#model);
        return { findings: [], mistakes: [], inTargetOrder: text, steps };
      });
    const checked = checkSentences(sentences, this.#reader, this.#model, this.#profiles);
    const mistakes = mistakesIn(
      checked.map(({ tree }) => tree),
      this.#reader,
      this.#model,
    );
    return checked.map(({ findings }, index) => ({
      findings,
      // The mistake that was typed has just been corrected, and needs no predicting.
      mistakes: mistakes[index].filter(({ text }) => text !== textOf(sentences[index])),
      steps: [],
    }));
  }
}
