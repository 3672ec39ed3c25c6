import { join } from 'node:path';
import envPaths from 'env-paths';
import { addedLanguagesIn } from './added-languages.ts';
import { openDatabase } from './database.ts';
import { libraryIn } from './library.ts';
import { pairModelsIn } from './pair-models.ts';
import { settingsIn } from './settings.ts';

/** The window and the command line share one folder. */
export const defaultDataFolder = () =>
  process.env.CALQUE_DATA_DIR || join(envPaths('calque', { suffix: '' }).data, 'library');

export function openStore(folder: string) {
  const database = openDatabase(folder);
  const library = libraryIn(database);
  library.eraseDeleted();
  return {
    settings: settingsIn(database),
    models: pairModelsIn(database),
    languages: addedLanguagesIn(database),
    library,
    close: () => void database.close(),
  };
}

export type Store = ReturnType<typeof openStore>;
