import { openStore, type Store } from '../store/store.ts';
import type { Launcher } from '../workers/protocol.ts';
import { WorkerPool, WORKERS } from '../workers/worker-pool.ts';
import { Languages } from './languages.ts';
import { PairModels } from './pair-models.ts';
import { Texts } from './texts.ts';
import { Trainings } from './trainings.ts';

export interface Host {
  dataFolder: string;
  launch: Launcher;
  /** For reading text, if that is to run elsewhere than training does. */
  launchReader?: Launcher;
}

/** Puts the application together. Nothing is opened or started until an operation needs it. */
export function createCalque({ dataFolder, launch, launchReader = launch }: Host) {
  let opened: Store | undefined;
  const store = () => (opened ??= openStore(dataFolder));
  const readers = new WorkerPool(launchReader, WORKERS);
  const languages = new Languages(store);
  const models = new PairModels(store, languages);
  const trainings = new Trainings(launch, models);
  return {
    store,
    readers,
    languages,
    models,
    trainings,
    texts: new Texts(readers, languages, models),
    close(): void {
      trainings.cancelAll();
      readers.close();
      opened?.close();
    },
  };
}

export type Calque = ReturnType<typeof createCalque>;
