import { renameSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LIMITS } from '../engine/limits.ts';
import { Refusal } from '../engine/refusal.ts';
import { languageName } from '../engine/wording/formats.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { Translator } from '../store/settings.ts';
import type { Storage } from '../store/storage.ts';
import { downloadInto, latestRevision, type Revision } from '../translation/hub.ts';
import { knownModelFor } from '../translation/known-models.ts';
import { modelIn } from '../translation/model-folder.ts';
import type { Launcher } from '../workers/protocol.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import { checkWords } from './admission.ts';
import type { Languages } from './languages.ts';

const folderName = ({ native, target }: Pair) => `${native}_${target}`;

const discard = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** By the user, who wants none of it; not by the app's closing. */
const CANCELLED = new DOMException('Cancelled.', 'AbortError');

/** The optional translation model of each pair: from the hub, or from a folder of the user's. */
export class Translators {
  readonly #storage: Storage;
  readonly #languages: Languages;
  readonly #launch: Launcher;
  readonly #downloads = new Map<string, { done: number; stop: AbortController }>();
  /** Only the model last used is in memory; ending its worker frees it. */
  #running: { folder: string; pool: WorkerPool } | undefined;
  #hasRuntime = false;

  constructor(storage: Storage, languages: Languages, launch: Launcher) {
    this.#storage = storage;
    this.#languages = languages;
    this.#launch = launch;
  }

  /** `isOnHub`: whether there is a model to ask the hub for. */
  statusOf(pair: Pair): { name?: string; downloaded?: number; isOnHub: boolean } {
    const [name, downloaded] = [this.#chosen(pair)?.name, this.#downloads.get(folderName(pair))?.done];
    return { name, downloaded, isOnHub: knownModelFor(pair) !== undefined };
  }

  async lookUp(pair: Pair): Promise<{ name: string; bytes: number }> {
    const { name, bytes } = await this.#revisionFor(pair);
    return { name, bytes };
  }

  /** Changes nothing until the whole model has arrived. What a broken download has fetched is kept for the next. */
  async download(pair: Pair): Promise<void> {
    const [key, folder] = [folderName(pair), this.#ownFolder(pair)];
    if (this.#downloads.has(key)) throw new Refusal('usage', strings.refusals.translator.busy);
    const download = { done: 0, stop: new AbortController() };
    this.#downloads.set(key, download);
    try {
      const revision = await this.#revisionFor(pair, download.stop.signal);
      const arriving = join(`${folder}.part`, revision.commit);
      await downloadInto(arriving, revision, download.stop.signal, (done) => (download.done = done));
      if (download.stop.signal.aborted) throw new Refusal('cancelled', 'Cancelled.');
      modelIn(arriving, pair);
      this.#choose(pair, undefined);
      discard(folder);
      renameSync(arriving, folder);
      this.#choose(pair, { name: revision.name });
      discard(`${folder}.part`);
    } finally {
      this.#downloads.delete(key);
      if (download.stop.signal.reason === CANCELLED) discard(`${folder}.part`);
    }
  }

  cancel(pair: Pair): void {
    this.#downloads.get(folderName(pair))?.stop.abort(CANCELLED);
  }

  useFolder(pair: Pair, path: string): void {
    this.#languages.checkPair(pair);
    const { folder } = modelIn(resolve(path), pair);
    this.#choose(pair, { name: basename(folder), folder });
  }

  /** Deletes a downloaded model. A folder of the user's is only forgotten. */
  remove(pair: Pair): void {
    this.#choose(pair, undefined);
    this.cancel(pair);
    for (const ending of ['', '.part']) discard(this.#ownFolder(pair) + ending);
  }

  /** These models take one sentence at a time. */
  async translate(text: string, pair: Pair): Promise<string> {
    checkWords(text, LIMITS.translatedText);
    const chosen = this.#chosen(pair);
    if (!chosen) throw new Refusal('usage', strings.refusals.translator.notChosen);
    const model = modelIn(chosen.folder ?? this.#ownFolder(pair), pair);
    if (this.#running?.folder !== model.folder) {
      this.#unload();
      this.#running = { folder: model.folder, pool: new WorkerPool(this.#launch, 1) };
    }
    const segments = new Intl.Segmenter('und', { granularity: 'sentence' }).segment(text.replace(/\s+/g, ' ').trim());
    const sentences = Array.from(segments, ({ segment }) => segment.trim());
    return (await this.#running.pool.run('translate', { model, sentences })).join(' ');
  }

  close(): void {
    for (const { stop } of this.#downloads.values()) stop.abort();
    this.#unload();
  }

  /** Nobody should download a model that this computer cannot run. */
  async #revisionFor(pair: Pair, stop?: AbortSignal): Promise<Revision> {
    const [folder, name] = [this.#ownFolder(pair), knownModelFor(pair)];
    const names = { native: languageName(pair.native), target: languageName(pair.target) };
    if (!name) throw new Refusal('input', strings.refusals.translator.none(names));
    if (!this.#hasRuntime) {
      const pool = new WorkerPool(this.#launch, 1);
      const model = { folder, subfolder: '', dtype: 'q8' as const, prefix: '' };
      await pool.run('translate', { model, sentences: [] }).finally(() => pool.close());
      this.#hasRuntime = true;
    }
    return latestRevision(name, stop);
  }

  #unload() {
    this.#running?.pool.close();
    this.#running = undefined;
  }

  #ownFolder(pair: Pair): string {
    this.#languages.checkPair(pair);
    return join(this.#storage.folder, 'translators', folderName(pair));
  }

  #chosen(pair: Pair): Translator | undefined {
    return this.#storage.store.settings.get('translators')?.[folderName(pair)];
  }

  #choose(pair: Pair, translator: Translator | undefined) {
    const { settings } = this.#storage.store;
    this.#unload();
    settings.set('translators', { ...settings.get('translators'), [folderName(pair)]: translator });
  }
}
