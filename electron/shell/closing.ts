import { app, type BrowserWindow } from 'electron';
import { CHANNELS } from '../bridge.ts';

/** A page that has hung or crashed must not keep its window open. */
const PATIENCE_MS = 10_000;

let hear: ((mayClose: boolean) => void) | undefined;

/** The page's answer. */
export const flushed = (mayClose: boolean) => hear?.(mayClose);

/** Holds the window open until its page has saved what is being typed. */
export function flushBeforeClosing(window: BrowserWindow): void {
  let [isFlushed, isQuitting] = [false, false];
  const noteQuitting = () => (isQuitting = true);
  app.on('before-quit', noteQuitting);
  window.on('closed', () => app.off('before-quit', noteQuitting));

  window.on('close', (event) => {
    if (isFlushed) return;
    event.preventDefault();
    if (hear) return;
    const timer = setTimeout(() => flushed(true), PATIENCE_MS);
    hear = (mayClose) => {
      clearTimeout(timer);
      hear = undefined;
      isFlushed = mayClose;
      if (!mayClose) isQuitting = false;
      // Holding the window open has called off the quitting.
      else if (isQuitting) app.quit();
      else window.close();
    };
    window.webContents.send(CHANNELS.closing);
  });
}
