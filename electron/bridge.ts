import type { Transport } from './api.ts';
import type { Result } from './result.ts';

export const CHANNELS = {
  operation: 'calque:operation',
  menu: 'calque:menu',
  folder: 'calque:folder',
  file: 'calque:file',
  pdf: 'calque:pdf',
  closing: 'calque:closing',
  flushed: 'calque:flushed',
};

/** With this variable set, the app writes its name to standard error once the page has loaded. */
export const OPENED = 'CALQUE_SAY_WHEN_OPENED';

export type MenuCommand = 'sentence' | 'differences' | 'library' | 'classroom' | 'exercises' | 'save';

/** All that the preload gives the page, as `window.calque`. */
export interface Bridge {
  perform: Transport;
  /** Nothing, if the user cancels. */
  chooseFolder(): Promise<Result<string | undefined>>;
  saveFile(name: string, bytes: Uint8Array): Promise<Result<void>>;
  savePdf(name: string, html: string): Promise<Result<void>>;
  onMenu(listener: (command: MenuCommand) => void): void;
  /** `flush` saves what is being typed, and says whether the window may close. */
  onClosing(flush: () => Promise<boolean>): void;
}
