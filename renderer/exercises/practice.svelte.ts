import type { Exercise } from '../../electron/classroom/exercise-set.ts';
import type { Send } from '../../electron/client.ts';

/** A missed exercise comes back after this many others. */
const GAP = 2;

export interface Outcome {
  isRight: boolean;
  /** What was chosen, typed or put together. */
  answer: string;
  /** For a word that was chosen: the sentence may have it twice. */
  position?: number;
}

/** One round of exercises. It ends when each has been answered rightly. */
export class Practice {
  queue: Exercise[];
  outcome = $state.raw<Outcome>();
  readonly total: number;
  readonly language: string;
  readonly #missed: Exercise[] = [];
  readonly #send: Send;

  constructor(exercises: Exercise[], language: string, send: Send) {
    this.queue = $state.raw(exercises);
    this.total = exercises.length;
    this.language = language;
    this.#send = send;
  }

  get rightFirstTime(): number {
    return this.total - this.#missed.length;
  }

  async settle(outcome: Outcome): Promise<void> {
    if (this.outcome) return;
    const [exercise] = this.queue;
    this.outcome = outcome;
    if (!outcome.isRight && !this.#missed.includes(exercise)) this.#missed.push(exercise);
    await this.#send('recordAnswer', {
      target: this.language,
      construction: exercise.construction,
      wasRight: outcome.isRight,
    });
  }

  next(): void {
    if (!this.outcome) return;
    const [exercise, ...rest] = this.queue;
    this.queue = this.outcome.isRight ? rest : rest.toSpliced(GAP, 0, exercise);
    this.outcome = undefined;
  }
}
