import { applyEdits, shifted } from '../engine/check/apply.ts';
import type { Finding } from '../engine/check/findings.ts';
import type { Kind } from '../engine/mistakes/kinds.ts';
import type { Material } from '../classroom/exercises.ts';
import { languageOf } from '../engine/languages/languages.ts';
import type { Structure } from '../engine/predict/meaning/structure.ts';
import type { KnownSides } from '../engine/mistakes/order/transfer.ts';
import { isChecked } from '../engine/wording/findings.ts';
import { languageName } from '../engine/wording/formats.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import type { KnownSentences, Revision } from '../engine/predict/revision.ts';
import { Refusal } from '../engine/refusal.ts';
import { identify } from '../engine/text/identify.ts';
import { PASSAGE_LENGTH, passagesOf } from '../engine/text/passages.ts';
import { strings } from '../engine/wording/strings.ts';
import { profiles } from '../packs/packs.ts';
import type { Result } from '../result.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { Storage } from '../store/storage.ts';
import type { Setup } from '../workers/setup.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { checkSize, checkWords, eachAdmitted } from './admission.ts';
import type { ClassModels } from './class-models.ts';
import type { LanguageEntry, Languages } from './languages.ts';
import type { PairModels } from './pair-models.ts';

export interface Check {
  text: string;
  corrected: string;
  findings: Finding[];
}

/** Deals texts out in batches of about one passage, to keep every worker busy. */
async function inBatches<Value>(texts: string[], work: (batch: string[]) => Promise<Value[]>): Promise<Value[]> {
  let length = 0;
  const batches = Map.groupBy(texts, (text) => Math.floor((length += text.length) / PASSAGE_LENGTH));
  return (await Promise.all(batches.values().map(work))).flat();
}

/** Cuts long texts into passages for the workers, and gathers each text's answers with the offsets of their passages. */
async function inPassages<Value>(texts: string[], work: (batch: string[]) => Promise<Value[]>) {
  const passages = texts.map((text) => [...passagesOf(text)]);
  const values = (
    await inBatches(
      passages.flat().map(({ text }) => text),
      work,
    )
  ).values();
  return passages.map((own) => own.map(({ start }) => ({ start, value: values.next().value as Value })));
}

/** Checks, analyses and parses the user's texts. */
export class Texts {
  readonly #readers: WorkerPool;
  readonly #languages: Languages;
  readonly #models: PairModels;
  readonly #classModels: ClassModels;
  readonly #storage: Storage;

  constructor(
    readers: WorkerPool,
    languages: Languages,
    models: PairModels,
    classModels: ClassModels,
    storage: Storage,
  ) {
    this.#readers = readers;
    this.#languages = languages;
    this.#models = models;
    this.#classModels = classModels;
    this.#storage = storage;
  }

  async check(texts: string[], target: string, native?: string, kinds?: Kind[]): Promise<Result<Check>[]> {
    const setup = this.targetSetup(target, native);
    const unchecked = kinds?.find((kind) => !isChecked(kind, languageOf(target)));
    if (unchecked) throw new Refusal('usage', `Calque does not check ${unchecked} in ${languageName(target, 'en')}.`);
    const work = (batch: string[]) => this.#readers.run('check', { texts: batch, setup, kinds });
    return eachAdmitted(texts, this.#admitter(target, LIMITS.checkedText), async (admitted) => {
      const answers = await inPassages(
        admitted.map(({ text }) => text),
        work,
      );
      return admitted.map(({ text }, index) => {
        const findings = answers[index].flatMap(({ start, value }) => value.map((finding) => shifted(finding, start)));
        return { text, corrected: applyEdits(text, findings), findings };
      });
    });
  }

  /** An analysis with findings and no predictions. */
  async checkEssay(text: string, target: string, native?: string): Promise<Analysis> {
    this.#admitter(target, LIMITS.essay)(text);
    const setup = this.targetSetup(target, native);
    const [passages] = await inPassages([text], (batch) => this.#readers.run('checkEssay', { texts: batch, setup }));
    const sentences = passages.flatMap(({ start, value }) =>
      value.map((sentence) => ({
        ...shifted(sentence, start),
        findings: sentence.findings.map((finding) => shifted(finding, start)),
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
  }

  async materialFrom(text: string, pair: Pair): Promise<Material[]> {
    this.#admitter(pair.target, LIMITS.predictedText)(text);
    return this.#readers.run('material', { text, setup: this.#setup(pair, pair.target) });
  }

  analyse(texts: string[], pair: Pair, typedIn?: string, kinds?: Kind[]): Promise<Result<Analysis>[]> {
    this.#languages.checkPair(pair);
    const sideOf = this.#sideFinder(pair, typedIn);
    const admit = (text: string) => {
      const side = sideOf(text);
      if (side.target) return side.code;
      throw new Refusal('input', strings.refusals.text.needsTarget(this.#languages.namesOf(pair)));
    };
    return eachAdmitted(texts, admit, async (admitted) => {
      const analyses = new Map<unknown, Analysis>();
      for (const [code, items] of Map.groupBy(admitted, ({ ticket }) => ticket)) {
        const setup = this.#setup(pair, code);
        const answers = await inBatches(
          items.map(({ text }) => text),
          (batch) => this.#readers.run('analyse', { texts: batch, setup, kinds }),
        );
        items.forEach((item, index) => analyses.set(item, answers[index]));
      }
      return admitted.map((item) => analyses.get(item) as Analysis);
    });
  }

  /** A native text that Calque cannot read has no sentences; it can still be translated. */
  async revise(text: string, pair: Pair, typedIn?: string, known?: KnownSentences): Promise<Revision> {
    const { code, target: isReadable } = this.#sideFinder(pair, typedIn)(text);
    if (!isReadable) return { text, language: code, corrected: text, sentences: [] };
    return this.#readers.run('revise', { text, known, setup: this.#setup(pair, code) });
  }

  structure(sentence: string, pair: Pair, language: string): Promise<Structure> {
    return this.#readers.run('structure', {
      sentence,
      setup: this.#setup(pair, this.#languages.readable(language).code),
    });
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
        return (await inPassages(whole, work)).map((passages) => passages.map(({ value }) => value).join(''));
      },
    );
  }

  /** With no native language there is no pair, and so no lessons. */
  targetSetup(target: string, native?: string): Setup<KnownSides> {
    this.#languages.readable(target);
    if (native !== undefined) return this.#setup({ native, target }, target);
    return { code: target, sides: { target: this.#languages.targetSide(target) }, modelId: '', lessons: [] };
  }

  #setup(pair: Pair, code: string): Setup {
    const [{ id, transfer: sides }, learned] = [this.#models.inUse(pair), this.#classModels.inUse(pair)];
    const lessons = this.#storage.store.lessons.list(pair);
    return { code, sides, modelId: id + (learned?.stamp ?? ''), lessons, experience: learned?.experience };
  }

  /** Tells which language of the pair a text is in, and refuses one that is in neither. */
  #sideFinder(pair: Pair, typedIn?: string): (text: string) => LanguageEntry {
    const [native, target] = [this.#languages.get(pair.native), this.#languages.readable(pair.target)];
    if (typedIn !== undefined && typedIn !== native.code && typedIn !== target.code)
      throw new Refusal(
        'usage',
        `The text must be in ${native.name} (${native.code}) or ${target.name} (${target.code}), not “${typedIn}”.`,
      );

    return (text) => {
      checkWords(text, LIMITS.predictedText);
      const code = typedIn ?? identify(text, [target.code, native.code], profiles());
      const side = [target, native].find((language) => language.code === code);
      if (side) return side;
      throw new Refusal(
        'input',
        strings.refusals.text.neither({ ...this.#languages.namesOf(pair), found: languageName(code) }),
      );
    };
  }

  /** Refuses what is not a text in the target language. */
  #admitter(target: string, limit: number): (text: string) => void {
    const { name } = this.#languages.readable(target);
    return (text) => {
      checkWords(text, limit);
      const found = identify(text, [target], profiles());
      if (found !== target)
        throw new Refusal('input', strings.refusals.text.notTarget({ target: name, found: languageName(found) }));
    };
  }
}
