import { createHash } from 'node:crypto';
import { evidenceIn } from '../classroom/evidence.ts';
import type { ClassModel } from '../store/class-models.ts';
import { isSamePair, pairKey, type Pair } from '../engine/languages/pair.ts';
import type { Storage } from '../store/storage.ts';
import type { Launcher } from '../workers/protocol.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import type { Languages } from './languages.ts';
import type { PairModels } from './pair-models.ts';

/** Fewer confirmed mistakes than this are chance. */
const FEWEST_MISTAKES = 10;
const NEWEST_ESSAYS = 500;

const markedEssays = (pair: Pair) => ({ ...pair, isMarked: true, limit: NEWEST_ESSAYS }) as const;
const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

const mistakesOf = ({ made }: Pick<ClassModel, 'made'>) => Object.values(made).reduce((sum, count) => sum + count, 0);

/** Trains each pair's model further on the essays that the teacher has marked. */
export class ClassModels {
  readonly #storage: Storage;
  readonly #languages: Languages;
  readonly #models: PairModels;
  readonly #launch: Launcher;
  /** By stamp. Parsed once, since every keystroke needs one. */
  readonly #parsed = new Map<string, ClassModel | undefined>();
  /** By pair, a hash of what its model was last brought up to date with. */
  readonly #seen = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #trainer: WorkerPool | undefined;
  #isClosed = false;

  constructor(storage: Storage, languages: Languages, models: PairModels, launch: Launcher) {
    this.#storage = storage;
    this.#languages = languages;
    this.#models = models;
    this.#launch = launch;
  }

  inUse(pair: Pair): ClassModel | undefined {
    const { classModels } = this.#storage.store;
    const stamp = classModels.stampOf(pair);
    if (stamp === undefined || !this.#isWanted(pair)) return undefined;
    if (!this.#parsed.has(stamp)) this.#parsed.set(stamp, classModels.get(pair));
    return this.#parsed.get(stamp);
  }

  /** What the pair's model has learned from, whether or not it is in use. */
  summaryOf(pair: Pair) {
    const model = this.#storage.store.classModels.get(pair);
    return {
      isWanted: this.#isWanted(pair),
      needed: FEWEST_MISTAKES,
      learned: model && { essays: model.essays, mistakes: mistakesOf(model), trainedAt: model.trainedAt },
    };
  }

  choose({ native, target }: Pair, isWanted: boolean): void {
    const { settings } = this.#storage.store;
    const others = (settings.get('builtInPairs') ?? []).filter((other) => !isSamePair(other, { native, target }));
    settings.set('builtInPairs', isWanted ? others : [...others, { native, target }]);
  }

  /** Trains again each model whose essays have changed, and gives their pairs. */
  refresh(): Promise<Pair[]> {
    const work = async () => {
      const changed: Pair[] = [];
      for (const pair of this.#isClosed ? [] : this.#pairs()) {
        const [key, state] = [pairKey(pair), this.#stateOf(pair)];
        if (this.#seen.get(key) === state) continue;
        if (await this.#refresh(pair)) changed.push(pair);
        else this.#seen.set(key, state);
      }
      return changed;
    };
    return (this.#queue = this.#queue.then(work, work));
  }

  close(): void {
    this.#isClosed = true;
    this.#trainer?.close();
  }

  #isWanted(pair: Pair): boolean {
    return !this.#storage.store.settings.get('builtInPairs')?.some((other) => isSamePair(other, pair));
  }

  #pairs(): Pair[] {
    const { classes, classModels } = this.#storage.store;
    const taught = classes
      .list({})
      .flatMap(({ id, target }) => classes.learners({ classId: id }).map(({ native }) => ({ native, target })));
    const pairs = Map.groupBy([...taught, ...classModels.pairs()], pairKey);
    return Array.from(pairs.values(), ([pair]) => pair).filter(
      ({ native, target }) => native !== target && this.#languages.find(native),
    );
  }

  #stateOf(pair: Pair): string {
    const { library, classModels } = this.#storage.store;
    return hashOf([library.stampOf(markedEssays(pair)), this.#models.inUse(pair).recipe, classModels.stampOf(pair)]);
  }

  #evidenceOf(pair: Pair) {
    const essays = this.#storage.store.library.entries(markedEssays(pair));
    // Decisions carry over from draft to draft, and would count twice.
    const evidence = evidenceIn(essays.filter(({ isSuperseded, isReviewed }) => isReviewed || !isSuperseded));
    return { ...evidence, stamp: hashOf([this.#models.inUse(pair).recipe, evidence]) };
  }

  /** Says whether the model has changed. */
  async #refresh(pair: Pair): Promise<boolean> {
    const { sentences, ...evidence } = this.#evidenceOf(pair);
    const stored = this.#storage.store.classModels.stampOf(pair);
    if (evidence.stamp === stored) return false;
    if (mistakesOf(evidence) < FEWEST_MISTAKES) {
      this.#storage.store.classModels.remove(pair);
      return stored !== undefined;
    }

    const { id: modelId, transfer: sides } = this.#models.inUse(pair);
    const trainer = (this.#trainer = new WorkerPool(this.#launch, 1));
    const experience = await trainer
      .run('learnFromClass', { sentences, setup: { code: pair.target, sides, modelId, lessons: [] } })
      .finally(() => trainer.close());
    // A learner may have been erased meanwhile.
    if (this.#evidenceOf(pair).stamp !== evidence.stamp) return this.#refresh(pair);
    this.#storage.store.classModels.set(pair, { ...evidence, experience, trainedAt: new Date().toISOString() });
    this.#parsed.clear();
    return true;
  }
}
