import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchBrowser, startServer } from '../browser.ts';
import { scratchFolder } from '../scratch-calque.ts';

/** A user at `calque serve` in Chromium, for the length of a suite. */
export function visit(pageOptions = {}) {
  const folder = scratchFolder();
  let browser;

  const user = {
    /** Whatever was thrown, blocked by the content policy, or asked of another host. */
    complaints: [],

    async open(profile = 'first') {
      user.server = await startServer(join(folder, profile));
      await user.page.goto(user.server.url);
    },

    /** Starts Calque again, on the same profile or another, and spares the machine its training. */
    async restart(profile) {
      await user.server.stop();
      await user.open(profile);
      await user.skipTraining();
    },

    skipTraining: () => user.press('Cancel', user.page.getByRole('navigation')),

    /** Agrees to the open dialog, having typed `text` into it. */
    async answer(action, text) {
      const dialog = user.page.getByRole('dialog');
      if (text) await dialog.getByRole('textbox').fill(text);
      await user.press(action, dialog);
    },

    press: (name, scope = user.page) =>
      scope
        .getByRole('button', { name, exact: typeof name === 'string' })
        .first()
        .click(),
    shows: (text) => expect.poll(() => user.page.locator('body').innerText()).toMatch(text),

    /** What an editor holds, without its placeholder. */
    textIn: (editor) =>
      editor.evaluate((content) =>
        content.querySelector('.cm-placeholder') ? '' : content.innerText.replace(/\n$/, ''),
      ),

    async download(name, encoding = 'utf8') {
      const [file] = await Promise.all([user.page.waitForEvent('download'), user.press(name)]);
      return readFileSync(await file.path(), encoding);
    },

    async expectAccessible() {
      await user.page.evaluate(axe.source);
      for (const colorScheme of ['dark', 'light']) {
        await user.page.emulateMedia({ colorScheme });
        const { violations } = await user.page.evaluate(() => globalThis.axe.run());
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
    },
  };

  beforeAll(async () => {
    browser = await launchBrowser();
    const page = (user.page = await browser.newPage({ locale: 'en-GB', ...pageOptions }));
    page.on('pageerror', (error) => user.complaints.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && user.complaints.push(message.text()),
    );
    page.on(
      'request',
      (request) => /^((blob:)?http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || user.complaints.push(request.url()),
    );
    page.on('dialog', (dialog) => user.complaints.push(dialog.message()) && dialog.dismiss());
    await user.open();
  });
  afterAll(async () => {
    await Promise.all([browser.close(), user.server.stop()]);
    rmSync(folder, { recursive: true });
  });
  return user;
}
