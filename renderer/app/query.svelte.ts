import { untrack } from 'svelte';
import { attempt } from '../../electron/result.ts';

/**
 * The answer to a question that keeps changing. One question is out at a time, and of those asked meanwhile only the
 * last is sent, so an old answer never replaces a newer one and fast typing builds no queue.
 */
export class Query<Value> {
  value = $state.raw<Value>();
  error = $state<string>();
  #next: (() => Promise<Value | undefined>) | undefined;
  #isAsking = false;

  async ask(question: () => Promise<Value | undefined>): Promise<void> {
    this.#next = question;
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let current = this.#take(); current; current = this.#take()) {
      const result = await untrack(() => attempt(current));
      this.value = result.ok ? result.value : undefined;
      this.error = result.ok ? undefined : result.message;
    }
    this.#isAsking = false;
  }

  #take() {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }
}
