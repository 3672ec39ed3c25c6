import { applyEdits, shifted } from '../engine/check/apply.ts';
import type { Finding } from '../engine/check/findings.ts';
import type { Material } from '../engine/classroom/exercises.ts';
import { languageName } from '../engine/language/names.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import type { Held, Revision } from '../engine/predict/revision.ts';
import { Refusal } from '../engine/refusal.ts';
import { identify } from '../engine/text/identify.ts';
import { PIECE_LENGTH, piecesOf } from '../engine/text/pieces.ts';
import { profiles } from '../packs/packs.ts';
import { failureOf, type Result } from '../result.ts';
import type { Pair } from '../store/settings.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import type { Languages } from './languages.ts';
import type { PairModels } from './pair-models.ts';

export interface Check {
  text: string;
  corrected: string;
  findings: Finding[];
}

function checkSize(text: string, limit: number) {
  if (text.trim() === '') throw new Refusal('input', 'The text is empty. Type or paste a sentence.');
  if (text.length > limit)
    throw new Refusal(
      'input',
      `The text is too long: ${text.length.toLocaleString('en')} characters, and the limit is ${limit.toLocaleString('en')}.`,
    );
}

function checkWords(text: string, limit: number) {
  checkSize(text, limit);
  if (!/\p{L}/u.test(text)) throw new Refusal('input', 'The text has no words in it.');
}

/** Works on those texts that `admit` lets through; each of the others gets its own failure. */
async function eachAdmitted<Ticket, Value>(
  texts: string[],
  admit: (text: string) => Ticket,
  work: (admitted: { text: string; ticket: Ticket }[]) => Promise<Value[]>,
): Promise<Result<Value>[]> {
  const tickets = texts.map((text) => {
    try {
      return { ok: true as const, text, ticket: admit(text) };
    } catch (error) {
      return failureOf(error);
    }
  });
  const values = (await work(tickets.filter((ticket) => ticket.ok))).values();
  return tickets.map((ticket) => (ticket.ok ? { ok: true, value: values.next().value as Value } : ticket));
}

/** Deals texts out in batches of about one piece, to keep every worker busy. */
async function inBatches<Value>(texts: string[], work: (batch: string[]) => Promise<Value[]>): Promise<Value[]> {
  let length = 0;
  const batches = Map.groupBy(texts, (text) => Math.floor((length += text.length) / PIECE_LENGTH));
  return (await Promise.all(batches.values().map(work))).flat();
}

/** Cuts long texts into pieces for the workers, and gathers each text's answers with the offsets of their pieces. */
async function inPieces<Value>(texts: string[], work: (batch: string[]) => Promise<Value[]>) {
  const pieces = texts.map((text) => [...piecesOf(text)]);
  const values = (
    await inBatches(
      pieces.flat().map(({ text }) => text),
      work,
    )
  ).values();
  return pieces.map((own) => own.map(({ start }) => ({ start, value: values.next().value as Value })));
}

/** Checks, analyses and parses the user's texts. One bad text does not hold up the others. */
export class Texts {
  readonly #readers: WorkerPool;
  readonly #languages: Languages;
  readonly #models: PairModels;

  constructor(readers: WorkerPool, languages: Languages, models: PairModels) {
    this.#readers = readers;
    this.#languages = languages;
    this.#models = models;
  }

  async check(texts: string[], target: string, native?: string): Promise<Result<Check>[]> {
    const results = await this.#check(texts, LIMITS.checkedText, target, native);
    return results.map((result) => {
      if (!result.ok) return result;
      const { text, corrected, sentences } = result.value;
      return { ok: true, value: { text, corrected, findings: sentences.flatMap(({ findings }) => findings) } };
    });
  }

  /** An analysis with findings and no predictions. */
  async checkEssay(text: string, target: string, native?: string): Promise<Result<Analysis>> {
    return (await this.#check([text], LIMITS.essay, target, native))[0];
  }

  async materialFrom(text: string, pair: Pair): Promise<Material[]> {
    this.#admitter(pair.target, LIMITS.predictedText)(text);
    return this.#readers.run('material', { text, model: this.#models.inUse(pair).transfer });
  }

  analyse(texts: string[], pair: Pair, typedIn?: string): Promise<Result<Analysis>[]> {
    const { id: modelId, transfer: model } = this.#models.inUse(pair);
    return eachAdmitted(texts, this.#sideFinder(pair, typedIn), async (admitted) => {
      const analyses = new Map<unknown, Analysis>();
      for (const [code, items] of Map.groupBy(admitted, ({ ticket }) => ticket)) {
        const answers = await inBatches(
          items.map(({ text }) => text),
          (batch) => this.#readers.run('analyse', { texts: batch, code, model, modelId }),
        );
        items.forEach((item, index) => analyses.set(item, answers[index]));
      }
      return admitted.map((item) => analyses.get(item) as Analysis);
    });
  }

  revise(text: string, pair: Pair, typedIn?: string, held?: Held): Promise<Revision> {
    const { id: modelId, transfer: model } = this.#models.inUse(pair);
    return this.#readers.run('revise', { text, held, code: this.#sideFinder(pair, typedIn)(text), model, modelId });
  }

  /** Gives CoNLL-U. */
  parse(texts: string[], code: string, oneSentenceEach: boolean): Promise<Result<string>[]> {
    this.#languages.readable(code);
    const work = (batch: string[]) => this.#readers.run('parse', { texts: batch, code, oneSentenceEach });
    return eachAdmitted(
      texts,
      (text) => checkSize(text, LIMITS.checkedText),
      async (admitted) => {
        const whole = admitted.map(({ text }) => text);
        if (oneSentenceEach) return inBatches(whole, work);
        return (await inPieces(whole, work)).map((pieces) => pieces.map(({ value }) => value).join(''));
      },
    );
  }

  /** Tells which language of the pair a text is in, and refuses one that is in neither. */
  #sideFinder(pair: Pair, typedIn?: string): (text: string) => string {
    const [native, target] = [this.#languages.get(pair.native), this.#languages.readable(pair.target)];
    if (typedIn !== undefined && typedIn !== native.code && typedIn !== target.code)
      throw new Refusal(
        'usage',
        `The text must be in ${native.name} (${native.code}) or ${target.name} (${target.code}), not “${typedIn}”.`,
      );

    return (text) => {
      checkWords(text, LIMITS.predictedText);
      const code = typedIn ?? identify(text, [target.code, native.code], profiles());
      if (code !== target.code && code !== native.code)
        throw new Refusal(
          'input',
          `This looks like neither ${native.name} nor ${target.name}. It may be ${languageName(code)}.`,
        );
      if (code === native.code && !native.target)
        throw new Refusal('input', `Calque cannot read ${native.name}. Type a sentence in ${target.name} instead.`);
      return code;
    };
  }

  /** Refuses what is not a text in the target language. */
  #admitter(target: string, limit: number): (text: string) => void {
    const { name } = this.#languages.readable(target);
    return (text) => {
      checkWords(text, limit);
      const found = identify(text, [target], profiles());
      if (found !== target)
        throw new Refusal('input', `This does not look like ${name}. It may be ${languageName(found)}.`);
    };
  }

  #check(texts: string[], limit: number, target: string, native?: string): Promise<Result<Analysis>[]> {
    const admit = this.#admitter(target, limit);
    const sides =
      native === undefined
        ? { target: this.#languages.targetSide(target) }
        : this.#models.inUse({ native, target }).transfer;
    return eachAdmitted(texts, admit, async (admitted) => {
      const answers = await inPieces(
        admitted.map(({ text }) => text),
        (batch) => this.#readers.run('check', { texts: batch, sides }),
      );
      return admitted.map(({ text }, index) => {
        const sentences = answers[index].flatMap(({ start: offset, value }) =>
          value.map((sentence) => ({
            ...shifted(sentence, offset),
            findings: sentence.findings.map((finding) => shifted(finding, offset)),
            mistakes: [],
            steps: [],
          })),
        );
        return {
          text,
          language: target,
          corrected: applyEdits(
            text,
            sentences.flatMap(({ findings }) => findings),
          ),
          sentences,
        };
      });
    });
  }
}
