import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Finding } from '../../electron/engine/check/findings.ts';
import type { Lesson } from '../../electron/engine/check/lessons/lesson.ts';
import type { Analysis } from '../../electron/engine/predict/analysis.ts';
import { otherLanguageOf } from '../../electron/engine/predict/other-language.ts';
import { knownIn, revised } from '../../electron/engine/predict/revision.ts';
import type { Pair } from '../../electron/engine/languages/pair.ts';
import { Query } from '../app/query.svelte.ts';
import { typed } from '../app/typed.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import { Editor } from '../editor/editor.svelte.ts';
import { teach } from '../teaching/teach.ts';
import { Predictions } from './predictions.svelte.ts';

/** The text being typed, and its analysis. It outlives the screen. Make it as the app starts. */
export class Draft {
  readonly editor: Editor;
  /** Without predictions. */
  readonly analysis = new Query<Analysis>();
  readonly predictions: Predictions;
  /** When the text last changed, by `performance.now()`. */
  typedAt = $state(0);
  readonly #workspace: Workspace;
  readonly #box: 'sentence' | 'translation';
  /** The sentences whose corrections the user has asked to see. */
  readonly #revealed = new SvelteSet<string>();
  #readAs = $state.raw<{ side?: keyof Pair; pair: Pair }>();
  #suggested = $state<string>();
  #analysedWith: Workspace['model'];
  #saved = $state.raw<{ text: string; model: Workspace['model']; language: string }>();

  constructor(workspace: Workspace, box: 'sentence' | 'translation') {
    this.#workspace = workspace;
    this.#box = box;
    this.predictions = new Predictions(workspace);
    this.editor = new Editor((text) => {
      this.typedAt = performance.now();
      if (text.trim() === '') this.#readAs = undefined;
      typed.set(box, '', this.isSuggested ? '' : text);
    });
    // What is kept changes by itself when it is loaded, and when a learner is erased.
    $effect(() => {
      const kept = typed.get(box) ?? '';
      untrack(() => kept === this.text || this.isSuggested || this.editor.replace(kept, { isUndoable: false }));
    });
  }

  get text(): string {
    return this.editor.text;
  }

  /** The text is a machine's, and the user has not touched it. */
  get isSuggested(): boolean {
    return this.text !== '' && this.text === this.#suggested;
  }

  /** Which side of the pair the user says the text is in. That holds until the pair changes or the box is emptied. */
  get side(): keyof Pair | undefined {
    if (this.#box === 'translation') return 'target';
    return this.#readAs?.pair === this.#workspace.pair ? this.#readAs.side : undefined;
  }

  set side(side: keyof Pair | undefined) {
    this.#readAs = { side, pair: this.#workspace.pair };
  }

  get canSave(): boolean {
    const [{ value }, saved] = [this.analysis, this.#saved];
    if (!value?.sentences.length || otherLanguageOf(value)) return false;
    return saved?.text !== this.text || saved.model !== this.#workspace.model || saved.language !== value.language;
  }

  get isNative(): boolean {
    return this.analysis.value?.language === this.#workspace.pair.native;
  }

  async analyse(): Promise<void> {
    const { text, isComposing } = this.editor;
    const { model, send } = this.#workspace;
    const typedIn = this.side && model?.[this.side];
    if (isComposing) return;
    await this.analysis.ask(async () => {
      if (!model || text.trim() === '') return undefined;
      const earlier = model === this.#analysedWith ? this.analysis.value : undefined;
      this.#analysedWith = model;
      return revised(earlier, await send('revise', { ...model, typedIn, text, known: earlier && knownIn(earlier) }));
    });
  }

  suggest(text: string): void {
    this.#suggested = text;
    this.editor.replace(text);
  }

  /** Puts another text in the box, and keeps what was there to be brought back. */
  displace(text: string): void {
    const isKept = typed.in('displaced').some((kept) => kept.text === this.text);
    if (this.text.trim() !== '' && this.text !== text && !isKept)
      typed.set('displaced', crypto.randomUUID(), this.text);
    this.#readAs = undefined;
    this.editor.replace(text);
  }

  hidesAnswerTo(sentence: string): boolean {
    return this.#workspace.triesFirst && !this.#revealed.has(sentence);
  }

  reveal(sentence: string): void {
    this.#revealed.add(sentence);
  }

  /** A finding's offsets hold only for the text that was analysed. The button goes away, so the keyboard goes back to the text. */
  apply(findings: Finding[]): void {
    if (this.analysis.value?.text === this.text) this.editor.splice(findings);
    this.editor.focus();
  }

  teach(lesson: Lesson): Promise<void> {
    this.editor.opened = undefined;
    this.editor.focus();
    return teach(this.#workspace, lesson);
  }

  async save(notes = ''): Promise<void> {
    const [{ pair, model, send }, { text, side }] = [this.#workspace, this];
    // Noted first, so that a second request finds nothing to save.
    this.#saved = { text, model, language: this.analysis.value?.language ?? '' };
    try {
      await send('saveAnalysis', { ...pair, typedIn: side && pair[side], text, notes });
    } catch (error) {
      this.#saved = undefined;
      throw error;
    }
  }
}
