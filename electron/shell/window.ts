import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';

export const SCHEME = 'app';
const HOST = 'calque';

/** By protocol and host, because the origin of a custom scheme is "null". */
export function isOwnUrl(url: string): boolean {
  const parsed = URL.parse(url);
  return parsed?.protocol === `${SCHEME}:` && parsed.host === HOST;
}

function openWindow() {
  const window = new BrowserWindow({
    width: 1180,
    height: 820,
    minWidth: 380,
    minHeight: 480,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#faf8f4',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void window.loadURL(`${SCHEME}://${HOST}/`);
}

/** Brings the one window forward, opening it if there is none. */
export function focusWindow(): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (!window) return openWindow();
  if (window.isMinimized()) window.restore();
  window.focus();
}
