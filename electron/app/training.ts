import type { TagRun } from '../engine/contrast/tag-network.ts';
import { tagRanker, type TagRanking } from '../engine/contrast/tag-ranking.ts';
import type { TagSettings } from '../engine/contrast/tag-settings.ts';
import type { Corpus } from '../engine/contrast/corpus.ts';
import type { UserFile } from '../documents/files/user-file.ts';
import type { Backend } from '../engine/contrast/backend.ts';
import type { Launcher } from '../workers/protocol.ts';
import { WorkerDied, WorkerPool } from '../workers/worker-pool.ts';

export interface TrainingProgress {
  stage: 'reading' | 'training';
  /** The share of the stage that is done. */
  done: number;
  /** From the runs that have finished. */
  provisional?: TagRanking;
}

/** In milliseconds after a key. No run starts before then. */
const TYPING_PAUSE = 1500;

const wantedBackend = (): Backend => (process.env.CALQUE_BACKEND === 'wasm' ? 'wasm' : 'native');

/** One training, in workers of its own, so that cancelling can simply end them. */
export class Training {
  progress: TrainingProgress = { stage: 'training', done: 0 };
  /** The backend that the last run really got. */
  backend: Backend | undefined;
  /** A process has one backend, so tagging and training have a pool each. */
  readonly #taggers: WorkerPool;
  readonly #trainers: WorkerPool;

  constructor(launch: Launcher, workers: number) {
    this.#taggers = new WorkerPool(launch, workers);
    this.#trainers = new WorkerPool(launch, workers);
  }

  /** Tags and counts several corpora at once. */
  count(requests: { code: string; files: UserFile[] }[]): Promise<Corpus[]> {
    const shares = requests.map(() => 0);
    const report = (index: number, share: number) => {
      shares[index] = share;
      this.progress = { stage: 'reading', done: shares.reduce((sum, done) => sum + done) / shares.length };
    };
    this.progress = { stage: 'reading', done: 0 };
    return Promise.all(
      requests.map((request, index) => this.#taggers.run('countCorpus', request, (share) => report(index, share))),
    );
  }

  async rankTags(corpora: [Uint8Array, Uint8Array], settings: TagSettings): Promise<TagRanking> {
    this.progress = { stage: 'training', done: 0 };
    this.#taggers.close();
    const finished: TagRun[] = [];
    const pending = Array.from({ length: settings.runs }, (_, run) => this.#run(corpora, settings, run));
    const rank = tagRanker(corpora);
    const runs = await Promise.all(
      pending.map(async (promise) => {
        const run = await promise;
        finished.push(run);
        if (finished.length < settings.runs)
          this.progress = { stage: 'training', done: finished.length / settings.runs, provisional: rank(finished) };
        return run;
      }),
    );
    return rank(runs);
  }

  giveWayToTyping(): void {
    this.#trainers.hold(TYPING_PAUSE);
  }

  /** Also cancels it, if it has not finished. */
  end(): void {
    this.#taggers.close();
    this.#trainers.close();
  }

  /** A run that the native addon crashes in is done again on WebAssembly. */
  async #run(
    corpora: [Uint8Array, Uint8Array],
    settings: TagSettings,
    run: number,
    backend = wantedBackend(),
  ): Promise<TagRun> {
    try {
      const result = await this.#trainers.run('trainTagVectors', { corpora, settings, run, backend });
      this.backend = result.backend;
      return result.run;
    } catch (error) {
      if (!(error instanceof WorkerDied) || backend === 'wasm') throw error;
      return this.#run(corpora, settings, run, 'wasm');
    }
  }
}
