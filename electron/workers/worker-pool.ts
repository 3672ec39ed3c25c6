import { availableParallelism } from 'node:os';
import { Refusal } from '../engine/refusal.ts';
import { locale } from '../engine/wording/locale.ts';
import { strings } from '../engine/wording/strings.ts';
import { valueOf, type Result } from '../result.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';
import type { Channel, Launcher, Request } from './protocol.ts';
import { setupKey, type Setup } from './setup.ts';

/** A pool's size, when it may use the machine. */
export const WORKERS = Math.min(4, availableParallelism());
/** The same, less a core for the user's typing. */
export const WORKERS_BESIDE_WINDOW = Math.max(1, Math.min(WORKERS, availableParallelism() - 1));

/** A worker ended in the middle of a job. */
export class WorkerDied extends Error {
  constructor() {
    super(strings.refusals.workerDied);
  }
}

interface Task {
  request: Request;
  report?(progress: number): void;
  settle(result: Result<unknown>): void;
  fail(error: Error): void;
}

interface Worker {
  channel: Channel;
  task?: Task;
  /** Of the setup that it holds. */
  setupKey?: string;
}

function send(worker: Worker, request: Request) {
  const { setup, ...rest }: { setup?: Setup } = request.input;
  const key = setup && setupKey(setup);
  const isSame = key !== undefined && key === worker.setupKey;
  worker.setupKey = key ?? worker.setupKey;
  worker.channel.send(isSame ? { ...request, input: rest, hasSameSetup: true } : request);
}

/** Runs jobs in up to `size` workers. They start when needed, and one that dies is replaced for the next job. */
export class WorkerPool {
  readonly #launch: Launcher;
  readonly #size: number;
  readonly #workers = new Set<Worker>();
  readonly #waiting: Task[] = [];
  #isClosed = false;
  #hold: NodeJS.Timeout | undefined;

  constructor(launch: Launcher, size: number) {
    this.#launch = launch;
    this.#size = size;
  }

  async run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    report?: (progress: number) => void,
  ): Promise<JobOutput<Name>> {
    const result = await new Promise<Result<unknown>>((settle, fail) => {
      this.#waiting.push({ request: { job, input, locale: locale() }, report, settle, fail });
      if (this.#isClosed) this.close();
      else this.#dispatch();
    });
    return valueOf(result) as JobOutput<Name>;
  }

  /** Starts no job for so many milliseconds. */
  hold(milliseconds: number): void {
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => {
      this.#hold = undefined;
      this.#dispatch();
    }, milliseconds);
  }

  /** Ends the workers, and cancels whatever was asked of them. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#hold);
    const workers = [...this.#workers];
    this.#workers.clear();
    for (const task of [...this.#waiting.splice(0), ...workers.map(({ task }) => task)])
      task?.fail(new Refusal('cancelled', 'Cancelled.'));
    for (const { channel } of workers) channel.kill();
  }

  #dispatch() {
    while (this.#waiting.length > 0 && !this.#hold) {
      const worker =
        this.#workers.values().find(({ task }) => !task) ??
        (this.#workers.size < this.#size ? this.#start() : undefined);
      if (!worker) return;
      const [task] = this.#waiting.splice(0, 1);
      worker.task = task;
      send(worker, task.request);
    }
  }

  #start(): Worker {
    const worker: Worker = {
      channel: this.#launch({
        onReply: (reply) => {
          if ('progress' in reply) return worker.task?.report?.(reply.progress);
          worker.task?.settle(reply.result);
          worker.task = undefined;
          this.#dispatch();
        },
        onExit: () => {
          if (!this.#workers.delete(worker)) return;
          worker.task?.fail(new WorkerDied());
          this.#dispatch();
        },
      }),
    };
    this.#workers.add(worker);
    return worker;
  }
}
