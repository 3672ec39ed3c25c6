import type { Input, Output } from '../../electron/api.ts';
import type { Send } from '../../electron/client.ts';

export type OpenEntry = Output<'openEntry'>;
type Changes = Input<'updateEntry'>['changes'];

/** An open entry. Every change is sent at once; those made while one is on its way go together after it. */
export class Editing {
  entry: OpenEntry;
  readonly #send: Send;
  #unsent: Changes = {};
  #saving: Promise<void> | undefined;

  constructor(entry: OpenEntry, send: Send) {
    this.entry = $state.raw(entry);
    this.#send = send;
  }

  change(changes: Changes): Promise<void> {
    this.entry = { ...this.entry, ...changes };
    Object.assign(this.#unsent, changes);
    return this.flush();
  }

  /** What could not be saved is kept, and goes with the next change. */
  flush(): Promise<void> {
    return (this.#saving ??= this.#sendAll().finally(() => (this.#saving = undefined)));
  }

  /** Without waiting for its turn, for a page that is about to go. */
  async sendNow(): Promise<void> {
    const changes = this.#unsent;
    if (Object.keys(changes).length === 0) return;
    this.#unsent = {};
    try {
      await this.#send('updateEntry', { id: this.entry.id, changes });
    } catch (error) {
      this.#unsent = { ...changes, ...this.#unsent };
      throw error;
    }
  }

  async #sendAll() {
    while (Object.keys(this.#unsent).length > 0) {
      const changesComparison = 'review' in this.#unsent && this.entry.earlierDraft !== null;
      await this.sendNow();
      if (!changesComparison) continue;
      const { changes } = await this.#send('openEntry', { id: this.entry.id });
      this.entry = { ...this.entry, changes };
    }
  }
}
