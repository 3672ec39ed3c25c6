import { Storage } from '../store/storage.ts';
import type { Launcher } from '../workers/protocol.ts';
import { WorkerPool, WORKERS, WORKERS_BESIDE_WINDOW } from '../workers/worker-pool.ts';
import { ClassModels } from './class-models.ts';
import { Classroom } from './classroom.ts';
import { Languages } from './languages.ts';
import { PairModels } from './pair-models.ts';
import { Texts } from './texts.ts';
import { Trainings } from './trainings.ts';
import { Translators } from './translators.ts';

export interface Host {
  dataFolder: string;
  launch: Launcher;
  /** For reading text, if that is to run elsewhere than training does. */
  launchReader?: Launcher;
  hasWindow?: boolean;
}

/** Puts the application together. Nothing is opened or started until an operation needs it. */
export function createCalque({ dataFolder, launch, launchReader = launch, hasWindow }: Host) {
  const storage = new Storage(dataFolder);
  // One copy of the reader's weights serves all cores.
  const readers = new WorkerPool(launchReader, 1);
  const languages = new Languages(storage);
  const models = new PairModels(storage, languages);
  const trainings = new Trainings(launch, hasWindow ? WORKERS_BESIDE_WINDOW : WORKERS, models);
  const classModels = new ClassModels(storage, languages, models, launch);
  const texts = new Texts(readers, languages, models, classModels, storage);
  const translators = new Translators(storage, languages, launch);
  return {
    storage,
    readers,
    languages,
    models,
    classModels,
    trainings,
    texts,
    translators,
    classroom: new Classroom(storage, languages, models, texts),
    close(): void {
      trainings.cancelAll();
      classModels.close();
      translators.close();
      readers.close();
      storage.close();
    },
  };
}

export type Calque = ReturnType<typeof createCalque>;
