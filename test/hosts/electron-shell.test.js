/** The built main and preload bundles, against a stand-in for Electron. */
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { modelHub } from '../model-hub.js';
import { scratchFolder } from '../scratch-calque.ts';
import { createElectron } from './electron-stand-in.js';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

/** As in Electron, `ready` comes only after the main module has loaded. */
async function launch(options) {
  const standIn = createElectron(options);
  vi.resetModules();
  vi.stubEnv('CALQUE_DATA_DIR', folder);
  vi.doMock('electron', () => standIn.electron);
  await import('../../out/main/main.js');
  await standIn.becomeReady();
  return standIn;
}

test('a second instance quits, and starts nothing', async () => {
  const { seen } = await launch({ hasLock: false });
  expect([seen.quits, seen.windows, readdirSync(folder)]).toEqual([1, [], []]);
});

describe('the first instance', () => {
  modelHub(() => '{}');
  let electron, seen, window;
  beforeAll(async () => {
    ({ electron, seen } = await launch({ hasLock: true }));
    [window] = seen.windows;
  });

  test('opens one sandboxed window on its own scheme, and a second launch only focuses it', async () => {
    expect(seen.isSandboxed).toBe(true);
    expect(window.preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(seen.schemes).toMatchObject([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
    electron.app.emit('second-instance');
    await expect.poll(() => window.focusCount).toBe(1);
    expect(seen.windows).toHaveLength(1);
  });

  test('serves the renderer under a content policy, and nothing outside it', async () => {
    const page = await seen.protocols.app({ url: window.frame.url });
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
    const [, script] = /src="(.+?)"/.exec(await page.text());
    expect((await seen.protocols.app({ url: new URL(script, window.frame.url).href })).status).toBe(200);
    for (const url of ['app://calque/..%2Fmain%2Fmain.js', 'app://other/'])
      expect((await seen.protocols.app({ url })).status).toBe(404);
  });

  test('allows no navigation, window, permission or outside request', () => {
    const [navigation, decide] = [{ preventDefault: vi.fn() }, vi.fn()];
    window.webContents.emit('will-navigate', navigation);
    seen.session.onPermission({}, 'media', decide);
    for (const url of ['https://site.example/', 'file:///notes.txt', 'app://calque/index.html'])
      seen.session.onRequest({ url }, decide);
    expect(navigation.preventDefault).toHaveBeenCalled();
    expect(window.onOpen({})).toEqual({ action: 'deny' });
    expect(decide.mock.calls.flat()).toEqual([false, { cancel: true }, { cancel: true }, { cancel: false }]);
    expect([seen.session.spellChecks, seen.session.hasPermission()]).toEqual([false, false]);
  });

  test('the page reaches the engine in a utility process, and failures arrive as values', async () => {
    const { calque } = window.page;
    expect(Object.keys(calque)).toEqual(['perform', 'chooseFolder', 'saveFile', 'savePdf', 'onMenu', 'onClosing']);
    expect(
      await calque.perform('check', { target: 'fr', native: 'en', texts: ['Il pose lui une question.'] }),
    ).toMatchObject({
      value: [{ value: { corrected: 'Il lui pose une question.' } }],
    });
    expect(seen.workers).toHaveLength(1);
    expect(seen.workers[0].spawnargs).toContain('--max-semi-space-size=8');
    expect(await calque.perform('choosePair', { native: 'fr', target: 'fr' })).toMatchObject({
      ok: false,
      code: 'usage',
    });
  });

  test.each([null, { url: 'https://site.example/' }, { url: 'app://other/' }, { url: 'app://sheets/' }])(
    'the frame %j gets no answer',
    async (senderFrame) => {
      expect(await seen.handlers['calque:operation']({ senderFrame }, 'languages', {})).toMatchObject({ ok: false });
    },
  );

  test('a menu command reaches the page without the IPC event', () => {
    const listener = vi.fn();
    window.page.calque.onMenu(listener);
    seen.menu
      .flatMap(({ submenu = [] }) => submenu)
      .find(({ label }) => label === 'Library')
      .click();
    expect(listener.mock.calls).toEqual([['library']]);
  });

  test('a utility process that reports a fatal error fails its job, and is replaced', async () => {
    const parse = () => window.page.calque.perform('parse', { language: 'en', texts: ['Go.'], oneSentenceEach: true });
    const [doomed, [worker]] = [parse(), seen.workers];
    worker.emit('error', 'FatalError');
    worker.kill();
    expect(await doomed).toMatchObject({ ok: false, message: expect.stringContaining('stopped unexpectedly') });
    expect(await parse()).toMatchObject({ ok: true });
  });

  test('the hub is asked through Chromium, which knows the system’s proxy and certificates', async () => {
    expect(await window.page.calque.perform('lookUpTranslator', { native: 'en', target: 'fr' })).toMatchObject({
      ok: true,
    });
    expect(seen.requests).toEqual([expect.stringContaining('/api/models/Xenova/opus-mt-en-fr/')]);
  });

  test('a right click offers to paste into a field, and to copy a selection', () => {
    const offered = (parameters) => {
      seen.popup = [];
      window.webContents.emit('context-menu', {}, { selectionText: '', ...parameters });
      return seen.popup.filter(({ enabled }) => enabled).map(({ role }) => role);
    };
    expect(offered({ isEditable: true, editFlags: { canPaste: true } })).toEqual(['paste']);
    expect(offered({ selectionText: 'lui', editFlags: { canCopy: true, canPaste: true } })).toEqual(['copy']);
    expect(offered({ editFlags: { canSelectAll: true } })).toEqual([]);
  });

  test('a file is saved where the user says, under a name that every system allows', async () => {
    seen.savePath = join(folder, 'class.csv');
    expect(await window.page.calque.saveFile('9/B.csv', Uint8Array.of(65))).toMatchObject({ ok: true });
    expect(readFileSync(seen.savePath, 'utf8')).toBe('A');
    expect(seen.dialogs.at(-1)).toMatchObject({ title: 'Save As', defaultPath: join('/home/documents', '9-B.csv') });
  });

  test('a save that fails says so and leaves nothing, and one that is dismissed is only cancelled', async () => {
    const save = () => window.page.calque.saveFile('backup.calque', Uint8Array.of(65));
    seen.savePath = join(folder, 'stick', 'taken');
    mkdirSync(join(seen.savePath, 'inside'), { recursive: true });
    expect(await save()).toMatchObject({ code: 'storage', message: expect.stringContaining('could not be saved') });
    expect(readdirSync(join(folder, 'stick'))).toEqual(['taken']);
    seen.savePath = undefined;
    expect(await save()).toMatchObject({ code: 'cancelled' });
  });

  test('a page is saved as a PDF on the country’s paper, from a window that goes away', async () => {
    seen.savePath = join(folder, 'sheet.pdf');
    expect(await window.page.calque.savePdf('sheet.pdf', '<p>Élève</p>')).toMatchObject({ ok: true });
    expect(readFileSync(seen.savePath, 'utf8')).toBe('%PDF A4 <p>Élève</p>');
    expect(seen.windows).toEqual([window]);
  });

  test('the page can ask for a folder, and the menu follows the locale', async () => {
    const { calque } = window.page;
    expect(await calque.chooseFolder()).toEqual({ ok: true, value: '/models/opus' });
    await calque.perform('chooseLocale', { locale: 'fr' });
    expect(seen.menu.map(({ label }) => label)).toContain('Fichier');
  });

  test('the window stays open while what was typed cannot be saved', async () => {
    const flush = vi.fn(async () => false);
    window.page.calque.onClosing(flush);
    electron.app.quit();
    await setImmediate();
    expect([flush.mock.calls.length, seen.windows.length, seen.quits]).toEqual([1, 1, 0]);
  });

  test('quitting waits for the page to save, and then ends the workers', async () => {
    const saved = Promise.withResolvers();
    window.page.calque.onClosing(() => saved.promise);
    electron.app.quit();
    await setImmediate();
    expect(seen.windows).toHaveLength(1);
    saved.resolve(true);
    expect(await once(seen.workers[1], 'exit')).toEqual([null, 'SIGTERM']);
    expect([seen.windows, seen.quits]).toEqual([[], 1]);
  });

  test('a page that never answers does not keep its window open', () => {
    electron.app.emit('activate');
    vi.useFakeTimers();
    seen.windows[0].ipc.removeAllListeners();
    seen.windows[0].close();
    vi.runAllTimers();
    vi.useRealTimers();
    expect(seen.windows).toEqual([]);
  });
});
