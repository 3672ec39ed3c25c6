/** What goes into the page and comes out of it, in Chromium. */
import { describe, expect, test } from 'vitest';
import { findBrowser } from '../browser.ts';
import { zipped } from '../office-files.js';
import { visit } from './visit.js';

describe.runIf(findBrowser())('in a browser', () => {
  const user = visit();
  const { press, shows } = user;

  test('a zip from Moodle gives its learners, and says what to do about a photo', async () => {
    await user.skipTraining();
    await press('Classroom');
    await press('New class');
    await user.answer('Create', '9b');
    await shows('No essays here yet.');
    const zip = zipped({
      'Anna Smith_1_assignsubmission_file/essay.txt': 'Write about your last holiday.\n\nMon père a une rouge voiture.',
      'Ben Li_2_assignsubmission_file/page.jpg': '',
    });
    const file = { name: 'moodle.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) };
    await user.page.locator('input[type=file]').first().setInputFiles(file);
    await shows(/page.jpg is a photo[^]*Mon père a une rouge voiture/);
    expect(await user.page.getByLabel('Learner’s name', { exact: true }).inputValue()).toBe('Anna Smith');
  });

  test('a PDF is printed from a frame that holds the sheet alone, with its styles', async () => {
    await user.page.addInitScript(() => {
      const { document, top, getComputedStyle } = globalThis;
      globalThis.print = () => {
        const { breakBefore } = getComputedStyle(document.querySelector('.key'));
        top.printed = { breakBefore, buttons: document.querySelectorAll('button').length };
      };
    });
    await press('Exercises');
    await press('Make a worksheet');
    await press(/PDF/);
    await expect.poll(() => user.page.evaluate(() => globalThis.printed)).toEqual({ breakBefore: 'page', buttons: 0 });
    expect(user.complaints).toEqual([]);
  });
});
