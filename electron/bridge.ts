import type { Transport } from './api.ts';

export const CHANNELS = { operation: 'calque:operation', menu: 'calque:menu' };

export type MenuCommand = 'sentence' | 'differences' | 'library' | 'classroom' | 'exercises' | 'save';

/** All that the preload gives the page, as `window.calque`. */
export interface Bridge {
  perform: Transport;
  onMenu(listener: (command: MenuCommand) => void): void;
}
