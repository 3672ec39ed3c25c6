import type { Send } from '../../electron/client.ts';
import type { Exercise } from '../../electron/classroom/exercise-set.ts';

/** A missed exercise comes back after this many others. */
const GAP = 2;

export type Outcome = 'right' | 'also-right' | 'wrong';

/** One round of exercises. It ends when each has been answered rightly. */
export class Practice {
  queue: Exercise[];
  outcome = $state<Outcome>();
  readonly total: number;
  readonly #missed: Exercise[] = [];
  readonly #target: string;
  readonly #send: Send;

  constructor(exercises: Exercise[], target: string, send: Send) {
    this.queue = $state.raw(exercises);
    this.total = exercises.length;
    this.#target = target;
    this.#send = send;
  }

  get rightFirstTime(): number {
    return this.total - this.#missed.length;
  }

  /** For a choice of sentence, or of the misplaced word. */
  async settle(outcome: Outcome): Promise<void> {
    const [exercise] = this.queue;
    this.outcome = outcome;
    // Getting it right just after seeing the answer does not put the construction off.
    if (this.#missed.includes(exercise)) return;
    if (outcome === 'wrong') this.#missed.push(exercise);
    await this.#send('recordAnswer', {
      target: this.#target,
      construction: exercise.mistakes[0].construction,
      wasRight: outcome !== 'wrong',
    });
  }

  async judgeOrder(tiles: string[]): Promise<void> {
    const [{ right, space, ending, tiles: expected }] = this.queue;
    if (tiles.join() === expected.join()) return this.settle('right');
    const isAcceptable = await this.#send('judgeOrder', {
      target: this.#target,
      answer: tiles.join(space) + ending,
      right,
    });
    return this.settle(isAcceptable ? 'also-right' : 'wrong');
  }

  next(): void {
    const [exercise, ...rest] = this.queue;
    this.queue = this.outcome === 'wrong' ? rest.toSpliced(GAP, 0, exercise) : rest;
    this.outcome = undefined;
  }
}
