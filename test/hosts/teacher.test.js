/** A teacher's term, in Chromium. The tests are one visit, in order. */
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findBrowser } from '../browser.ts';
import { docx, pdf } from '../office-files.js';
import { visit } from './visit.js';

describe.runIf(findBrowser())('a teacher’s term', () => {
  const user = visit();
  const { press, shows, answer, download, expectAccessible } = user;
  const field = (label, scope = user.page) => scope.getByLabel(label, { exact: true }).first();
  const choice = (name, scope = user.page) => scope.getByRole('combobox', { name }).first();
  const open = (summary) => user.page.locator('summary', { hasText: summary }).click();
  const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  const choose = (...files) => user.page.locator('input[type=file]').first().setInputFiles(files);
  const rowOf = (text) => user.page.getByRole('row').filter({ hasText: text });
  const underlined = () => user.page.locator('mark').allTextContents();
  const pagesInPrint = async () =>
    (await user.page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
  const ESSAY = [
    'Elle donne me un livre. Il a une rouge voiture.',
    'Le soir nous mangeons ensemble dans le jardin de mes parents. Ma mère regarde la radio.',
  ];

  /** Drags the mouse over words of the essay. */
  async function select(words) {
    const { left, right, y } = await user.page.locator('.paper > p').evaluate((essay, words) => {
      const node = [...essay.childNodes].find(({ nodeType, data }) => nodeType === 3 && data.includes(words));
      const range = new globalThis.Range();
      range.setStart(node, node.data.indexOf(words));
      range.setEnd(node, node.data.indexOf(words) + words.length);
      const { left, right, top, height } = range.getClientRects()[0];
      return { left, right, y: top + height / 2 };
    }, words);
    await user.page.mouse.move(left + 12, y);
    await user.page.mouse.down();
    await user.page.mouse.move(right - 2, y, { steps: 2 });
    await user.page.mouse.up();
  }

  test('starts a class, and corrects who wrote what before anything is stored', async () => {
    await user.skipTraining();
    await press('Classroom');
    await expectAccessible();
    await press('New class');
    await answer('Create', '9b');
    await shows('No essays here yet.');
    await choose(
      file('Ann.docx', docx(ESSAY)),
      file('Scan.pdf', pdf([])),
      file('essay.txt', 'Je souvent lis le journal.'),
      file('essay.txt', 'Mon hippopotame dort dans le jardin.'),
      file(
        'class.csv',
        'A;B;C\r\n=Jan;Nous avons la maison vendu.;de\r\nMia <script>;Mon père appelle nous le soir.;\r\n',
      ),
    );
    await shows(/Which column of class.csv/i);
    const form = user.page.locator('form', { hasText: 'Which column' });
    for (const [index, heading] of ['A', 'B', 'C'].entries())
      await form.getByRole('combobox').nth(index).selectOption(heading);
    await press('Use these columns');
    await shows(/Scan.pdf[^]*Who wrote what\?[^]*Add 5 texts/);
    await expectAccessible();

    await field('Learner’s name', rowOf('souvent')).fill('Leo');
    await field('Learner’s name', rowOf('hippopotame')).fill('Lena');
    await field('Title of the assignment').fill('Ma famille');
    await user.page.getByRole('button', { name: 'Add 5 texts' }).dblclick();
    await shows(/5 texts added[^]*0 of 5 reviewed/i);
    await expectAccessible();
  });

  test('corrects a name, which keeps its native language', async () => {
    await press('Learners');
    const name = field('Learner’s name', user.page.getByRole('row').filter({ has: field('Native language of Leo') }));
    await name.fill('Léo');
    await name.press('Enter');
    await field('Native language of Léo').selectOption('es');
    expect(await field('Native language of =Jan').inputValue()).toBe('de');
    await expectAccessible();
    await press('Essays');
  });

  test('marks an essay with the keys and the mouse, and says that it is reviewed', async () => {
    await press(/^Ann/);
    await shows('Select words');
    expect(await underlined()).toEqual(['donne me', 'rouge voiture']);
    for (const key of 'duad') await user.page.keyboard.press(key);
    expect(await underlined()).toEqual(['donne me']);
    await user.page.keyboard.press('u');
    await user.page.locator('mark').first().click();
    expect(await user.page.locator('li[aria-current=true]').innerText()).toContain('donne me → me donne');

    await select('regarde');
    await user.page.keyboard.type('écoute');
    await field('Comment on these words').fill('One listens to a radio.');
    await expectAccessible();
    await user.page.keyboard.press('Enter');
    await shows(/Word choice\s+regarde → écoute/);
    expect(await underlined()).toEqual(['donne me', 'rouge voiture', 'regarde']);

    // A mark that is typed is kept when the teacher goes straight on to other words.
    await select('jardin');
    await field('Comment on these words').fill('Which one?');
    await select('mangeons');
    await user.page.keyboard.press('Escape');
    expect(await underlined()).toEqual(['donne me', 'rouge voiture', 'jardin', 'regarde']);
    await press('Mark as reviewed');
    await expectAccessible();
  });

  test('what is typed is saved without leaving its box', async () => {
    await field('Your comment to the learner').pressSequentially('Good work, Ann.');
    await user.page.reload();
    await user.skipTraining();
    await press('Classroom');
    await shows(/1 of 5 reviewed/i);
    await press(/^Ann/);
    expect(await field('Your comment to the learner').inputValue()).toBe('Good work, Ann.');
    await press('Back');
  });

  test('hands the essays back, a page and a Word file each', async () => {
    await press('Hand all back');
    await shows(/4 essays are not marked as reviewed[^]*Good work, Ann\.[^]*regarde → écoute/);
    await expectAccessible();
    expect(await pagesInPrint()).toBe(5);
    await choice('The sheet shows').selectOption('codes');
    await choice('Language of the sheet').selectOption('fr');
    await shows('Voc = Choix des mots');
    const files = unzipSync(await download('Save as Word files', null));
    expect(Object.keys(files)).toEqual(['=Jan.docx', 'Ann.docx', 'Lena.docx', 'Léo.docx', 'Mia _script_.docx']);
    expect(strFromU8(unzipSync(files['Ann.docx'])['word/comments.xml'])).toContain('One listens to a radio.');
    await press('Back');
  });

  test('a second draft is compared with the first, and keeps the teacher’s mark', async () => {
    await choose(file('ann v2.txt', ESSAY.join('\n').replace('donne me', 'me donne')));
    await shows('New draft');
    await press('Add 1 text');
    await shows('Draft 2');
    await expectAccessible();
    await press(/^Ann/);
    await shows(/No longer flagged: 1\s+donne me\s+Still there: 2\s+rouge voiture\s+regarde\s+New: 0/);
    expect(await underlined()).toEqual(['rouge voiture', 'regarde']);
    await press('Mark as reviewed');
    await open('Learner, assignment and draft');
    await expectAccessible();
    await press('Back');
  });

  test('a pasted text does not get the last learner’s native language, and one that is refused stays', async () => {
    for (const [learner, text, native] of [
      ['=jan', 'I did not have time to write this in French.', 'de'],
      ['Tim', 'Il pleut.', 'en'],
    ]) {
      await press('Paste a text');
      await field('Learner’s name').fill(learner);
      await field('Text').fill(text);
      await press('Continue');
      expect(await field('Native language', rowOf(text)).inputValue()).toBe(native);
    }
    await press('Leave this text out', rowOf('Il pleut.'));
    await press('Add 1 text');
    await shows(/I did not have time[^]*=Jan: This does not look like French/);
    await press('Discard');
  });

  test('the report counts the latest drafts, can leave out names, and leads to the essays', async () => {
    await press('Report');
    await shows(/5 texts, \d+ words, \d mistakes[^]*4 texts have not been reviewed[^]*Word choice/);
    await expectAccessible();
    expect(await download('Save as CSV')).toContain("'=Jan,de,Nous avons la maison vendu.,Nous avons vendu la maison.");
    expect(await download('Save as a web page')).not.toContain('<script');
    await field('Leave out names').check();
    await shows('Learner 5');
    expect(await download('Save as a web page')).not.toMatch(/Ann|Jan|Mia/);
    await user.page.locator('section', { hasText: 'Main verb and its objects' }).getByRole('link').first().click();
    await shows('A finding counts');
    await press('Back');
  });

  test('before the lesson, a reading text shows its hardest sentences', async () => {
    await press('Before the lesson');
    await field('Paste a reading text').fill('Il pleut. Nous avons fermé la porte.');
    await shows(/German speakers\s+Nous avons fermé la porte\.\s+Nous avons la porte fermé\./);
  });

  test('a worksheet on the class’s mistakes has the reviewed sentences only, and can be edited', async () => {
    await press('Exercises');
    await choice('Sentences from').selectOption({ label: 'Mistakes made in 9b' });
    await field('At most').fill('20');
    await expectAccessible();
    await press('Make a worksheet');
    await shows(/Answer key[^]*Ma mère écoute la radio\./);
    expect(await user.page.locator('.sheet').innerText()).not.toMatch(/journal|maison/);
    const items = await user.page.locator('.key li').count();
    await open('Edit or drop exercises');
    await user.page.getByRole('button', { name: 'Drop' }).nth(1).dblclick();
    await field('Right sentence').fill('Voici ma phrase.');
    await shows(/Answer key[^]*Voici ma phrase\./);
    expect(await user.page.locator('.key li').count()).toBe(items - 1);
    await expectAccessible();
    await press('Back');
  });

  test('twenty exercises print on two pages, and their key on a third', async () => {
    await choice('Sentences from').selectOption('examples');
    await press('Make a worksheet');
    await shows(/Tick the sentence[^]*in the right order[^]*Write it correctly[^]*Answer key/);
    await expectAccessible();
    expect([await user.page.locator('.key li').count(), await pagesInPrint()]).toEqual([20, 3]);
    await press('Back');
  });

  test('in practice, the chosen option is shown, a miss comes back, and looking elsewhere loses nothing', async () => {
    await choice('Sentences from').selectOption('text');
    await user.page.locator('textarea').fill('Ma sœur me parle.');
    for (const kind of ['Put the words in order', 'Find the mistake']) await field(kind).uncheck();
    await press('Practise');
    for (const [option, outcome] of [
      ['Ma sœur parle me.', 'Not quite.'],
      ['Ma sœur me parle.', 'Right.'],
    ]) {
      await press(option);
      await press('Sentence');
      await press('Exercises');
      await shows(outcome);
      expect(await user.page.locator('.choice[aria-pressed=true]').innerText()).toContain(option);
      await expectAccessible();
      await press('Next');
    }
    await shows('0 of 1 right the first time');
  });

  test('a double click deletes one essay, which Undo brings back on another screen, and the bin after a restart', async () => {
    await press('Classroom');
    await press('Essays');
    await user.page.getByRole('button', { name: 'Delete “Lena”' }).dblclick({ delay: 150 });
    await shows(/1 of 4 reviewed[^]*Nothing yet from Lena\./i);
    await press('Library');
    await shows('Bin (1)');
    await press('Undo');
    await press('Delete “Lena”');
    await shows('Bin (1)');

    await user.restart();
    await press('Library');
    await open('Bin');
    await expectAccessible();
    await press('Put back');
    await press('Classroom');
    await shows(/1 of 5 reviewed/i);
  });

  test('erasing a learner says what will go, and Enter cancels it', async () => {
    await press('Learners');
    await field('More for Lena').selectOption('erase');
    await shows('1 essay or draft');
    await expectAccessible();
    await user.page.keyboard.press('Enter');
    await field('More for Lena').selectOption('erase');
    await answer('Erase');
    await shows('Erased.');
  });

  test('a backup restored into an empty profile holds all the same', async () => {
    const exported = async () => {
      await open('Filter, sort and export');
      return [await download('Export as JSON'), await download('Export as CSV'), await download('Export for Anki')];
    };
    await press('Library');
    const before = await exported();
    expect(JSON.parse(before[0])).toHaveLength(5);
    await press('Settings');
    const backup = await download('Save a backup', null);
    await expectAccessible();

    await user.restart('empty');
    await press('Library');
    await shows('Nothing is saved yet.');
    await press('Settings');
    await user.page.getByLabel('Restore from a file').setInputFiles(file('backup.calque', backup));
    await answer('Restore');
    await user.page
      .getByRole('status')
      .getByText(/restored/)
      .waitFor();
    await press('Library');
    await shows(/Mia <script>/);
    expect(await exported()).toEqual(before);
  });

  test('nothing was thrown, blocked by the content policy, or asked of another host', () =>
    expect(user.complaints).toEqual([]));
});
