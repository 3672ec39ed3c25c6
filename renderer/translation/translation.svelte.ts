import type { Output } from '../../electron/api.ts';
import { Query } from '../app/query.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import { Draft } from '../sentence/draft.svelte.ts';

/** The target sentence that goes with a native one: the machine's, until the user types in it. */
export class Translation {
  readonly draft: Draft;
  readonly translator = new Query<Output<'translator'>>();
  readonly machine = new Query<string>();
  isWorking = $state(false);
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.draft = new Draft(workspace, 'translation');
  }

  get isMachines(): boolean {
    return this.draft.isSuggested;
  }

  /** What the user has typed stays in view, whatever becomes of the sentence above it. */
  isShownUnder(sentence: Draft): boolean {
    return sentence.isNative || (this.draft.text !== '' && !this.isMachines);
  }

  findTranslator(): Promise<void> {
    const { pair, send } = this.#workspace;
    return this.translator.ask(() => send('translator', pair));
  }

  /** Never overwrites what the user has typed, before or meanwhile. */
  translate(text: string): Promise<void> {
    const { pair, send } = this.#workspace;
    const isFree = () => this.draft.text.trim() === '' || this.isMachines;
    return this.machine.ask(async () => {
      if (!isFree()) return undefined;
      this.isWorking = true;
      const made = await send('translate', { ...pair, text }).finally(() => (this.isWorking = false));
      if (isFree()) this.draft.suggest(made);
      return made;
    });
  }
}
