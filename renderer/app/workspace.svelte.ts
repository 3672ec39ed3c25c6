import type { Input, Output } from '../../electron/api.ts';
import type { LanguageEntry } from '../../electron/app/languages.ts';
import type { Send } from '../../electron/client.ts';
import { locale, setLocale, type Locale } from '../../electron/engine/wording/locale.ts';
import { isSamePair, type Pair } from '../../electron/engine/languages/pair.ts';

export const SCREENS = ['sentence', 'differences', 'library', 'classroom', 'exercises'] as const;
export type Screen = (typeof SCREENS)[number] | 'settings';

const FIRST_PAIR: Pair = { native: 'en', target: 'fr' };
const POLL_MS = 400;

/** The user is taken to speak the first of the system's languages that Calque knows. */
function firstPair(isKnown: (code: string) => boolean): Pair {
  const native = navigator.languages.map((tag) => tag.split('-')[0]).find(isKnown) ?? FIRST_PAIR.native;
  return { native, target: native === FIRST_PAIR.native ? FIRST_PAIR.target : 'en' };
}

/** What every screen shares: the languages, the pair, and its model's training. */
export class Workspace {
  screen = $state<Screen>('sentence');
  locale = $state(locale());
  languages = $state.raw<LanguageEntry[]>([]);
  pair = $state.raw(FIRST_PAIR);
  /** Of every pair. */
  trainings = $state.raw<Output<'trainings'>>([]);
  triesFirst = $state(false);
  backups = $state.raw<Output<'backups'>>({ automatic: [], setAside: undefined });
  /** The pair, as a new object whenever its model, its lessons or the locale change: what is read from the model depends on this. */
  model = $state.raw<Pair>();
  readonly send: Send;
  #requests = 0;
  #isPolling = false;

  constructor(send: Send) {
    this.send = send;
  }

  get native(): LanguageEntry | undefined {
    return this.languages.find(({ code }) => code === this.pair.native);
  }

  get target(): LanguageEntry | undefined {
    return this.languages.find(({ code }) => code === this.pair.target);
  }

  get names(): Pair {
    return this.namesOf(this.pair);
  }

  get training(): Output<'trainings'>[number] | undefined {
    return this.trainings.find((training) => isSamePair(training, this.pair));
  }

  /** Empty for a language that is not, or no longer, known. */
  namesOf({ native, target }: Pair): Pair {
    const nameOf = (wanted: string) => this.languages.find(({ code }) => code === wanted)?.name ?? '';
    return { native: nameOf(native), target: nameOf(target) };
  }

  /** Also after a language is added or removed, and after a restore. */
  async open(): Promise<void> {
    // If this finds the database damaged, it is set aside, and asking again says so.
    this.backups = await this.send('backups', {}).catch(() => this.send('backups', {}));
    this.#speak(await this.send('startLocale', { system: [...navigator.languages] }));
    if (this.backups.setAside) this.screen = 'settings';
    const [languages, chosen] = await Promise.all([this.send('languages', {}), this.send('chosenPair', {})]);
    const isKnown = (code: string) => languages.some((language) => language.code === code);
    this.triesFirst = await this.send('triesFirst', {});
    this.languages = languages;
    await this.choose(chosen && isKnown(chosen.native) && isKnown(chosen.target) ? chosen : firstPair(isKnown));
  }

  async chooseLocale(chosen: Locale): Promise<void> {
    await this.send('chooseLocale', { locale: chosen });
    this.languages = await this.send('languages', {});
    this.#speak(chosen);
    this.modelChanged();
  }

  /** Choosing the language that the other side has swaps the two. */
  chooseSide(side: keyof Pair, code: string): Promise<void> {
    const pair = { ...this.pair, [side]: code };
    return this.choose(pair.native === pair.target ? { native: this.pair.target, target: this.pair.native } : pair);
  }

  /** Answers as soon as typing works; `completeModel` does the rest. */
  async choose(pair: Pair): Promise<void> {
    await this.send('choosePair', pair);
    this.pair = pair;
    this.modelChanged();
  }

  async chooseTriesFirst(triesFirst: boolean): Promise<void> {
    this.triesFirst = triesFirst;
    await this.send('chooseTriesFirst', { triesFirst });
  }

  modelChanged(): void {
    this.model = { ...this.pair };
  }

  /** Takes a moment, unless essays have been marked since it was last asked. */
  async learnFromClasses(): Promise<void> {
    if ((await this.send('learnFromClasses', {})).length > 0) this.modelChanged();
  }

  async completeModel(): Promise<void> {
    await this.#follow(this.send('completeModel', this.pair));
  }

  trainModel(request: Input<'trainModel'>): Promise<void> {
    return this.#follow(this.send('trainModel', request));
  }

  cancelTraining({ native, target }: Pair): Promise<void> {
    return this.send('cancelTraining', { native, target });
  }

  #speak(chosen: Locale) {
    setLocale(chosen);
    this.locale = chosen;
  }

  async #follow(request: Promise<unknown>): Promise<void> {
    this.#requests++;
    void this.#poll();
    await request.finally(() => this.#requests--);
  }

  /** Shows the trainings until they end, also those that began before this page was opened. */
  async #poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    for (let isOver = false; !isOver;) {
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      // If Calque cannot be reached, the request that is being followed says so.
      const trainings = await this.send('trainings', {}).catch(() => []);
      const wasTraining = this.training !== undefined;
      this.trainings = trainings;
      if (wasTraining && !this.training) this.modelChanged();
      isOver = this.#requests === 0 && trainings.length === 0;
    }
    this.#isPolling = false;
  }
}
