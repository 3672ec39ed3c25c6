import type { AddedMark, Decision, Mark, Review, Stretch } from '../../electron/classroom/marks.ts';
import { marksOf, rivalsOf, withDecision, without } from '../../electron/classroom/marks.ts';
import type { Analysis } from '../../electron/engine/predict/analysis.ts';

/** A mark that is being written: over these words, and in place of `replaces` if that is being changed. */
export interface Marking {
  stretch?: Stretch;
  replaces?: Mark;
  /** As typed so far, once it could be saved without a question. */
  typed?: AddedMark;
}

const isSame = (a: Mark, b?: Mark) => a.index === b?.index && (a.status === 'added') === (b.status === 'added');

/** A teacher going through one text. Every change is saved at once, and can be undone. */
export class Reviewing {
  selected = $state(0);
  marking = $state.raw<Marking>();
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

  /** Dismissing a mark of the teacher's own takes it away. Moves on to the next. */
  decide(position: number, decision: Exclude<Decision, 'open'>): void {
    const mark = this.marks.at(position);
    if (!mark) return;
    // Saving may renumber the marks, so this click does only that.
    if (this.marking?.typed) return this.finish();
    const goes = mark.status === 'added' && decision === 'dismissed';
    if (decision === 'dismissed' && mark.status !== decision) this.#push(without(this.#review, [mark]));
    else if (mark.status !== 'added' && mark.status !== decision)
      this.#push(withDecision(without(this.#review, this.rivalsOf(mark, mark)), mark.index, decision));
    this.selected = goes ? position : this.marks.findIndex((other) => isSame(other, mark));
    this.step(goes ? 0 : 1);
  }

  /** Moving on to other words keeps the mark that was being written. */
  start(stretch?: Stretch): void {
    this.finish();
    this.marking = { stretch };
  }

  finish(): void {
    if (this.marking?.typed) this.add(this.marking.typed);
  }

  change(position: number): void {
    const replaces = this.marks.at(position);
    if (this.marking?.typed) this.finish();
    else if (replaces) this.marking = { stretch: { start: replaces.start, end: replaces.end }, replaces };
  }

  keepTyped(mark?: AddedMark): void {
    if (this.marking) this.marking.typed = mark;
  }

  /** The other corrections of the same words, which would have to give way. */
  rivalsOf(mark: AddedMark, replaces?: Mark): Mark[] {
    return rivalsOf(mark, this.analysis.text, this.marks).filter((other) => !isSame(other, replaces));
  }

  add(mark: AddedMark): void {
    const replaces = this.marking?.replaces;
    const { decisions, added } = without(this.#review, [
      ...this.rivalsOf(mark, replaces),
      ...(replaces ? [replaces] : []),
    ]);
    this.#push({ decisions, added: [...added, mark] });
    this.selected = this.marks.findIndex(({ status, index }) => status === 'added' && index === added.length);
  }

  /** Goes back to the mark that it changes. */
  undo(): void {
    if (!this.canUndo) return;
    const before = this.marks;
    this.#keep(this.#history.slice(0, -1));
    this.selected = this.marks.findIndex(({ status }, position) => status !== before.at(position)?.status);
    this.step(0);
  }

  #push(review: Review) {
    this.#keep([...this.#history, review]);
  }

  #keep(history: Review[]) {
    this.#history = history;
    this.marking = undefined;
    this.#save(this.#review);
  }
}
