import { marksOf, UNTOUCHED } from '../classroom/marks.ts';
import { nameKey, namesNobody, numberedApart, tidyName, versionedName, writerOf } from '../classroom/names.ts';
import { classReport, type ClassReport, type ReportedEssay } from '../classroom/report.ts';
import type { Submission } from '../documents/files/submission.ts';
import { paragraphsOf } from '../documents/files/paragraphs.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import { cardsOf } from '../engine/predict/likelihood.ts';
import type { Mistake } from '../engine/predict/mistakes.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { attempt, valueOf } from '../result.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { Storage } from '../store/storage.ts';
import { rankingOf } from './differences.ts';
import type { Languages } from './languages.ts';
import type { PairModels } from './pair-models.ts';
import { rosterOf } from './roster.ts';
import type { Texts } from './texts.ts';

export interface NewEssay {
  learner: string;
  text: string;
  /** A code. It becomes the learner's; without it, a learner who is already in the class keeps their own. */
  native?: string;
  file?: string;
  /** It is no draft, even if the learner has a text for this assignment. */
  isSeparate?: boolean;
}

/** What a text's label says about its writer, for the teacher to confirm. */
export interface Attribution {
  /** Empty if the label names nobody. */
  learner: string;
  version: number;
  native?: string;
  note?: string;
}

export interface HardSentence {
  text: string;
  /** Each likely mistake, with the native languages in the class that invite it. */
  mistakes: (Mistake & { natives: string[] })[];
}

const HARDEST = 10;

/** Essays in; reports out. */
export class Classroom {
  readonly #storage: Storage;
  readonly #languages: Languages;
  readonly #models: PairModels;
  readonly #texts: Texts;

  constructor(storage: Storage, languages: Languages, models: PairModels, texts: Texts) {
    this.#storage = storage;
    this.#languages = languages;
    this.#models = models;
    this.#texts = texts;
  }

  get roster() {
    return rosterOf(this.#storage.store);
  }

  /** `usualNative` is for learners whose own is not known. */
  attribute(labels: Omit<Submission, 'text'>[], classId: number, usualNative: string): Attribution[] {
    const known = this.#storage.store.classes.learners({ classId }).map(({ name }) => name);
    return labels.map((label) => {
      const { name, version } = versionedName(label.learner);
      const learner = writerOf(name, known);
      const own = this.roster.named(classId, learner)?.native ?? usualNative;
      return { learner, version, ...this.#nativeOf(label, own) };
    });
  }

  /** Checks an essay and saves it. The same text by the same learner is not saved twice for one assignment. */
  async add(essay: NewEssay, assignmentId: number, usualNative: string): Promise<{ id: number; isNew: boolean }> {
    const { classId } = this.roster.assignmentOf(assignmentId);
    const { target } = this.roster.classOf(classId);
    const name = tidyName(essay.learner);
    const native = essay.native ?? this.roster.named(classId, name)?.native ?? usualNative;
    if (!this.roster.named(classId, name) || essay.native) this.#languages.get(native);
    const analysis = await this.#check(essay, native, target);

    const { roster } = this;
    const { library, classes, atOnce } = this.#storage.store;
    return atOnce(() => {
      // It may have been deleted while the text was being checked.
      roster.assignmentOf(assignmentId);
      const learner = roster.named(classId, name);
      if (learner && essay.native) classes.updateLearner({ ...learner, native });
      const learnerId = learner?.id ?? classes.addLearner({ classId, name, native });
      const same = library.entries({ learnerId, assignmentId }).find((entry) => entry.analysis.text === analysis.text);
      if (same) return { id: same.id, isNew: false };
      const series = roster.seriesFor(learnerId, assignmentId, essay.isSeparate ?? false);
      const filing = { learnerId, assignmentId, series, position: library.nextPosition() };
      const names = { native: this.#languages.find(native)?.name ?? native, target: this.#languages.get(target).name };
      const id = library.add({ ...filing, native, target, names, file: essay.file ?? '', analysis, review: UNTOUCHED });
      roster.carryAround(filing);
      return { id, isNew: true };
    });
  }

  /** The class's essays, or those for one assignment, oldest first. */
  essaysOf(classId: number, assignmentId?: number): ReportedEssay[] {
    return this.#storage.store.library.entries({ classId, assignmentId, sort: 'drafts' }).map((entry) => ({
      id: entry.id,
      date: entry.savedAt,
      learner: entry.learner,
      native: entry.learnerNative,
      text: entry.analysis.text,
      marks: marksOf(entry.analysis, entry.review),
      isReviewed: entry.isReviewed,
      isSuperseded: entry.isSuperseded,
    }));
  }

  /** Checks essays without saving them. One that cannot be checked is named in `problems`, and the rest go on. */
  async checkUnsaved(submissions: Submission[], pair: Pair) {
    this.#languages.checkPair(pair);
    this.#languages.readable(pair.target);
    const labelled = submissions.map((submission) => ({ ...submission, ...versionedName(submission.learner) }));
    // Two files called “essay” are not one learner's.
    const apart = numberedApart(labelled.map(({ name }) => name));
    const keyed = labelled.map((essay, index) => {
      const name = namesNobody(essay.name) && /\p{L}/u.test(essay.name) ? apart[index] : essay.name;
      return { ...essay, name, key: nameKey(name) };
    });

    const notes: string[] = [];
    const checks = [...Map.groupBy(keyed, ({ key }) => key).values()].flatMap((own) => {
      const given = own.map((essay) => this.#nativeOf(essay, pair.native));
      notes.push(...given.flatMap(({ note }) => note ?? []));
      const native = given.find(({ native }) => native)?.native ?? pair.native;
      return own
        .sort((a, b) => a.version - b.version)
        .map((essay) =>
          attempt(async () => ({
            ...essay,
            name: own[0].name,
            native,
            analysis: await this.#check(essay, native, pair.target),
          })),
        );
    });
    const results = await Promise.all(checks);
    const checked = results.flatMap((result) => (result.ok ? result.value : []));
    const essays = checked.map(({ name, key, version, native, analysis }): ReportedEssay => ({
      learner: name,
      native,
      text: analysis.text,
      marks: marksOf(analysis, UNTOUCHED),
      isReviewed: false,
      isSuperseded: checked.some((other) => other.key === key && other.version > version),
    }));
    return { essays, problems: results.flatMap((result) => (result.ok ? [] : result.message)), notes };
  }

  report(target: string, essays: ReportedEssay[]): ClassReport {
    const natives = [...new Set(essays.map(({ native }) => native))].filter((native) => this.hasModel(native, target));
    const rankings = natives.map((native) => [native, rankingOf(this.#models.inUse({ native, target }))] as const);
    return classReport(target, essays, new Map(rankings));
  }

  /** The sentences of a reading text where this class is likeliest to go wrong, the hardest first. */
  async hardSentences(reading: string, classId: number, usualNative: string): Promise<HardSentence[]> {
    const text = paragraphsOf(reading);
    const { target } = this.roster.classOf(classId);
    const natives = this.#storage.store.classes
      .learners({ classId })
      .map(({ native }) => native)
      .filter((code) => this.hasModel(code, target));
    const rated = new Map<number, HardSentence & { risk: number }>();
    for (const [code, speakers] of Map.groupBy(natives.length > 0 ? natives : [usualNative], (code) => code)) {
      const [analysis] = await this.#texts.analyse([text], { native: code, target }, target);
      for (const { start, end, mistakes } of valueOf(analysis).sentences) {
        const sentence = rated.get(start) ?? { text: text.slice(start, end), mistakes: [], risk: 0 };
        for (const mistake of cardsOf(mistakes).slice(0, 3)) {
          sentence.risk += speakers.length * mistake.likelihood;
          const listed = sentence.mistakes.find((other) => other.text === mistake.text);
          if (listed) listed.natives.push(this.#languages.get(code).name);
          else sentence.mistakes.push({ ...mistake, natives: [this.#languages.get(code).name] });
        }
        rated.set(start, sentence);
      }
    }
    return [...rated.values()]
      .filter(({ risk }) => risk > 0)
      .sort((a, b) => b.risk - a.risk)
      .slice(0, HARDEST)
      .map((sentence) => ({ ...sentence, mistakes: cardsOf(sentence.mistakes) }));
  }

  /** A learner may speak the target already, or a language that has since been removed. */
  hasModel(native: string, target: string): boolean {
    return native !== target && this.#languages.find(native) !== undefined;
  }

  /** The language that a table gives by its code or name. `otherwise` is what an unknown one is said to be replaced by. */
  #nativeOf({ learner, native: given }: Omit<Submission, 'text'>, otherwise: string) {
    if (given === undefined) return {};
    const known = this.#languages.find(given);
    if (known) return { native: known.code };
    const native = this.#languages.find(otherwise)?.name ?? otherwise;
    return { note: strings.refusals.languages.unknownNative({ learner, given, native }) };
  }

  async #check({ learner, text }: NewEssay, native: string, target: string): Promise<Analysis> {
    const result = await attempt(() =>
      this.#texts.checkEssay(paragraphsOf(text), target, this.hasModel(native, target) ? native : undefined),
    );
    if (!result.ok) throw new Refusal('input', `${learner}: ${result.message}`);
    return result.value;
  }
}
