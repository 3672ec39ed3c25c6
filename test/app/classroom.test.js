import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { editBetween } from '../../electron/classroom/marks.ts';
import { reportSheet } from '../../electron/documents/sheets/report.ts';
import { pageOf } from '../../electron/documents/sheets/sheet.ts';
import { worksheet } from '../../electron/documents/sheets/worksheet.ts';
import { check, send } from '../calque.js';

const pair = { native: 'en', target: 'fr' };
const add = (className, learner, text, native) =>
  send('addEssay', { ...pair, className, essay: { learner, text, native } });
const reportOn = (className) => send('classReport', { className, target: 'fr' });
const writtenIn = (marks) => marks.map(({ written }) => written);

describe('the class report', () => {
  test('counts what the teacher kept or added, beside what was expected', async () => {
    const { id } = await add(
      'counts',
      'Ann',
      'Elle donne me un livre. Il a une rouge voiture. Je mange beaucoup trop.',
    );
    await add('counts', 'Jan', 'Mon père appelle nous le soir. Nous avons la maison vendu.', 'German');
    const added = [
      { ...editBetween('Je mange beaucoup trop.', 'Je mange trop beaucoup.', 48), construction: 'degree' },
    ];
    await send('updateEntry', { id, changes: { review: { decisions: ['accepted', 'dismissed'], added } } });

    const { constructions, learners, teachNext, findings } = await reportOn('counts');
    expect(
      constructions
        .filter(({ count }) => count > 0)
        .map(({ id, count }) => `${id} ${count}`)
        .sort(),
    ).toEqual(['degree 1', 'object-pronoun 2', 'verb-bracket 1']);
    expect(constructions.find(({ id }) => id === 'adjective')).toMatchObject({
      count: 0,
      expected: expect.toSatisfy((share) => share > 0.05),
    });
    expect(constructions.reduce((sum, { expected }) => sum + expected, 0)).toBeCloseTo(1);
    expect(learners).toMatchObject([
      { name: 'Ann', native: 'en', count: 2 },
      { name: 'Jan', native: 'de', count: 2 },
    ]);
    expect([teachNext[0], teachNext.length]).toEqual(['object-pronoun', 3]);
    expect(findings[1]).toMatchObject({
      status: 'added',
      written: 'beaucoup trop',
      corrected: 'Je mange trop beaucoup.',
    });
  });

  test('a finding that overlaps another is refused', async () => {
    const { id } = await add('overlap', 'Ann', 'Elle donne me un livre.');
    const review = { decisions: [], added: [{ start: 0, end: 10, replacement: 'x', construction: 'other' }] };
    await expect(send('updateEntry', { id, changes: { review } })).rejects.toThrow(/overlap/);
  });

  test('an unknown native language is said, and an essay in another language is refused by name', async () => {
    expect((await add('odd', 'Eva', 'Il pleut.', 'Klingon')).notes).toEqual([
      expect.stringMatching(/Eva.*Klingon.*English/),
    ]);
    expect((await add('odd', 'Luc', 'Il neige.', 'français')).notes).toEqual([]);
    await expect(add('odd', 'Tim', 'I did not have time to write this in French.')).rejects.toThrow(
      /^Tim: This does not look like French/,
    );
    expect((await reportOn('odd')).learners.map(({ native }) => native)).toEqual(['en', 'fr']);
  });

  test('learners’ text stays text, in a page and in a spreadsheet', async () => {
    await add('<b>', '=1+1', '@Elle donne me un livre ce matin <script>alert(1)</script>');
    await add('<b>', '<script>', 'Mon père appelle nous le soir.');
    const page = pageOf(reportSheet(await reportOn('<b>'), '<b>'));
    expect(page).not.toMatch(/<script|<b>/);
    expect(page).toContain('&#60;script&#62;');
    const csvs = [
      await send('classReportCsv', { className: '<b>', target: 'fr' }),
      await send('exportEntries', { className: '<b>', format: 'csv' }),
    ];
    for (const cells of csvs.map((csv) => parseCsv(csv, { bom: true }).flat())) {
      expect(cells).toContain("'=1+1");
      expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    }
  });
});

describe('drafts', () => {
  const REST = 'Le matin nous allons au marché avec mes parents et le soir nous mangeons ensemble dans le jardin.';

  test('a new version is compared with the last, and only it counts for the class', async () => {
    const first = await add(
      'drafts',
      'Ann',
      `Elle donne me un livre. Il a une rouge voiture. Mon père appelle nous. ${REST}`,
    );
    await send('updateEntry', {
      id: first.id,
      changes: { review: { decisions: ['open', 'open', 'dismissed'], added: [] } },
    });
    const second = await add(
      'drafts',
      'Ann',
      `Elle me donne un livre. Il a une rouge voiture. Mon père appelle nous. ${REST} Je souvent lis le journal.`,
    );

    const { changes, earlierDraft } = await send('openEntry', { id: second.id });
    expect(earlierDraft).toBe(first.id);
    expect([changes.gone, changes.still, changes.new].map(writtenIn)).toEqual([
      ['donne me'],
      ['rouge voiture'],
      ['souvent lis'],
    ]);
    const { essays, learners } = await reportOn('drafts');
    expect([essays, learners[0].count, learners[0].progress.length]).toEqual([1, 2, 2]);
  });

  test('another essay, or another learner’s, is no draft; the same text is not saved twice', async () => {
    const { id } = await add('apart', 'Ann', REST);
    expect(await add('apart', 'Ann', ` ${REST}\r\n`)).toMatchObject({ id, isNew: false });
    await add('apart', 'Ann', 'Le matin je vais à la plage, et le soir nous regardons un film.');
    await add('apart', 'Ben', REST);
    expect((await send('listEntries', { className: 'apart' })).map(({ earlierDraft }) => earlierDraft)).toEqual([
      null,
      null,
      null,
    ]);
  });
});

test('a reading text’s hardest sentences depend on who is in the class', async () => {
  const text = 'Il pleut. Nous avons vendu la maison. Je lui parle.';
  const hardest = async (className, native) => {
    await add(className, 'Kim', 'Il neige.', native);
    return (await send('hardSentences', { ...pair, className, text })).map((sentence) => sentence.text);
  };
  expect(await hardest('English speakers', 'en')).toEqual(['Je lui parle.']);
  expect(await hardest('German speakers', 'de')).toContain('Nous avons vendu la maison.');
});

test('Anki cards keep their ids from one export to the next', async () => {
  const cards = async () =>
    parseCsv(await send('exportEntries', { className: 'cards', format: 'anki' }), { delimiter: '\t', comment: '#' });
  await add('cards', 'Ann', 'Elle donne me un livre.');
  const [[id, , front, back]] = await cards();
  await add('cards', 'Ben', 'Elle donne me un livre. Il a une rouge voiture.');
  expect([front, back]).toEqual([
    '✗ Elle donne me un livre.',
    expect.stringMatching(/^✓ Elle me donne un livre\. English puts/),
  ]);
  expect((await cards()).map(([own]) => own === id)).toEqual([true, false]);
  expect(await send('exportEntries', { className: 'cards', format: 'anki' })).toContain('#guid column:1\n');
});

describe('exercises', () => {
  const make = (changes) =>
    send('makeExercises', {
      ...pair,
      source: { kind: 'examples' },
      kinds: ['choose', 'order', 'find'],
      count: 9,
      seed: 1,
      ...changes,
    });

  test.each(['fr', 'de', 'zh'])('every wrong option is flagged, and no right one (%s)', async (target) => {
    const exercises = await make({ target });
    expect(new Set(exercises.map(({ kind }) => kind)).size).toBe(3);
    for (const { right, alsoRight, mistakes } of exercises) {
      for (const text of [right, ...alsoRight]) expect((await check(target, text)).findings).toEqual([]);
      for (const { text } of mistakes) expect((await check(target, text)).corrected).toBe(right);
    }
  });

  test('they come from a text, corrected first, or from a class’s own mistakes', async () => {
    const [exercise] = await make({
      source: { kind: 'text', text: 'Il pleut. Elle a écrit me une lettre <i>.' },
      kinds: ['choose'],
    });
    expect(exercise.right).toBe("Elle m'a écrit une lettre <i>.");
    expect(pageOf(worksheet([exercise], 'fr'))).not.toContain('<i>');
    await add('practice', 'Ann', 'Je lui parle. Il a une rouge voiture.');
    expect(await make({ source: { kind: 'library', className: 'practice' }, kinds: ['order'] })).toMatchObject([
      { tiles: ['il', 'a', 'une', 'voiture', 'rouge'], ending: '.' },
    ]);
  });

  test.each([
    ['aujourd’hui ma sœur travaille.', true],
    ['sœur ma travaille aujourd’hui.', false],
    ['ma sœur travaille.', false],
  ])('“%s” as an answer is accepted: %s', async (answer, isAccepted) =>
    expect(await send('judgeOrder', { target: 'fr', answer, right: 'Ma sœur travaille aujourd’hui.' })).toBe(
      isAccepted,
    ),
  );

  test('a construction that was missed comes first, and last once it is known', async () => {
    const order = async () => (await make({ count: 60 })).map(({ mistakes }) => mistakes[0].construction);
    await send('recordAnswer', { target: 'fr', construction: 'negation', wasRight: false });
    expect((await order())[0]).toBe('negation');
    await send('recordAnswer', { target: 'fr', construction: 'negation', wasRight: true });
    expect((await order()).at(-1)).toBe('negation');
  });
});
