/**
 * The real thing. The checkout runs where Electron's binary has been downloaded (`npx install-electron`) and there is
 * a display; a packaged app, where CALQUE_APP names its program.
 */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { proseOf } from '../../electron/documents/files/prose.ts';
import { pagedPdf } from '../office-files.js';
import { scratchFolder } from '../scratch-calque.ts';

const PATH_FILE = 'node_modules/electron/path.txt';
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true, maxRetries: 10 }));
const env = { ...process.env, CALQUE_DATA_DIR: folder };
const profile = join(folder, 'chromium');

/** Both need a utility process: one with the reader, one with the character maps. */
async function expectWorkingEngine(page) {
  expect(await page.evaluate(() => typeof require)).toBe('undefined');
  await page.getByLabel('Your sentence').fill('Il lui pose une question.');
  await page.getByText('Il pose lui une question.').first().waitFor({ timeout: 90_000 });
  const file = { name: 'essay.pdf', base64: pagedPdf([['我学习中文。']], { script: 'chinese' }).toString('base64') };
  expect(await page.evaluate((file) => globalThis.calque.perform('readEssays', { file }), file)).toMatchObject({
    value: { essays: [{ text: '我学习中文。' }] },
  });
}

describe.runIf(process.env.CALQUE_EXPECT_ELECTRON || (existsSync(PATH_FILE) && hasDisplay))(
  'the real Electron app',
  () => {
    let app, page;
    beforeAll(async () => {
      const executablePath = join('node_modules/electron/dist', readFileSync(PATH_FILE, 'utf8'));
      app = await _electron.launch({ executablePath, args: ['.', `--user-data-dir=${profile}`], env });
      page = await app.firstWindow();
    });
    afterAll(() => app.close().catch(() => undefined));

    /** Nothing can press the buttons of the system's dialog. */
    const chooseInDialog = (filePath) =>
      app.evaluate(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
        filePath,
      );

    test('predicts a mistake, and keeps it in the library', async () => {
      await expectWorkingEngine(page);
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await page.getByText('Saved to the library.').waitFor();
    });

    test('undoes typing', async () => {
      const box = page.getByLabel('Your sentence');
      await box.press('End');
      await box.pressSequentially('x');
      expect(await box.innerText()).toContain('x');
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.undo());
      await expect.poll(() => box.innerText()).not.toContain('x');
    });

    test('saves a file, and says when it cannot', async () => {
      const save = () => page.evaluate(() => globalThis.calque.saveFile('class.csv', Uint8Array.of(65)));
      await chooseInDialog(join(folder, 'class.csv'));
      expect([(await save()).ok, readFileSync(join(folder, 'class.csv'), 'utf8')]).toEqual([true, 'A']);
      await chooseInDialog(join(folder, 'nowhere', 'class.csv'));
      expect((await save()).message).toContain('could not be saved');
    });

    test('prints to a PDF', async () => {
      const [name, text] = [join(folder, 'sheet.pdf'), 'Il lui pose une question.'];
      await chooseInDialog(name);
      await page.evaluate((text) => globalThis.calque.savePdf('sheet.pdf', `<p style="margin: 5cm">${text}</p>`), text);
      expect(await proseOf({ name, bytes: readFileSync(name) })).toBe(text);
    });

    test('saves what is pending before it closes', async () => {
      await page.evaluate(() =>
        globalThis.calque.onClosing(async () => {
          await new Promise((waited) => setTimeout(waited, 500));
          const lesson = { kind: 'fine', language: 'fr', sentence: 'Il pose lui une question.', start: 3, end: 11 };
          return (await globalThis.calque.perform('teach', { native: 'en', target: 'fr', lesson })).ok;
        }),
      );
      await Promise.all([app.waitForEvent('close'), app.evaluate(({ app }) => void setImmediate(() => app.quit()))]);
      const lessons = execFileSync(process.execPath, ['bin/calque.js', 'lessons', '--native=en', '--target=fr'], {
        env,
      });
      expect(String(lessons)).toContain('Il pose lui une question.');
    });
  },
);

// Its fuses shut out the Node inspector that Playwright launches Electron with, but not Chromium's own.
test.runIf(process.env.CALQUE_APP)('the packaged app opens and works', async () => {
  const ownProfile = `${profile}-packaged`;
  const app = spawn(process.env.CALQUE_APP, ['--remote-debugging-port=0', `--user-data-dir=${ownProfile}`], {
    env,
    stdio: 'inherit',
  });
  const ended = once(app, 'exit');
  onTestFinished(() => (app.kill('SIGKILL'), ended));
  const portFile = join(ownProfile, 'DevToolsActivePort');
  await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`);
  await expect.poll(() => browser.contexts()[0].pages().length).toBe(1);
  await expectWorkingEngine(browser.contexts()[0].pages()[0]);
});
