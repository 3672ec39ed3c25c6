import { SvelteMap } from 'svelte/reactivity';
import type { SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
import { valueOf } from '../../electron/result.ts';
import { Query } from '../app/query.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';

/** In milliseconds after a key. A sentence without its stop is probably still being written. */
const PAUSE = { finished: 300, unfinished: 900 };
const REMEMBERED = 500;

type Predicted = Pick<SentenceAnalysis, 'mistakes' | 'question'>;

/**
 * What is predicted for sentences of the target language. Each costs a dozen readings, so it is asked for only of the
 * sentences on the screen, when typing pauses.
 */
export class Predictions {
  readonly #workspace: Workspace;
  readonly #query = new Query<never>();
  /** By sentence. A new model starts afresh. */
  readonly #known = $derived.by(() => (void this.#workspace.model, new SvelteMap<string, Predicted>()));

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get error(): string | undefined {
    return this.#query.error;
  }

  of(sentence: string): Predicted | undefined {
    return this.#known.get(sentence);
  }

  /** Call it in an effect, which then runs again for each sentence that is left. Gives the means to call it off. */
  want(sentences: string[], typedAt: number): () => void {
    const [{ model, send }, known] = [this.#workspace, this.#known];
    const sentence = sentences.find((each) => !known.has(each));
    const ask = async () => {
      if (!model || sentence === undefined || known.has(sentence)) return undefined;
      const [result] = await send('analyse', { ...model, typedIn: model.target, texts: [sentence] });
      const parts = valueOf(result).sentences;
      if (known.size >= REMEMBERED) known.clear();
      known.set(sentence, {
        mistakes: parts.flatMap(({ mistakes }) => mistakes),
        question: parts.find(({ question }) => question)?.question,
      });
      return undefined;
    };
    const pause = /\p{Sentence_Terminal}\P{L}*$/u.test(sentence ?? '') ? PAUSE.finished : PAUSE.unfinished;
    const timer = setTimeout(() => void this.#query.ask(ask), typedAt + pause - performance.now());
    return () => clearTimeout(timer);
  }
}
