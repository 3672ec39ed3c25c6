import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { submissionsIn } from '../../electron/documents/files/essays.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { docx, sparseXlsx, workbook, zipped } from '../office-files.js';

const FIRST = "L'été dernier, mes élèves ont découvert la forêt près de Lyon et ils étaient très contents.";
const SECOND = 'Après le déjeuner; nous sommes rentrés à la maison.';
const TASK = 'Write about your last holiday. Say where you went, and what you thought of it.';

const read = (name, content, columns) => submissionsIn({ name, bytes: Buffer.from(content), language: 'fr' }, columns);
const learnersIn = async (...file) => (await read(...file)).essays.map(({ learner }) => learner);

describe('tables', () => {
  const ESSAYS = [
    { learner: 'Zoé', text: FIRST, native: 'de' },
    { learner: 'Ben', text: SECOND },
  ];
  const ROWS = [
    ['Zoé', FIRST, 'de'],
    ['Ben', SECOND],
  ];
  const CSV = `learner,text,native\nZoé,"${FIRST}",de\nBen,${SECOND},\n`;
  const semicolons = `Learner;TEXT ;Native\r\nZoé;${FIRST};de\r\n;;\r\nBen;"${SECOND}";\r\n`;
  const tabs = Buffer.from(`\ufeffnative\tlearner\ttext\nde\tZoé\t${FIRST}\n\tBen\t${SECOND}`, 'utf16le');
  const titled = [['Classe 3B', 'Mars'], [], ['Nom', 'Rédaction', 'Langue maternelle'], ...ROWS];

  test.each([
    ['clean.csv', CSV],
    ['semicolons.csv', Buffer.from(semicolons, 'latin1')],
    ['titled.csv', `\ufeffsep=;\nClass 9b, week 3\n\n${semicolons}`],
    ['tabs.csv', tabs],
    ['unicode.txt', tabs],
    ['form.csv', stringify([['Name', TASK.repeat(4), 'Native language'], ...ROWS])],
    ['quiz.csv', stringify([['Question 1', 'Student', 'Response 1', 'L1'], ...ROWS.map((row) => [TASK, ...row])])],
    ...['xlsx', 'xls', 'ods'].map((type) => [`class.${type}`, workbook({ Essays: titled }, type)]),
    [
      'marks first.xlsx',
      workbook({
        Marks: [
          ['Nom', 'Note'],
          ['Zoé', 12],
        ],
        Essays: titled,
      }),
    ],
    ['two sheets.xlsx', workbook({ A: [['learner', 'text', 'native'], ROWS[0]], B: [['Nom', 'Texte'], ROWS[1]] })],
    [
      'stray cell.xlsx',
      sparseXlsx({
        A1: 'learner',
        B1: 'text',
        C1: 'native',
        A2: 'Zoé',
        B2: FIRST,
        C2: 'de',
        A3: 'Ben',
        B3: SECOND,
        XFD1048576: 'x',
      }),
    ],
  ])('%s gives the same essays', async (name, content) =>
    expect(await read(name, content)).toEqual({ essays: ESSAYS }),
  );

  test.each([
    [['Last name', 'First name'], ['Martin', 'Zoé'], 'Zoé Martin'],
    [['Nom', 'Prénom'], ['Martin', 'Zoé'], 'Zoé Martin'],
    [['Vorname', 'Name'], ['Zoé', 'Martin'], 'Zoé Martin'],
    [['姓', '名'], ['王', '芳'], '王芳'],
  ])('a name is put together from %j', async (headings, parts, whole) =>
    expect(
      await learnersIn(
        'class.csv',
        stringify([
          [...headings, 'text'],
          [...parts, FIRST],
        ]),
      ),
    ).toEqual([whole]),
  );

  test('with unknown headings it offers them, not the title, and a long one can be chosen', async () => {
    const file = [
      'class.xlsx',
      workbook({
        Marks: [
          ['Qui', 'Note'],
          ['Zoé', 12],
        ],
        Essays: [titled[0], ['Qui', TASK.repeat(4), 'Parle'], ...ROWS],
      }),
    ];
    const { headings } = await read(...file);
    expect(headings).toEqual(['Qui', expect.stringMatching(/^Write about.{60,100}…$/), 'Parle']);
    expect(await read(...file, { learner: 'Qui', text: headings[1], native: 'Parle' })).toEqual({ essays: ESSAYS });
  });

  test('with two columns of prose it asks which', async () =>
    expect(
      await read(
        'class.csv',
        stringify([
          ['Name', 'Week 1', 'Week 2'],
          ['Zoé', FIRST, SECOND],
        ]),
      ),
    ).toEqual({
      headings: ['Name', 'Week 1', 'Week 2'],
    }));

  test('an empty row, a text past the limit and a sheet that is not understood are named', async () => {
    const problemsIn = async (...file) => (await read(...file)).essays.flatMap(({ problem }) => problem ?? []);
    expect(await problemsIn('class.csv', `${CSV}Eve,,it\nMax,${'mot '.repeat(60_000)}`)).toEqual([
      'Eve has no text in row 4 of class.csv.',
      'Max is too long: the limit is 200,000 characters.',
    ]);
    expect(await problemsIn('class.xlsx', workbook({ A: titled, B: [['Qui', 'Quoi'], ROWS[1]] }))).toEqual([
      expect.stringContaining('The sheet “B” of class.xlsx was left out'),
    ]);
  });

  test.each([
    [`learner,text\nZoé,${FIRST}\n`, /Row 2 .* more cells/],
    [`learner,text\nZoé,"${FIRST}\n`, /quotation mark in row 2 is never closed/],
    ['learner,text\n', /no rows/],
    [`learner,text\n${'a,b\n'.repeat(20_000)}`, /more than 20,000 rows/],
  ])('one that would be misread is refused (%#)', (text, message) =>
    expect(read('class.csv', text)).rejects.toThrow(message),
  );

  test.each([
    `Nom:\tZoé\n\n\t${FIRST}\n\t${SECOND}`,
    `1.\t${FIRST}\n2.\t${SECOND}`,
    `Anne\t${FIRST}\nPaul\t${SECOND}`,
    `Nom:\tZoé\nClasse:\t3B\n${FIRST}\n${SECOND}`,
  ])('an essay with tabs is no table (%#)', async (text) => expect(await learnersIn('Zoé.txt', text)).toEqual(['Zoé']));

  test('any essays come back from a table with any separator', () => {
    const essay = fc
      .array(fc.constantFrom('chat', 'été,', 'où;', '"oui"', 'a|b'), { minLength: 1 })
      .map((words) => words.join(' '));
    return fc.assert(
      fc.asyncProperty(fc.array(essay, { minLength: 1 }), fc.constantFrom(...',;\t|'), async (texts, delimiter) => {
        const table = stringify([['learner', 'text'], ...texts.map((text) => ['Zoé', text])], { delimiter });
        expect((await read('class.csv', table)).essays.map(({ text }) => text)).toEqual(texts);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('a zip of submissions', () => {
  const zipOf = (...paths) => zipped(Object.fromEntries(paths.map((path) => [path, FIRST])));

  test.each([
    [
      'Moodle',
      'Anna Smith_12_assignsubmission_file_/essay.txt',
      'Zoé Li_34_assignsubmission_onlinetext_/onlinetext.html',
    ],
    [
      'Moodle, without folders',
      'Anna Smith_12_assignsubmission_file_essay.txt',
      'Zoé Li_34_assignsubmission_file_essay.txt',
    ],
    [
      'Teams',
      'Work/Submitted files/Anna Smith/Holidays/Version 1/essay.txt',
      'Work/Working files/Anna Smith/Holidays/essay.txt',
      'Work/Working files/Zoé Li/Holidays/essay.txt',
    ],
    ['Teams, from within', 'Anna Smith/Holidays/Version 1/essay.txt', 'Zoé Li/Holidays/Version 2/essay.txt'],
    ['Google Classroom', 'Holidays/Anna Smith - Holidays.txt', 'Holidays/Zoé Li - Holidays.txt'],
    ['Google Forms', 'essay - Anna Smith.txt', 'essay - Zoé Li.txt'],
    [
      'a Mac',
      '9B/Anna Smith.txt',
      '9B/Zoe\u0301 Li.txt',
      '9B/.DS_Store',
      '__MACOSX/9B/._Anna Smith.txt',
      '9B/~$na Smith.docx',
    ],
  ])('from %s names its learners', async (_, ...paths) =>
    expect(await learnersIn('download.zip', zipOf(...paths))).toEqual(['Anna Smith', 'Zoé Li']),
  );

  test('a folder of several essays is a class, and drafts keep their names', async () => {
    const paths = ['9A/Anna.txt', '9A/Ben.txt', '9A/Cy.txt', '9B/Di.txt', '9B/Ed.txt', '9B/Flo.txt'];
    expect(await learnersIn('all.zip', zipOf(...paths))).toEqual(['Anna', 'Ben', 'Cy', 'Di', 'Ed', 'Flo']);
    expect(await learnersIn('a.zip', zipOf('Anna - v1.txt', 'Anna - v2.txt'))).toEqual(['Anna - v1', 'Anna - v2']);
  });

  test('a zip that a learner has handed in goes by that learner', async () =>
    expect(await learnersIn('class.zip', zipped({ 'Anna.zip': zipOf('essay.txt'), 'Ben.txt': FIRST }))).toEqual([
      'Anna',
      'Ben',
    ]));

  test('a file that cannot be read is named, and the others go on', async () => {
    const zip = zipped({
      'Anna_1_assignsubmission_file/page.jpg': '',
      'Ben_2_assignsubmission_file/work.zip': zipped({ 'essay.docx': docx([FIRST]) }),
    });
    expect((await read('moodle.zip', zip)).essays).toEqual([
      { learner: 'Anna', text: '', problem: expect.stringContaining('page.jpg is a photo') },
      { learner: 'Ben', text: FIRST },
    ]);
  });

  test.each([
    [zipped({}), /holds no files/],
    [zipOf('a.txt').subarray(0, 60), /not a zip file, or is damaged/],
    [zipOf(...Array.from({ length: 2001 }, (_, index) => `${index}.txt`)), /more than 2,000 files/],
  ])('one that is of no use is refused (%#)', (zip, message) =>
    expect(read('class.zip', zip)).rejects.toThrow(message),
  );
});

describe('a task in another language', () => {
  const textOf = async (...paragraphs) => (await read('Zoé.txt', paragraphs.join('\n\n'))).essays[0].text;

  test('above the essay is passed over', async () =>
    expect(await textOf('Zoé, 9B', TASK, 'Use at least two tenses.', 'Mes vacances', FIRST)).toBe(
      `Mes vacances\n\n${FIRST}`,
    ));

  test('is kept within the essay, and where there is nothing else', async () => {
    expect(await textOf(FIRST, TASK, SECOND)).toContain(TASK);
    expect(await textOf(TASK, TASK)).toBe(`${TASK}\n\n${TASK}`);
  });
});

test('a file that is cut short or has stray bytes is read or refused, and never breaks a reader', () => {
  const samples = Object.entries({
    'a.csv': Buffer.from(`learner,text\nZoé,"${FIRST}"\n`),
    'a.txt': Buffer.from(FIRST),
    'a.rtf': Buffer.from('{\\rtf1\\ansi Il dort.\\par}'),
    'a.docx': docx([FIRST]),
    'a.xlsx': sparseXlsx({ A1: 'learner', B1: 'text' }),
    'a.zip': zipped({ 'Anna.txt': FIRST }),
  });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), fc.nat(400), fc.uint8Array(), ([name, bytes], at, noise) =>
      read(name, Buffer.concat([bytes.subarray(0, at), noise])).then(
        (found) => void expect(found).toBeTypeOf('object'),
        (error) => void expect(error).toBeInstanceOf(Refusal),
      ),
    ),
    { seed: 1, numRuns: 300 },
  );
});
