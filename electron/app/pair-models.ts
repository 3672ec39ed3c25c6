import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_TAG_SETTINGS, type TagSettings } from '../engine/contrast/tag-settings.ts';
import type { Corpus } from '../engine/contrast/corpus.ts';
import { trainTransferModel } from '../engine/mistakes/order/transfer.ts';
import { Refusal } from '../engine/refusal.ts';
import { nameOf } from '../engine/wording/formats.ts';
import { strings } from '../engine/wording/strings.ts';
import type { CorpusNote, ModelSummary, PairModel } from '../store/pair-models.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { Storage } from '../store/storage.ts';
import type { Languages } from './languages.ts';

/** A corpus, with where it came from. */
export type NotedCorpus = Corpus & Omit<CorpusNote, 'words'>;

const isFromPacks = ({ recipe }: ModelSummary) => recipe.native.files.length + recipe.target.files.length === 0;

/** Finds, makes and keeps the model that each pair uses. */
export class PairModels {
  readonly #storage: Storage;
  readonly #languages: Languages;
  /** Parsed once, since every keystroke needs one. */
  readonly #parsed = new Map<string, PairModel>();

  constructor(storage: Storage, languages: Languages) {
    this.#storage = storage;
    this.#languages = languages;
  }

  packSource(language: string): NotedCorpus {
    return { ...this.#languages.corpus(language), language, files: [] };
  }

  /** Trains the transfer model, which takes a moment. Nothing is stored. */
  create(pair: Pair, native: NotedCorpus, target: NotedCorpus, settings: TagSettings): PairModel {
    const counted = ({ language, statistics }: NotedCorpus) => {
      const { name, added } = this.#languages.get(language);
      return { code: language, name: added ? name : undefined, statistics };
    };
    const note = ({ language, statistics: { words }, files, version }: NotedCorpus) => ({
      language,
      words,
      files,
      version,
    });
    const [first, second] = [counted(native), counted(target)];
    if (first.code === second.code) first.name = strings.grammar.learnersLanguage({ language: nameOf(first) });
    return {
      id: randomUUID(),
      native: pair.native,
      target: pair.target,
      createdAt: new Date().toISOString(),
      recipe: { native: note(native), target: note(target), settings },
      transfer: trainTransferModel(first, second),
    };
  }

  /** A pair's first use trains its model from the packs, and so does the first use after they have changed. */
  inUse(pair: Pair): PairModel {
    this.#languages.checkPair(pair);
    const { models } = this.#storage.store;
    const id = models.idInUse(pair);
    const parsed = this.#parsed.get(id ?? '');
    if (parsed) return parsed;

    const stored = id === undefined ? undefined : models.get(id);
    let model = stored;
    if (!model || this.#isOutdated(model)) {
      model = this.create(
        pair,
        this.packSource(pair.native),
        this.packSource(pair.target),
        stored?.recipe.settings ?? DEFAULT_TAG_SETTINGS,
      );
      models.add(model);
      if (stored) models.remove(stored.id);
    }
    this.#parsed.set(model.id, model);
    return model;
  }

  get(id: string): PairModel {
    const model = this.#storage.store.models.get(id);
    if (!model) throw new Refusal('usage', strings.refusals.training.noModel({ id }));
    return model;
  }

  /** The stored model that training from the packs with these settings would only make again. */
  findFromPacks(pair: Pair, settings: TagSettings): PairModel | undefined {
    const same = this.#storage.store.models
      .list(pair)
      .find(
        (model) => isFromPacks(model) && !this.#isOutdated(model) && isDeepStrictEqual(model.recipe.settings, settings),
      );
    return same && this.get(same.id);
  }

  /** Completes a stored model, or stores a new one and puts it in use. */
  finish(model: Required<PairModel>): void {
    const { models } = this.#storage.store;
    if (models.get(model.id)) models.setTagRanking(model.id, model.tagRanking);
    else models.add(model);
    this.#parsed.delete(model.id);
  }

  /** If it was in use, the newest of the others takes over. */
  remove(id: string): void {
    const [{ models }, model] = [this.#storage.store, this.get(id)];
    models.remove(id);
    const newest = models.list(model).at(0);
    if (newest && models.idInUse(model) === undefined) models.use(newest);
  }

  #isOutdated(model: ModelSummary): boolean {
    return (
      isFromPacks(model) &&
      [model.recipe.native, model.recipe.target].some(
        ({ language, version }) => version !== this.packSource(language).version,
      )
    );
  }
}
