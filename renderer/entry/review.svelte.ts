import type { AddedFinding, Decision, Mark, Review } from '../../electron/classroom/marks.ts';
import { clearedFor, marksOf, withDecision } from '../../electron/classroom/marks.ts';
import type { Analysis } from '../../electron/engine/predict/analysis.ts';

/** A teacher going through one text's findings. Every change is saved at once, and can be undone. */
export class Reviewing {
  selected = $state(0);
  readonly analysis: Analysis;
  readonly marks: Mark[];
  readonly #save: (review: Review) => void;
  #history: Review[];

  constructor(analysis: Analysis, review: Review, save: (review: Review) => void) {
    this.analysis = analysis;
    this.#save = save;
    this.#history = $state.raw([review]);
    this.marks = $derived(marksOf(analysis, this.#review));
  }

  get #review(): Review {
    return this.#history[this.#history.length - 1];
  }

  get canUndo(): boolean {
    return this.#history.length > 1;
  }

  step(by: number): void {
    this.selected = Math.max(0, Math.min(this.marks.length - 1, this.selected + by));
  }

  /** Dismissing a finding of the teacher's own takes it away. Moves on to the next. */
  decide(position: number, decision: Exclude<Decision, 'open'>): void {
    const mark = this.marks.at(position);
    if (!mark) return;
    if (mark.status !== 'added') {
      const cleared = decision === 'accepted' ? clearedFor(mark, this.analysis, this.#review) : this.#review;
      this.#keep([...this.#history, withDecision(cleared, mark.index, decision)]);
    } else if (decision === 'dismissed')
      this.#keep([...this.#history, { ...this.#review, added: this.#review.added.toSpliced(mark.index, 1) }]);
    this.selected = position;
    this.step(1);
  }

  add(finding: AddedFinding): void {
    const cleared = clearedFor(finding, this.analysis, this.#review);
    this.#keep([...this.#history, { ...cleared, added: [...cleared.added, finding] }]);
    this.selected = this.marks.findIndex(({ start, status }) => status === 'added' && start === finding.start);
  }

  /** Goes back to the finding that it changes. */
  undo(): void {
    if (!this.canUndo) return;
    const before = this.marks;
    this.#keep(this.#history.slice(0, -1));
    this.selected = this.marks.findIndex(({ status }, position) => status !== before.at(position)?.status);
    this.step(0);
  }

  #keep(history: Review[]) {
    this.#history = history;
    this.#save(this.#review);
  }
}
