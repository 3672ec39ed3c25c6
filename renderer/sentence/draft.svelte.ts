import { applyEdits } from '../../electron/engine/check/apply.ts';
import type { Finding } from '../../electron/engine/check/findings.ts';
import type { Analysis } from '../../electron/engine/predict/analysis.ts';
import { heldOf, revised } from '../../electron/engine/predict/revision.ts';
import { notices } from '../app/notices.svelte.ts';
import { Query } from '../app/query.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import { strings } from '../strings.ts';

/** The text being typed, and its analysis. It outlives the screen, so that looking elsewhere loses nothing. */
export class Draft {
  text = $state('');
  /** Which side of the pair the user says the text is in. */
  side = $state<'native' | 'target'>();
  readonly analysis = new Query<Analysis>();
  readonly #workspace: Workspace;
  #analysedWith: Workspace['model'];
  #saved = $state.raw<Analysis>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get canSave(): boolean {
    return this.analysis.value !== undefined && this.analysis.value !== this.#saved;
  }

  analyse(): Promise<void> {
    const { text } = this;
    const { model, send } = this.#workspace;
    const typedIn = this.side && model?.[this.side];
    return this.analysis.ask(async () => {
      if (!model || text.trim() === '') return undefined;
      const earlier = model === this.#analysedWith ? this.analysis.value : undefined;
      this.#analysedWith = model;
      return revised(earlier, await send('revise', { ...model, typedIn, text, held: earlier && heldOf(earlier) }));
    });
  }

  /** A finding's offsets hold only for the text that was analysed. */
  apply(finding: Finding): void {
    if (this.analysis.value?.text === this.text) this.text = applyEdits(this.text, [finding]);
  }

  save(): Promise<void> {
    const { pair, send } = this.#workspace;
    return notices.guard(async () => {
      const { value } = this.analysis;
      if (!this.canSave) return;
      await send('saveAnalysis', { ...pair, typedIn: this.side && pair[this.side], text: this.text });
      this.#saved = value;
      notices.show({ message: strings.sentence.saved });
    });
  }
}
