import { areDrafts, compareDrafts, twinOf, type DraftChanges } from '../classroom/drafts.ts';
import { marksOf, UNREVIEWED } from '../classroom/marks.ts';
import { classReport, type ClassReport, type ReviewedEssay } from '../classroom/report.ts';
import { rankConstructions } from '../engine/contrast/construction-ranking.ts';
import type { Submission } from '../documents/files/essays.ts';
import { paragraphsOf } from '../documents/files/paragraphs.ts';
import type { Analysis } from '../engine/predict/analysis.ts';
import type { Mistake } from '../engine/predict/mistakes.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { attempt, valueOf } from '../result.ts';
import { UNLABELLED, type Entry } from '../store/library.ts';
import type { Pair } from '../store/settings.ts';
import type { Storage } from '../store/storage.ts';
import type { Languages } from './languages.ts';
import type { PairModels } from './pair-models.ts';
import type { Texts } from './texts.ts';

/** `native` is for learners whose own is not given. */
export type Class = Pair & { className: string };

export interface HardSentence {
  text: string;
  /** Each likely mistake, with the native languages in the class that invite it. */
  mistakes: (Mistake & { natives: string[] })[];
}

const HARDEST = 10;

const marksIn = ({ analysis, review }: Entry) => marksOf(analysis, review);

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

  /** Checks an essay and saves it, as a new draft if it is one. The same text again is not saved twice. */
  async add(
    submission: Submission,
    { className, ...pair }: Class,
  ): Promise<{ id: number; isNew: boolean; notes: string[] }> {
    const { learner } = submission;
    const { native, analysis, notes } = await this.#check(submission, pair);
    const { library } = this.#storage.store;
    const own = library.entries({ className, learner, target: pair.target });
    const same = own.find((entry) => entry.analysis.text === analysis.text);
    if (same) return { id: same.id, isNew: false, notes };

    const earlier = own.find((entry) => areDrafts(entry.analysis.text, analysis.text));
    // What the teacher dismissed once stays dismissed.
    const dismissed = earlier ? marksIn(earlier).filter(({ status }) => status === 'dismissed') : [];
    const decisions = marksOf(analysis, UNREVIEWED).map((mark) => (twinOf(mark, dismissed) ? 'dismissed' : 'open'));
    const id = library.add({
      ...UNLABELLED,
      native,
      target: pair.target,
      className,
      learner,
      names: this.#languages.namesOf({ native, target: pair.target }),
      earlierDraft: earlier?.id ?? null,
      analysis,
      review: { decisions, added: [] },
    });
    return { id, isNew: true, notes };
  }

  changesSinceEarlierDraft(entry: Entry): DraftChanges | undefined {
    const [earlier] =
      entry.earlierDraft === null ? [] : this.#storage.store.library.entries({ id: entry.earlierDraft });
    return earlier && compareDrafts(marksIn(earlier), marksIn(entry), entry.analysis.text);
  }

  report({ className, target }: Omit<Class, 'native'>): ClassReport {
    const entries = this.#storage.store.library.entries({ className, target }).reverse();
    const superseded = new Set(entries.map(({ earlierDraft }) => earlierDraft));
    return this.#reportOn(
      target,
      entries.map((entry) => ({
        ...entry,
        date: entry.savedAt,
        text: entry.analysis.text,
        marks: marksIn(entry),
        isSuperseded: superseded.has(entry.id),
      })),
    );
  }

  /** A report on essays that are not saved. One that cannot be checked is named in `problems`, and the rest go on. */
  async reportUnsaved(
    submissions: Submission[],
    pair: Pair,
  ): Promise<{ report: ClassReport; problems: string[]; notes: string[] }> {
    this.#languages.checkPair(pair);
    this.#languages.readable(pair.target);
    const results = await Promise.all(submissions.map((submission) => attempt(() => this.#check(submission, pair))));
    const checked = results.flatMap((result, index) =>
      result.ok ? { ...result.value, learner: submissions[index].learner } : [],
    );
    const essays = checked.map(({ learner, native, analysis }) => ({
      learner,
      native,
      text: analysis.text,
      marks: marksOf(analysis, UNREVIEWED),
    }));
    return {
      report: this.#reportOn(pair.target, essays),
      problems: results.flatMap((result) => (result.ok ? [] : result.message)),
      notes: checked.flatMap(({ notes }) => notes),
    };
  }

  /** The sentences of a reading text where this class is likeliest to go wrong, the hardest first. */
  async hardSentences(reading: string, { className, native, target }: Class): Promise<HardSentence[]> {
    const text = paragraphsOf(reading);
    const learners = new Map(
      this.#storage.store.library.list({ className, target }).map((entry) => [entry.learner, entry.native]),
    );
    const natives = [...learners.values()].filter((code) => this.#hasModel(code, target));
    const rated = new Map<number, HardSentence & { risk: number }>();
    for (const [code, speakers] of Map.groupBy(natives.length > 0 ? natives : [native], (code) => code)) {
      const [analysis] = await this.#texts.analyse([text], { native: code, target }, target);
      for (const { start, end, mistakes } of valueOf(analysis).sentences) {
        const sentence = rated.get(start) ?? { text: text.slice(start, end), mistakes: [], risk: 0 };
        for (const mistake of mistakes.slice(0, 2)) {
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
      .slice(0, HARDEST);
  }

  /** A learner may speak the target already, or a language that has since been removed. */
  #hasModel(native: string, target: string): boolean {
    return native !== target && this.#languages.find(native) !== undefined;
  }

  async #check(
    { learner, text, native: given }: Submission,
    pair: Pair,
  ): Promise<{ native: string; analysis: Analysis; notes: string[] }> {
    const known = given === undefined ? undefined : this.#languages.find(given);
    const native = known?.code ?? pair.native;
    const notes =
      given === undefined || known
        ? []
        : [strings.refusals.languages.unknownNative({ learner, given, native: this.#languages.get(native).name })];
    const result = await attempt(() =>
      this.#texts.checkEssay(paragraphsOf(text), pair.target, this.#hasModel(native, pair.target) ? native : undefined),
    );
    if (!result.ok) throw new Refusal('input', `${learner}: ${result.message}`);
    return { native, analysis: result.value, notes };
  }

  #reportOn(target: string, essays: ReviewedEssay[]): ClassReport {
    const natives = [...new Set(essays.map(({ native }) => native))].filter((native) => this.#hasModel(native, target));
    const rankings = natives.map(
      (native) => [native, rankConstructions(this.#models.inUse({ native, target }).transfer)] as const,
    );
    return classReport(target, essays, new Map(rankings));
  }
}
