import { app, ipcMain, protocol, session, type Session } from 'electron';
import * as z from 'zod';
import { perform } from '../api.ts';
import { createCalque } from '../app/calque.ts';
import { CHANNELS } from '../bridge.ts';
import { Refusal } from '../engine/refusal.ts';
import { locale } from '../engine/wording/locale.ts';
import { rendererFile } from '../hosts/renderer-files.ts';
import { attempt, failureOf, type Result } from '../result.ts';
import { defaultDataFolder } from '../store/storage.ts';
import { fetchWith } from '../translation/network.ts';
import { flushed } from './closing.ts';
import { chooseFolder, saveAs } from './dialogs.ts';
import { launch } from './launcher.ts';
import { setMenu } from './menu.ts';
import { pdfOf, sheetAt } from './pdf.ts';
import { isOn, SCHEME } from './scheme.ts';
import { focusWindow } from './window.ts';

/** Even with the checker off, Electron fetches a dictionary for each of a session's languages. */
function withoutSpelling(chosen: Session): Session {
  chosen.setSpellCheckerLanguages([]);
  chosen.setSpellCheckerEnabled(false);
  return chosen;
}

function keepOffline() {
  const defaultSession = withoutSpelling(session.defaultSession);
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !isOn('page', url) && !isOn('sheets', url) }),
  );
}

const handle = (channel: string, work: (...values: unknown[]) => Promise<Result<unknown>>) =>
  ipcMain.handle(channel, ({ senderFrame }, ...values: unknown[]) =>
    senderFrame && isOn('page', senderFrame.url)
      ? work(...values)
      : failureOf(new Refusal('usage', 'Calque answers only its own page.')),
  );

/** Call once the app is ready. */
export function start(): void {
  keepOffline();
  // The window's own session refuses every request. This one is kept in memory, and made only when it is needed.
  fetchWith((url, options) => withoutSpelling(session.fromPartition('hub', { cache: false })).fetch(url, options));
  const calque = createCalque({ dataFolder: defaultDataFolder(), launch, hasWindow: true });
  protocol.handle(SCHEME, ({ url }) => (isOn('page', url) ? rendererFile(new URL(url).pathname) : sheetAt(url)));

  handle(CHANNELS.operation, async (name, input) => {
    const before = locale();
    const result = await perform(calque, name, input);
    if (locale() !== before) setMenu();
    return result;
  });
  handle(CHANNELS.folder, () => attempt(chooseFolder));
  handle(CHANNELS.file, (name, bytes) =>
    attempt(() => saveAs(z.string().parse(name), () => z.instanceof(Uint8Array).parse(bytes))),
  );
  handle(CHANNELS.pdf, (name, html) =>
    attempt(() => saveAs(z.string().parse(name), () => pdfOf(z.string().parse(html)))),
  );
  handle(CHANNELS.flushed, (mayClose) => attempt(() => flushed(mayClose === true)));

  app.on('activate', focusWindow);
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  app.on('will-quit', () => calque.close());
  setMenu();
  focusWindow();
}
