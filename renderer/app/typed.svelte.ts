import type { Box, TypedText } from '../../electron/store/settings.ts';
import { onClosing } from './closing.ts';
import { notices } from './notices.svelte.ts';
import { send } from './send.ts';

const WAIT_MS = 300;

/** What has been typed and not saved. It is kept in the database, where a restart finds it and an erasure reaches it. */
class Typed {
  #texts = $state.raw<TypedText[]>([]);
  readonly #unsent = new Map<string, TypedText>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  in(box: Box): TypedText[] {
    return this.#texts.filter((typed) => typed.box === box);
  }

  get(box: Box, about = ''): string | undefined {
    return this.in(box).find((typed) => typed.about === about)?.text;
  }

  set(box: Box, about: string, text: string): void {
    if ((this.get(box, about) ?? '') === text) return;
    this.#unsent.set(`${box} ${about}`, { box, about, text });
    this.#show({ box, about, text });
    this.#timer ??= setTimeout(() => void this.flush().catch(notices.showFailure), WAIT_MS);
  }

  /** What is typed meanwhile stands. */
  async load(): Promise<void> {
    this.#texts = await send('typedTexts', {});
    for (const typed of this.#unsent.values()) this.#show(typed);
  }

  /** After a restore, which has replaced what the database held. */
  keepAll(): Promise<void> {
    for (const typed of this.#texts) this.#unsent.set(`${typed.box} ${typed.about}`, typed);
    return this.flush();
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await Promise.all(
      Array.from(this.#unsent, async ([key, typed]) => {
        await send('keepTyped', typed);
        if (this.#unsent.get(key) === typed) this.#unsent.delete(key);
      }),
    );
  }

  #show(typed: TypedText) {
    const others = this.#texts.filter(({ box, about }) => box !== typed.box || about !== typed.about);
    this.#texts = typed.text === '' ? others : [...others, typed];
  }
}

export const typed = new Typed();
onClosing(() => typed.flush());
