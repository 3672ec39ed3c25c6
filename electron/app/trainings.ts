import type { TagSettings } from '../engine/contrast/tag-settings.ts';
import type { UserFile } from '../documents/files/user-file.ts';
import type { Backend } from '../engine/contrast/backend.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { PairModel } from '../store/pair-models.ts';
import { pairKey, type Pair } from '../engine/languages/pair.ts';
import type { Launcher } from '../workers/protocol.ts';
import type { PairModels, NotedCorpus } from './pair-models.ts';
import { Training, type TrainingProgress } from './training.ts';

export interface TrainingRequest extends Pair {
  nativeFiles: UserFile[];
  targetFiles: UserFile[];
  /** The native side's files are learners' texts in the target language. */
  learnersTexts: boolean;
  settings: TagSettings;
}

export interface Trained {
  id: string;
  backend?: Backend;
}

interface Running {
  pair: Pair;
  training: Training;
  finished: Promise<Trained>;
  /** Set when it only completes a stored model, which nobody asked for in so many words. */
  completes?: string;
}

/** The trainings under way, at most one a pair. A model changes only when one finishes. */
export class Trainings {
  readonly #launch: Launcher;
  readonly #workers: number;
  readonly #models: PairModels;
  readonly #running = new Map<string, Running>();

  constructor(launch: Launcher, workers: number, models: PairModels) {
    this.#launch = launch;
    this.#workers = workers;
    this.#models = models;
  }

  progress(pair: Pair): TrainingProgress | undefined {
    return this.#running.get(pairKey(pair))?.training.progress;
  }

  /** Of every pair. */
  all() {
    return Array.from(this.#running.values(), ({ pair, training, completes }) => ({
      ...pair,
      ...training.progress,
      isAskedFor: completes === undefined,
    }));
  }

  /** Trains the tag vectors that a stored model still lacks. The user has moved on from any other pair's. */
  async complete(model: PairModel): Promise<Trained> {
    if (model.tagRanking) return { id: model.id };
    const running = this.#running.get(pairKey(model));
    if (running) return running.finished;
    for (const { training, completes } of this.#running.values()) if (completes) training.end();
    const sources = [model.native, model.target].map((code) => this.#models.packSource(code));
    return this.#start(model, (training) => this.#rank(training, model, sources), model.id);
  }

  /** Trains a new model. */
  async train(request: TrainingRequest): Promise<Trained> {
    const running = this.#running.get(pairKey(request));
    if (running && !running.completes) throw new Refusal('usage', strings.refusals.training.running);
    running?.training.end();
    return this.#start(request, async (training) => {
      const sides = [
        { code: request.learnersTexts ? request.target : request.native, files: request.nativeFiles },
        { code: request.target, files: request.targetFiles },
      ];
      const own = sides.filter(({ files }) => files.length > 0);
      const corpora = await training.count(own);
      const [native, target] = sides.map((side): NotedCorpus => {
        if (!own.includes(side)) return this.#models.packSource(side.code);
        return { ...corpora[own.indexOf(side)], language: side.code, files: side.files.map(({ name }) => name) };
      });
      return this.#rank(training, this.#models.create(request, native, target, request.settings), [native, target]);
    });
  }

  giveWayToTyping(): void {
    for (const { training } of this.#running.values()) training.giveWayToTyping();
  }

  cancel(pair: Pair): void {
    this.#running.get(pairKey(pair))?.training.end();
    this.#running.delete(pairKey(pair));
  }

  cancelWith(language: string): void {
    for (const { pair } of this.#running.values()) if ([pair.native, pair.target].includes(language)) this.cancel(pair);
  }

  cancelAll(): void {
    for (const { training } of this.#running.values()) training.end();
  }

  async #rank(training: Training, model: PairModel, [native, target]: NotedCorpus[]): Promise<Trained> {
    const tagRanking = await training.rankTags([native.tagWindows, target.tagWindows], model.recipe.settings);
    this.#models.finish({ ...model, tagRanking });
    return { id: model.id, backend: training.backend };
  }

  #start(pair: Pair, work: (training: Training) => Promise<Trained>, completes?: string): Promise<Trained> {
    const training = new Training(this.#launch, this.#workers);
    const finished = work(training).finally(() => {
      training.end();
      if (this.#running.get(pairKey(pair))?.training === training) this.#running.delete(pairKey(pair));
    });
    this.#running.set(pairKey(pair), {
      pair: { native: pair.native, target: pair.target },
      training,
      finished,
      completes,
    });
    return finished;
  }
}
