/** The real renderer, engine and database, in Chromium. The tests are one visit, in order. */
import { describe, expect, test } from 'vitest';
import { findBrowser } from '../browser.ts';
import { proseIn } from '../calque.js';
import { visit } from './visit.js';

describe.runIf(findBrowser())('a learner’s visit', () => {
  const user = visit();
  const { press, shows, download, expectAccessible } = user;
  const box = () => user.page.getByLabel('Your sentence');

  test('the first launch offers examples, and trains in the background until it is cancelled', async () => {
    await shows(/try one of these/i);
    await user.page.getByRole('progressbar').waitFor();
    await expectAccessible();
    await press('Cancel');
    await user.page.getByRole('progressbar').waitFor({ state: 'detached' });
  });

  test('a correct sentence gets its likely mistake, drawn and explained', async () => {
    await box().pressSequentially('Il lui pose une question.');
    await shows('Il pose lui une question.');
    await shows(/English puts an object pronoun after the verb/);
    const first = user.page.locator('li.card').first();
    expect(await first.locator('mark').allInnerTexts()).toEqual(['lui', 'lui']);
    expect(await first.locator('.crossing > svg path').count()).toBe(2);
    await first.getByText('What the counts say').click();
    await shows(/before the verb \(\d+% of the time\)/);
    await expectAccessible();
  });

  test('a mistake is corrected with one click', async () => {
    await box().fill('Nous avons la maison vendu.');
    await press(/^Apply/);
    expect(await user.textIn(box())).toBe('Nous avons vendu la maison.');
    await shows('No problems found in ');
  });

  test('a native sentence shows what must move', async () => {
    await box().fill('He asks him a question.');
    await shows('He him asks a question.');
    await shows('French says “poser une question”');
    await user.page.getByText('Translation model', { exact: true }).click();
    await expectAccessible();
  });

  test('with a translation of the user’s own, it shows the likely mistakes too', async () => {
    await user.page.getByLabel('The sentence in French').fill('Il lui pose une question.');
    await shows('Il pose lui une question.');
  });

  test('mistakes of several kinds are corrected with one click', async () => {
    await user.page.getByLabel('The sentence in French').fill('');
    await box().fill('Ma voisine mange deja une italienne pizza.');
    await shows('Apply all');
    await expectAccessible();
    await press('Apply all');
    expect(await user.textIn(box())).toBe('Ma voisine mange déjà une pizza italienne.');
  });

  test('the details are closed at first, and say who did what', async () => {
    await box().fill('Il lui pose une question.');
    await shows(/Traps for/i);
    expect(await user.page.getByText('Memory load').count()).toBe(0);
    await user.page.getByText('Who did what').click();
    await shows(/to whom\s+lui[^]*French order[^]*English order/);
    expect(await user.page.locator('text.relation').allTextContents()).toContain('subject');
    await user.page.getByText('Is Calque wrong?').click();
    await user.page.getByLabel('Word class').waitFor();
    await expectAccessible();
  });

  test('a lesson takes effect at once, is listed, and can be undone', async () => {
    await box().fill('Je possède un chat.');
    await expect.poll(() => user.page.getByLabel('The sentence should read').inputValue()).toBe('Je possède un chat.');
    await user.page.getByLabel('The sentence should read').fill("J'ai un chat.");
    await press('Teach');
    await shows('You taught Calque');
    await press('Settings');
    await press('Lessons');
    await shows("Should read: J'ai un chat.");
    await expectAccessible();
    await press(/^Undo the lesson/);
    await shows('Nothing yet for this pair.');
    await press('Sentence');
    await shows('No problems found');
  });

  test('another locale changes the interface and the explanations, and keeps the text', async () => {
    const choose = (code) => user.page.locator('nav select').selectOption(code);
    await box().fill('Elle a une italienne voiture.');
    await choose('zh');
    await shows(/英语把形容词放在/);
    expect([
      await user.page.locator('html').getAttribute('lang'),
      await user.textIn(user.page.locator('.cm-content').first()),
    ]).toEqual(['zh', 'Elle a une italienne voiture.']);
    await expectAccessible();
    await choose('en');
    await shows('English puts');
  });

  test('text in neither language gets a message, and stays', async () => {
    await box().fill('Ich habe heute leider keine Zeit.');
    await shows('neither English nor French');
    expect(await user.textIn(box())).toBe('Ich habe heute leider keine Zeit.');
  });

  test('the pair and a saved analysis survive the server being killed, and text stays text', async () => {
    await user.page.getByLabel('I speak').selectOption('Dutch');
    await box().fill('Elle a une italienne voiture. <img src=x onerror="document.title=1">');
    await user.page.getByLabel('Read as').selectOption({ label: 'French' });
    await shows('Matches Dutch order');
    await press('Save');
    await shows('Saved to the library.');

    await user.server.stop('SIGKILL');
    await box().press('a');
    await shows('Calque is no longer running');
    await user.restart();
    expect(await user.page.getByLabel('I speak').inputValue()).toBe('nl');
    await press('Library');
    await shows('<img src=x');
    await expectAccessible();
    await press(/^Elle a une italienne/);
    await shows('Elle a une voiture italienne.');
    expect(await user.page.locator('main img').count()).toBe(0);
  });

  test('the library is searched, and a deletion undone', async () => {
    await press('Back');
    await user.page.getByRole('searchbox').fill('zèbre');
    await shows('Nothing saved matches.');
    await user.page.getByRole('searchbox').fill('');
    await press(/^Delete/);
    await shows('Nothing is saved yet.');
    await press('Undo');
    await shows('Elle a une italienne voiture.');
  });

  test('the differences come with shares, examples, a guide and a CSV', async () => {
    await press('Differences');
    await shows('Where French differs from Dutch');
    expect(await user.page.getByRole('listitem').filter({ hasText: 'Adjective and noun' }).innerText()).toMatch(
      /before 9\d%[^]*either side[^]*bateau jaune[^]*jaune bateau[^]*petit/,
    );
    expect(await download('Save as CSV')).toContain('Ils ont un bateau jaune.,Ils ont un jaune bateau.');
    await shows(/Prepositions[^]*Adjective and noun/);
    await shows('The built-in model is in use.');
    await user.page.getByLabel('Word order only').check();
    await expect.poll(() => user.page.getByRole('heading', { name: /Prepositions/ }).count()).toBe(0);
    await expectAccessible();
    await press('Pair guide');
    expect(await download('Save as a web page')).toMatch(/<style>[^]*French for speakers of Dutch[^]*bateau jaune/);
    expect((await user.page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    await press('Back');
  });

  test('a model is trained on own texts, and a pair lights up on both maps', async () => {
    const choose = (text) =>
      user.page
        .getByLabel('French texts')
        .setInputFiles({ name: 'livre.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await press('Settings');
    await press('Models');
    await choose('Trop court.');
    await press('Train');
    await shows('The corpus is too small');

    await choose(proseIn('fr'));
    await user.page.getByText('Network settings').click();
    await user.page.getByLabel('Runs', { exact: true }).fill('2');
    await press('Train');
    await user.page.getByText('The new model is in use.').waitFor();
    await press('Differences');
    await shows('learned from your own texts');
    await press('What the network noticed');
    await press(/^Show all \d+ pairs/);
    await press(/^adjective and noun/i);
    expect((await user.page.locator('svg .lit text').allTextContents()).sort()).toEqual([
      'adjective',
      'adjective',
      'noun',
      'noun',
    ]);
    await user.page.getByText('Heat map and loss curve').click();
    await expectAccessible();
    await press('Settings');
    await press('Models');
    await press('Compare');
    await shows('Rank correlation');
    await expectAccessible();

    await press('Delete', user.page.getByRole('listitem').filter({ hasText: 'livre.txt' }));
    await user.answer('Delete');
    await press('Differences');
    await press('What the network noticed');
    await shows('The network has not been trained for this pair.');
  });

  test('nothing was thrown, blocked by the content policy, or asked of another host', () =>
    expect(user.complaints).toEqual([]));
});
