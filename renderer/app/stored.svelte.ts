import type { Deletable } from '../../electron/classroom/deletable.ts';
import type { Send } from '../../electron/client.ts';
import { strings } from '../../electron/engine/wording/strings.ts';
import { notices } from './notices.svelte.ts';
import { send } from './send.ts';

/** Changes to the library and the classes go through here, so that whichever screen is in view shows them. */
class Stored {
  #changes = $state(0);

  /** An effect that calls this runs again after each change. */
  watch(): void {
    void this.#changes;
  }

  /** Also after a refusal, so that a field which was edited goes back to what is stored. */
  readonly change: Send = (name, input) => send(name, input).finally(() => this.#changes++);

  remove(thing: Deletable, name: string): Promise<void> {
    return notices.guard(async () => {
      await this.change('remove', thing);
      notices.show({ message: strings.bin.removed({ name }), undo: () => this.change('restore', thing) });
    });
  }
}

export const stored = new Stored();
