/** A real model, in the real app. `npm run test:translation` gets one and runs these. */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { visit } from '../hosts/visit.js';
import { modelHub } from '../model-hub.js';
import { scratchFolder } from '../scratch-calque.ts';

const model = process.env.CALQUE_TEST_MODEL;

describe.runIf(model)('with a translation model', () => {
  const hub = modelHub((file) => readFileSync(join(model, basename(file).replace('_quantized', ''))));
  const user = visit();
  const { press, shows, expectAccessible } = user;
  const [box, translation] = ['Your sentence', 'The sentence in French'].map(
    (label) => () => user.page.getByLabel(label),
  );
  const verdictOn = (sentence) =>
    user.page
      .locator('.crossing > p', { hasText: sentence })
      .first()
      .locator('xpath=preceding-sibling::span[1]')
      .getByRole('img')
      .getAttribute('aria-label');

  test('nothing is asked of the hub until the user asks, and the size comes before the download', async () => {
    await user.skipTraining();
    await box().fill('He asks him a question.');
    await user.page.getByText('Translation model', { exact: true }).click();
    expect(hub.requests).toEqual([]);
    await press('Look for a model on the hub');
    await shows(/Download Xenova\/opus-mt-en-fr \(3\d\d MB\)/);
    expect(hub.requests.filter((request) => !request.startsWith('GET /api/'))).toEqual([]);
  });

  test('“He asks him a question” gives ✗ “Il pose lui une question” and ✓ “Il lui pose une question”', async () => {
    await press(/^Download/);
    await shows('Machine translation');
    expect(await user.textIn(translation())).toBe('Il lui pose une question.');
    expect(await verdictOn('Il pose lui une question.')).toBe('Wrong');
    expect(await verdictOn('Il lui pose une question.')).toBe('Right');
    await expectAccessible();
  });

  test('it is saved with a note that a machine made it', async () => {
    await press('Save');
    await shows('Saved to the library.');
    await press('Library');
    await user.page.getByRole('searchbox').fill('machine translation');
    await shows(/Il lui pose une question/);
    await press('Sentence');
  });

  test('an edited translation is the user’s, and stays until they ask for another', async () => {
    await translation().fill('Il me pose une question.');
    await shows('Il pose me une question.');
    await box().fill('She has a red car.');
    await shows('She has a car red.');
    expect(await user.page.getByText('Machine translation').count()).toBe(0);
    expect(await user.textIn(translation())).toBe('Il me pose une question.');
    await press('Translate again');
    await shows('Elle a une rouge voiture.');
  });

  test('the model can be removed, and another chosen from a folder', async () => {
    await user.page.getByText('Translation model', { exact: true }).click();
    await press('Remove the model');
    await user.page.getByLabel('Or a folder').fill(model);
    await press('Use this folder');
    await shows('In use: t5-small');
    expect(user.complaints).toEqual([]);
  });

  test('the command line translates into German, with no network', () => {
    const folder = scratchFolder();
    const env = {
      ...process.env,
      CALQUE_DATA_DIR: folder,
      NODE_OPTIONS: `--require "${resolve('test/no-network.cjs')}"`,
    };
    const calque = (...words) =>
      JSON.parse(
        execFileSync(process.execPath, ['bin/calque.js', ...words, '--native=en', '--target=de', '--json'], { env }),
      );
    calque('translator', '--folder', model);
    const { translation } = calque('predict', '--translate', '--only=order', 'We have sold the house.');
    expect([translation.text, translation.mistakes[0].text]).toEqual([
      'Wir haben das Haus verkauft.',
      'Wir haben verkauft das Haus.',
    ]);
    rmSync(folder, { recursive: true });
  });
});
