/** The Sentence screen, as a hurried learner uses it in Chromium. The tests are one visit, in order. */
import { describe, expect, test } from 'vitest';
import { findBrowser } from '../browser.ts';
import { proseIn } from '../calque.js';
import { visit } from './visit.js';

describe.runIf(findBrowser())('a hurried learner', () => {
  const user = visit({ locale: 'nl-BE' });
  const { press, shows, expectAccessible } = user;
  const box = () => user.page.getByLabel('Your sentence');
  const holds = (text, editor = box()) => expect.poll(() => user.textIn(editor)).toBe(text);
  const card = () => user.page.getByRole('dialog');
  const underlined = (...words) => expect.poll(() => user.page.locator('.finding').allInnerTexts()).toEqual(words);
  const doubleClick = (name) => user.page.getByRole('button', { name }).first().dblclick({ delay: 120 });
  const page = () => user.page.locator('body').innerText();
  const kept = (text) =>
    user.page.waitForResponse(
      (response) => response.url().endsWith('keepTyped') && response.request().postData().includes(text),
    );
  const [wrong, right] = ['Elle a une italienne voiture.', 'Elle a une voiture italienne.'];

  test('speaks the system’s language at first, and in the Classroom the learners do', async () => {
    await expect.poll(() => user.page.getByLabel('I speak').inputValue()).toBe('nl');
    await press('Classroom');
    await user.page.getByLabel('My learners speak').selectOption('en');
    await expect.poll(() => user.page.getByLabel('They’re learning').inputValue()).toBe('nl');
    await user.page.getByLabel('They’re learning').selectOption('fr');
    await press('Sentence');
    await shows(/try one of these/i);
    await user.skipTraining();
  });

  test('clicks an underline, applies its card, and takes that back', async () => {
    await box().fill(wrong);
    await user.page.locator('.finding[data-kind="order"]').click();
    await card().waitFor();
    await expectAccessible();
    await press(/^Apply/, card());
    await holds(right);
    await press('Library');
    await press('Sentence');
    await user.page.keyboard.press('ControlOrMeta+z');
    await holds(wrong);
    await user.page.keyboard.press('ControlOrMeta+z');
    await holds('');
  });

  test('does the same by keyboard', async () => {
    await box().fill(wrong);
    await underlined('italienne voiture');
    for (const key of ['F8', 'Escape', 'F8', 'Enter']) await user.page.keyboard.press(key);
    await holds(right);
  });

  test('reads what was not checked, apart from the traps', async () => {
    await shows(/No problems found[^]*Not checked: meaning[^]*Who did what[^]*These are not in your sentence/);
    expect(await user.page.locator('main .badge.strong').count()).toBe(0);
  });

  test('is told a rule once', async () => {
    await box().fill(`${wrong} Il mange une italienne pizza.`);
    await underlined('italienne voiture', 'italienne pizza');
    expect((await page()).match(/English puts an adjective before its noun/g)).toHaveLength(1);
  });

  test('tries first, and gets the answer on request', async () => {
    await user.page.getByLabel('Let me try first').check();
    await box().fill(wrong);
    await underlined('italienne voiture');
    await shows('Show the answer');
    expect(await page()).not.toContain('voiture italienne');
    await expectAccessible();
    await press('Show the answer');
    await shows(right);
    await user.page.getByLabel('Let me try first').uncheck();
  });

  test('double-clicks, and each button acts once', async () => {
    await box().fill('Elle est deja partie avec bcp de monde.');
    await underlined('deja', 'bcp');
    await doubleClick(/^Apply “/);
    await underlined('bcp');
    await doubleClick('Save');
    await shows('Saved to the library.');
    await doubleClick('This is fine');
    await underlined();
    await press('Settings');
    await expectAccessible();
    await press('Lessons');
    await expect.poll(() => user.page.getByRole('button', { name: /^Undo the lesson/ }).count()).toBe(1);
    await press('Library');
    await expect.poll(() => user.page.getByRole('button', { name: /^Elle est déjà/ }).count()).toBe(1);
  });

  test('keeps what was in the box after “Analyse again”', async () => {
    await press('Sentence');
    await box().fill('Mon brouillon est ici.');
    await press('Library');
    await press(/^Elle est déjà/);
    await press('Analyse again');
    await holds('Elle est déjà partie avec bcp de monde.');
    await press('Bring it back');
    await holds('Mon brouillon est ici.');
  });

  test('keeps a text, a translation and a half-written lesson over a restart', async () => {
    const translation = () => user.page.getByLabel('The sentence in French');
    await box().fill('The cat is sleeping.');
    await translation().fill('Le chat dort.');
    await box().fill('');
    await holds('Le chat dort.', translation());
    await press(/^Is Calque wrong/);
    await user.page.getByLabel('The sentence should read').fill('Le chat est en tr');
    await Promise.all([kept('Nous mangeons'), box().fill('Nous mangeons une pomme.')]);
    await user.restart();
    await holds('Nous mangeons une pomme.');
    await holds('Le chat dort.', translation());
    expect(await user.page.getByLabel('The sentence should read').inputValue()).toBe('Le chat est en tr');
    await translation().fill('');
  });

  test('teaches a correction, and calls it fine', async () => {
    await press(/^Is Calque wrong/);
    await user.page.getByLabel('The sentence should read').fill('Nous mangeons une belle pomme.');
    await press('Teach');
    await expect.poll(() => user.page.locator('.crossing ins').first().innerText()).toBe('belle');
    await press('This is fine');
    await shows('No problems found');
  });

  test('gets predictions once typing pauses, and not for each key', async () => {
    await box().fill('');
    const predicted = [];
    user.page.on('request', (request) => request.url().endsWith('/analyse') && predicted.push(request.postDataJSON()));
    await user.page.keyboard.type('Il lui montre une photo.');
    await shows(/Traps for/i);
    await expect.poll(() => predicted.at(-1).texts).toEqual(['Il lui montre une photo.']);
    expect(predicted.length).toBeLessThan(8);
  });

  test('is not judged in the middle of a word from an input method', async () => {
    await box().fill('');
    const asked = [];
    user.page.on('request', (request) => request.url().endsWith('revise') && asked.push(request.postDataJSON().text));
    const browser = await user.page.context().newCDPSession(user.page);
    await browser.send('Input.imeSetComposition', { text: 'ほん', selectionStart: 2, selectionEnd: 2 });
    await holds('ほん');
    await browser.send('Input.insertText', { text: '本を読む' });
    await holds('本を読む');
    await shows('neither English nor French');
    expect(asked).not.toContain('ほん');
  });

  test('gets a note for the wrong language, whatever “Read as” says, and that does not outlive the text or the pair', async () => {
    const readAs = user.page.getByLabel('Read as');
    await readAs.selectOption('target');
    await shows('This does not look like French');
    expect(await page()).not.toContain('No problems');
    expect(await user.page.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
    await box().fill('');
    await expect.poll(() => readAs.inputValue()).not.toBe('target');
    await box().fill(right);
    await readAs.selectOption('target');
    await press('Swap the two languages');
    await expect.poll(() => readAs.inputValue()).not.toBe('target');
  });

  test('sees the pair that is in use when a change fails, and the error only until one works', async () => {
    const failure = { ok: false, code: 'fault', message: 'The disk is full.' };
    await user.page.route('**/api/choosePair', (route) => route.fulfill({ json: failure }), { times: 1 });
    await user.page.getByLabel('I speak').selectOption('de');
    await shows(failure.message);
    expect(await user.page.getByLabel('I speak').inputValue()).toBe('fr');
    await press('Swap the two languages');
    await expect.poll(page).not.toContain(failure.message);
  });

  test('can follow and cancel a training from another pair', async () => {
    await press('Settings');
    await press('Models');
    const file = { name: 'livre.txt', mimeType: 'text/plain', buffer: Buffer.from(proseIn('fr')) };
    await user.page.getByLabel('French texts').setInputFiles(file);
    await Promise.all([user.page.waitForRequest('**/api/trainModel'), press('Train')]);
    await user.page.getByLabel('I speak').selectOption('de');
    const training = user.page.getByRole('navigation').locator('.row', { hasText: 'English → French' });
    await press('Cancel', training);
    await training.waitFor({ state: 'detached' });
    expect(await page()).not.toContain('The new model');
  });

  test('can still read a saved analysis whose language has been removed', async () => {
    await user.page.route('**/api/languages', async (route) => {
      const result = await (await route.fetch()).json();
      await route.fulfill({ json: { ...result, value: result.value.filter(({ code }) => code !== 'en') } });
    });
    await user.page.reload();
    await press('Library');
    await press(/^Elle est déjà/);
    await shows(/English has been removed from Calque[^]*beaucoup/);
    expect(await page()).not.toMatch(/Analyse again|Who did what/);
  });

  test('nothing was thrown, blocked by the content policy, or asked of another host', () =>
    expect(user.complaints).toEqual([]));
});
