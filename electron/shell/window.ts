import { join } from 'node:path';
import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron';
import { OPENED } from '../bridge.ts';
import { flushBeforeClosing } from './closing.ts';
import { offerContextMenu } from './context-menu.ts';
import { urlOn } from './scheme.ts';

let current: BrowserWindow | undefined;

/** The one that the user sees. On macOS the app runs on without it. */
export const mainWindow = () => current;

/** A window that shows what it is given, and can go nowhere else. */
export function confinedWindow({ webPreferences, ...options }: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  return window;
}

function openWindow() {
  current = confinedWindow({
    width: 1180,
    height: 820,
    minWidth: 380,
    minHeight: 480,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#faf8f4',
    webPreferences: { preload: join(import.meta.dirname, '../preload/preload.cjs') },
  });
  current.on('closed', () => (current = undefined));
  flushBeforeClosing(current);
  offerContextMenu(current);
  void current.loadURL(urlOn('page')).then(() => process.env[OPENED] && console.error(OPENED));
}

/** Brings the one window forward, opening it if there is none. */
export function focusWindow(): void {
  if (!current) return openWindow();
  if (current.isMinimized()) current.restore();
  current.focus();
}
