import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { reportSheet } from '../../electron/documents/sheets/report.ts';
import { pageOf } from '../../electron/documents/sheets/sheet.ts';
import { send } from '../calque.js';
import { classOf, writtenIn } from './school.js';

const REST = 'Le matin nous allons au marché avec mes parents et le soir nous mangeons ensemble dans le jardin.';
const [PRONOUN, ADJECTIVE] = ['Elle donne me un livre.', 'Il a une rouge voiture.'];

describe('classes and learners', () => {
  test('a class exists while empty, and can be renamed, archived, deleted and put back with its essays', async () => {
    const { classId: id, add } = await classOf(send, '7a');
    const listed = async () => (await send('classes', {})).find((group) => group.id === id);
    await send('updateClass', { id, changes: { name: 'Seventh', isArchived: true } });
    expect(await listed()).toMatchObject({ name: 'Seventh', isArchived: true });
    await expect(send('addClass', { name: 'seventh', target: 'fr' })).rejects.toThrow(/already a class/);

    await add('Ann', PRONOUN);
    await send('remove', { kind: 'class', id });
    expect([await listed(), await send('listEntries', { search: 'seventh' })]).toEqual([undefined, []]);
    expect(await send('bin', {})).toMatchObject([{ kind: 'class', name: 'Seventh', texts: 1 }]);
    await send('restore', { kind: 'class', id });
    expect(await send('listEntries', { search: 'seventh' })).toHaveLength(1);
  });

  test('“leo” and “Leo” are one learner, whose native language a text without one leaves alone', async () => {
    const { add, learners } = await classOf(send, 'one name');
    await add('Leo', PRONOUN, { native: 'de' });
    await add(' leo', ADJECTIVE);
    await add('Mia', ADJECTIVE);
    expect(await learners()).toMatchObject([
      { name: 'Leo', native: 'de' },
      { name: 'Mia', native: 'en' },
    ]);
  });

  test('a learner who is renamed is found by the new name, and takes their essays to another class', async () => {
    const [from, to] = [await classOf(send, 'from'), await classOf(send, 'to')];
    const essay = await from.add('Ana', PRONOUN);
    const id = await from.learner('Ana');
    await to.add('Ana', ADJECTIVE);
    await expect(send('updateLearner', { id, changes: { classId: to.classId } })).rejects.toThrow(/already has/);
    await send('updateLearner', { id, changes: { name: 'Anastasia', native: 'ru', classId: to.classId } });
    expect(await send('listEntries', { search: 'anastasia' })).toMatchObject([
      { id: essay, className: 'to', assignmentId: to.assignmentId, learnerNative: 'ru' },
    ]);
    expect(await from.learners()).toEqual([]);
  });

  test('a learner who comes back from the bin is one with the namesake who has arrived meanwhile', async () => {
    const { add, learner, learners, open } = await classOf(send, 'back');
    const first = await add('Ann', PRONOUN);
    const id = await learner('Ann');
    await send('remove', { kind: 'learner', id });
    const second = await add('Ann', ADJECTIVE);
    await send('restore', { kind: 'learner', id });
    expect([(await learners()).length, (await open(second)).earlierDraft]).toEqual([1, first]);
  });

  test('file names say who wrote what, and an unknown native language is said', async () => {
    const { classId, add } = await classOf(send, 'labels');
    await add('Zoé Martin', PRONOUN);
    const labels = ['zoe_martin_v2', 'Martin Zoé - Mes vacances', 'essay', 'Student 2', 'Tom essay (draft 3)'].map(
      (learner) => ({ learner }),
    );
    labels.push({ learner: 'Jan', native: 'German' }, { learner: 'Eva', native: 'Klingon' });
    expect(await send('attributeEssays', { classId, native: 'en', labels })).toEqual([
      { learner: 'Zoé Martin', version: 2 },
      { learner: 'Zoé Martin', version: 1 },
      { learner: '', version: 1 },
      { learner: 'Student 2', version: 1 },
      { learner: 'Tom', version: 3 },
      { learner: 'Jan', version: 1, native: 'de' },
      { learner: 'Eva', version: 1, note: expect.stringMatching(/Eva.*Klingon.*English/) },
    ]);
  });

  test('an essay in another language is refused by name, and adds no learner', async () => {
    const { add, learners } = await classOf(send, 'odd');
    await expect(add('Tim', 'I did not have time to write this in French.')).rejects.toThrow(
      /^Tim: This does not look like French/,
    );
    expect(await learners()).toEqual([]);
  });
});

describe('drafts', () => {
  test('a second text for an assignment is compared with the first, and only it counts', async () => {
    const { add, open, review, report } = await classOf(send, 'drafts');
    const first = await add('Ann', `${PRONOUN} ${ADJECTIVE} Mon père appelle nous.`);
    await review(first, { isDismissed: ({ written }) => written === 'appelle nous' });
    const second = await add(
      'Ann',
      `Elle me donne un livre. ${ADJECTIVE} Mon père appelle nous. Je souvent lis le journal.`,
    );
    const { changes, draft } = await open(second);
    expect([draft, ...[changes.gone, changes.still, changes.new].map(writtenIn)]).toEqual([
      2,
      ['donne me'],
      ['rouge voiture'],
      ['souvent lis'],
    ]);
    const { essays, learners } = await report();
    expect([essays, learners[0].count, learners[0].progress.length]).toEqual([1, 2, 2]);
  });

  test('“Ann v2”, once merged into Ann, is compared, and only it counts', async () => {
    const { add, open, learner, report } = await classOf(send, 'merged');
    await add('Ann', PRONOUN);
    const second = await add('Ann v2', 'Elle me donne un livre.');
    await send('mergeLearners', { from: await learner('Ann v2'), into: await learner('Ann') });
    expect(writtenIn((await open(second)).changes.gone)).toEqual(['donne me']);
    expect((await report()).essays).toBe(1);
  });

  test('essays under the same task text are no drafts in two assignments, or if the teacher says so', async () => {
    const { add, assign, report } = await classOf(send, 'same task');
    await add('Ann', `${REST} ${PRONOUN}`);
    await add('Ann', `${REST} ${ADJECTIVE}`, { to: await assign('Second') });
    const third = await add('Ann', `${REST} Il pleut.`, { isSeparate: true });
    expect((await report()).essays).toBe(3);
    await send('moveEssay', { id: third, isSeparate: false });
    expect((await report()).essays).toBe(2);
  });

  test('the same text is not saved twice', async () => {
    const { add } = await classOf(send, 'twice');
    expect(await add('Ann', REST)).toBe(await add('Ann', ` ${REST}\r\n`));
  });

  test('an essay that is given to its real writer is no longer a draft, and the report has numbers', async () => {
    const { add, open, report } = await classOf(send, 'misnamed');
    await add('Ann', PRONOUN);
    const id = await add('Ann', ADJECTIVE);
    await send('moveEssay', { id, learner: 'Ben' });
    expect(await open(id)).toMatchObject({ learner: 'Ben', earlierDraft: null, changes: undefined });
    const after = await report();
    expect(after.learners.map(({ count }) => count)).toEqual([1, 1]);
    expect(pageOf(reportSheet(after))).not.toContain('NaN');
  });

  test('without the middle one of three drafts, the last still follows the first', async () => {
    const { add, open, report } = await classOf(send, 'three');
    const ids = [await add('Ann', PRONOUN), await add('Ann', ADJECTIVE), await add('Ann', REST)];
    await send('remove', { kind: 'entry', id: ids[1] });
    expect([(await open(ids[2])).earlierDraft, (await report()).essays]).toEqual([ids[0], 1]);
    await send('moveEssay', { id: ids[0], isLatest: true });
    expect((await open(ids[2])).isSuperseded).toBe(true);
  });

  test('a dismissal hides the same mistake in the next draft, but no other on that word', async () => {
    const { add, marks, review } = await classOf(send, 'dismissed');
    await review(await add('Ann', 'Les enfants mange dans la cantine.'), { isDismissed: () => true });
    const second = await add('Ann', 'Les enfants mange dans la cantine. Le soir, nous mange une pomme.');
    expect((await marks(second)).map(({ replacement, status }) => [replacement, status])).toEqual([
      ['mangent', 'dismissed'],
      ['mangeons', 'open'],
    ]);
  });

  test('a teacher’s mark stays where its words stay, and counts, even if it is made after the next draft came', async () => {
    const { add, open, review, report } = await classOf(send, 'carried');
    const first = await add('Ann', 'Je regarde la radio le soir. Ma mère aime les chats noirs.');
    const second = await add('Ann', 'Je regarde la mer. Je regarde la radio le soir. Ma mère adore les chats noirs.');
    await review(first, {
      own: [
        ['regarde', 'écoute'],
        ['aime', 'adore'],
      ],
    });
    const { changes } = await open(second);
    expect([writtenIn(changes.gone), changes.still]).toMatchObject([['aime'], [{ start: 22, status: 'added' }]]);
    expect((await report()).findings).toMatchObject([{ written: 'regarde', kind: 'word-choice' }]);
  });
});

describe('the report', () => {
  test('counts what the teacher kept or added, by kind and construction, beside what was expected', async () => {
    const { add, review, report } = await classOf(send, 'counts');
    const id = await add('Ann', `${PRONOUN} ${ADJECTIVE} Ce film est super.`);
    await add('Jan', 'Mon père appelle nous le soir. Nous avons la maison vendu.', { native: 'de' });
    await review(id, {
      isDismissed: ({ construction }) => construction === 'adjective',
      own: [
        ['super', 'excellent', { kind: 'own', construction: 'own:Register' }],
        [PRONOUN, undefined, { kind: 'comment', comment: 'A good opening.' }],
      ],
    });

    const { kinds, constructions, learners, teachNext } = await report();
    const counted = (tallies) => tallies.flatMap(({ title, count }) => (count > 0 ? `${title} ${count}` : [])).sort();
    expect(counted(kinds)).toEqual(['Own category 1', 'Word order 3']);
    expect(counted(constructions)).toEqual(['Main verb and its objects 1', 'Object pronoun and verb 2', 'Register 1']);
    expect(constructions.find(({ id }) => id === 'adjective').expected).toBeGreaterThan(0.01);
    expect(learners).toMatchObject([
      { name: 'Ann', native: 'en', count: 2 },
      { name: 'Jan', native: 'de', count: 2 },
    ]);
    expect([teachNext[0], teachNext.length]).toEqual(['object-pronoun', 3]);
  });

  test('underlines the mistake, and ticks a sentence only once its essay is reviewed', async () => {
    const { add, review, update, report } = await classOf(send, 'ticks');
    const id = await add('Ann', 'Mes parents a une voiture.');
    await review(id, { own: [['a', 'ont', { kind: 'agreement', start: 12, end: 13 }]] });
    const page = async () => pageOf(reportSheet(await report()));
    expect(await page()).toMatch(/Mes parents <mark>a<\/mark> une voiture[^]*a → ont/);
    expect(await page()).not.toContain('Mes parents ont');
    await update(id, { isReviewed: true });
    expect(await page()).toContain('✓ Mes parents ont une voiture.');
    await review(id, { own: [['a', 'ont', { start: 12, end: 13 }], ['voiture']] });
    expect(await page()).not.toContain('Mes parents ont');
  });

  test('can keep to one assignment, and leave out names, in the essays too', async () => {
    const { add, assign, assignmentId, report } = await classOf(send, 'filtered');
    await add('Lucie Roy', 'Thomas donne me un livre.');
    await add('Thomas', ADJECTIVE, { to: await assign('Second') });
    expect((await report({ assignmentId })).learners).toMatchObject([{ name: 'Lucie Roy' }]);
    for (const request of [{}, { assignmentId }]) {
      const anonymous = await report({ ...request, isAnonymous: true });
      expect(JSON.stringify(anonymous)).not.toMatch(/Lucie|Thomas/);
      expect(anonymous.learners[0].name).toBe('Learner 1');
    }
  });

  test('on files, takes “v2” for a draft, and two files called “essay” for two learners’', async () => {
    const essays = [
      { learner: 'Ann v2', text: ADJECTIVE },
      { learner: 'ann', text: PRONOUN },
      { learner: 'essay', text: PRONOUN },
      { learner: 'essay', text: `${PRONOUN} Il pleut.` },
    ];
    const { report } = await send('reportUnsaved', { native: 'en', target: 'fr', essays });
    expect(report.findings.map(({ learner, written }) => `${learner}: ${written}`)).toEqual([
      'ann: rouge voiture',
      'essay: donne me',
      'essay (2): donne me',
    ]);
  });

  test('two corrections of the same words are refused', async () => {
    const { add, update } = await classOf(send, 'overlap');
    const added = [{ start: 0, end: 10, replacement: 'x', kind: 'order', construction: 'order', comment: '' }];
    await expect(update(await add('Ann', PRONOUN), { review: { decisions: [], added } })).rejects.toThrow(/overlap/);
  });

  test('learners’ text stays text, in a page and in a spreadsheet', async () => {
    const { classId, add, report } = await classOf(send, '<b>');
    await add('=1+1', '@ Ce matin elle donne me un livre <script>alert(1)</script>');
    await add('<script>', 'Mon père appelle nous le soir.');
    const page = pageOf(reportSheet(await report(), '<b>'));
    expect(page).not.toMatch(/<script|<b>/);
    expect(page).toContain('&#60;script&#62;');
    const csvs = [await send('classReportCsv', { classId }), await send('exportEntries', { classId, format: 'csv' })];
    for (const cells of csvs.map((csv) => parseCsv(csv, { bom: true }).flat())) {
      expect(cells).toContain("'=1+1");
      expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    }
  });
});

test('a reading text’s hardest sentences depend on who is in the class', async () => {
  const text = 'Il pleut. Nous avons vendu la maison. Je lui parle.';
  const hardest = async (native) => {
    const { classId } = await classOf(send, `${native} speakers`);
    await send('addLearner', { classId, name: 'Kim', native });
    const sentences = await send('hardSentences', { classId, native: 'en', text });
    return sentences.flatMap(({ mistakes }) => mistakes.map(({ construction }) => construction));
  };
  expect(await hardest('en')).toContain('object-pronoun');
  expect(await hardest('de')).toContain('verb-bracket');
});

describe('exports', () => {
  test('the CSV has the text beside each mistake, and a native sentence’s moves', async () => {
    for (const text of ['Il pose lui une question.', 'He asks him a question.'])
      await send('saveAnalysis', { native: 'en', target: 'fr', text, notes: 'exported' });
    const csv = await send('exportEntries', { search: 'exported', format: 'csv' });
    expect(parseCsv(csv, { bom: true, columns: true })).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ kind: 'found', text: 'Il pose lui une question.', replacement: 'lui pose' }),
        expect.objectContaining({ kind: 'move', text: 'He asks him a question.', moved: 'He him asks a question.' }),
      ]),
    );
  });

  test('an Anki card keeps its id, and has the whole sentence once that is reviewed', async () => {
    const { classId, add, update } = await classOf(send, 'cards');
    const cards = async () =>
      parseCsv(await send('exportEntries', { classId, format: 'anki' }), { delimiter: '\t', comment: '#' });
    const essay = await add('Ann', PRONOUN);
    const [[id, , front, back]] = await cards();
    expect([front, back]).toEqual([`✗ ${PRONOUN}`, expect.stringMatching(/^donne me → me donne\. Object pronouns/)]);
    await update(essay, { isReviewed: true });
    expect(await cards()).toMatchObject([
      [id, 'Calque::French', front, expect.stringMatching(/^✓ Elle me donne un/), 'object-pronoun'],
    ]);
  });
});
