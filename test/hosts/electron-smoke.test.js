/** Runs only where Electron's binary has been downloaded (`npx install-electron`) and there is a display. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../scratch-calque.ts';

const PATH_FILE = 'node_modules/electron/path.txt';
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

test.runIf(process.env.CALQUE_EXPECT_ELECTRON || (existsSync(PATH_FILE) && hasDisplay))(
  'the real Electron app predicts a mistake and saves it',
  async () => {
    const folder = scratchFolder();
    const app = await _electron.launch({
      executablePath: join('node_modules/electron/dist', readFileSync(PATH_FILE, 'utf8')),
      args: ['.', `--user-data-dir=${join(folder, 'chromium')}`],
      env: { ...process.env, CALQUE_DATA_DIR: folder },
    });
    onTestFinished(() => app.close().then(() => rmSync(folder, { recursive: true })));

    const page = await app.firstWindow();
    expect(await page.evaluate(() => typeof require)).toBe('undefined');
    await page.getByLabel('Your sentence').fill('Il lui pose une question.');
    await page.getByText('Il pose lui une question.').waitFor();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByText('Saved to the library.').waitFor();
    await page.getByRole('button', { name: 'Library' }).click();
    await expect.poll(() => page.getByRole('listitem').count()).toBe(1);
  },
);
