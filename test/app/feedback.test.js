import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { strings } from '../../electron/engine/wording/strings.ts';
import { send } from '../calque.js';
import { docx } from '../office-files.js';
import { scratchFolder } from '../scratch-calque.ts';
import { classOf } from './school.js';

const partsOf = (bytes) => {
  const files = unzipSync(bytes);
  return { body: strFromU8(files['word/document.xml']), margin: strFromU8(files['word/comments.xml']) };
};
const textIn = (markup) => markup.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');

describe('a sheet', () => {
  let ann, ben;
  beforeAll(async () => {
    const { add, review, update } = await classOf(send, '9b');
    ann = await add('Ann', 'Elle donne me un livre.\n\nJe regarde la radio <b> & le soir.');
    ben = await add('../Ben', 'Mon hippopotame a une rouge voiture.');
    await review(ann, {
      isDismissed: ({ start }) => start > 20,
      own: [
        ['Je regarde', "J'écoute"],
        ['un livre.\n\nJe regarde', undefined, { kind: 'comment', comment: 'Link these.' }],
      ],
    });
    await update(ann, { comment: 'Well done,\u0007 Ann! <w:p>', notes: 'Copied?' });
  });
  const page = async (level, locale = 'en') => (await send('feedbackPages', { essays: [ann], level, locale })).markup;
  const word = async (essays, level) =>
    Buffer.from((await send('feedbackFile', { essays, level, locale: 'en', format: 'docx' })).base64, 'base64');

  test.each([
    ['underlines', [], ['WO', 'me donne', 'écoute']],
    ['codes', ['1 WO', 'WC = Word choice'], ['me donne', 'écoute']],
    ['corrections', ['1 WO', 'donne me → me donne', 'écoute', 'English puts'], []],
  ])('with %s gives away no more than that, as a page and in Word', async (level, shown, hidden) => {
    const { body, margin } = partsOf(await word([ann], level));
    for (const text of [await page(level), body + margin].map(textIn)) {
      for (const part of [...shown, 'Well done', 'Link these.', 'What to work on']) expect(text).toContain(part);
      for (const part of [...hidden, 'Copied?', 'hippopotame']) expect(text).not.toContain(part);
    }
  });

  test('in Word has a margin comment on the words of each note, and users’ text as text', async () => {
    const { body, margin } = partsOf(await word([ann], 'corrections'));
    const [, commented] = /<w:commentRangeStart w:id="1"\/>(.*?)<w:commentRangeEnd w:id="1"\/>/.exec(body);
    expect(textIn(commented)).toBe('donne me');
    expect([body.match(/<w:commentReference /g).length, margin.match(/<w:comment /g).length]).toEqual([3, 3]);
    expect(body).toContain('Well done, Ann! &lt;w:p&gt;');
    expect(await page('corrections')).not.toMatch(/<b>|<w:p>/);
  });

  test('is worded in the language that is asked for, and Calque’s own stays as it was', async () => {
    const french = await page('corrections', 'fr');
    expect(french).toContain('À travailler');
    expect(french).not.toMatch(/English puts|Object pronoun/);
    expect(strings.cancel).toBe('Cancel');
  });

  test('for a whole assignment is a zip with a file for each learner alone', async () => {
    const files = Object.entries(unzipSync(await word([ann, ben], 'codes')));
    expect(files.map(([name, bytes]) => [name, partsOf(bytes).body.includes('hippopotame')])).toEqual([
      ['Ann.docx', false],
      ['_Ben.docx', true],
    ]);
  });
});

describe('on the command line', () => {
  const folder = scratchFolder();
  afterAll(() => rmSync(folder, { recursive: true }));
  const calque = (...words) =>
    spawnSync(process.execPath, ['bin/calque.js', '--data-dir', join(folder, 'data'), ...words], { encoding: 'utf8' });
  const feedback = (out, ...words) =>
    calque('feedback', '--native=en', '--target=fr', '--out', join(folder, out), ...words);
  const written = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));

  test('feedback writes a file for each learner, and names a bad file', () => {
    const { status, stderr } = feedback(
      'out',
      written('Ann.txt', 'Il pose lui une question.'),
      written('Ann v2.txt', 'Il a une rouge voiture.'),
      written('class.csv', 'learner,text\nJan,Elle donne me un livre.\njan,Mon hippopotame dort.'),
      written('scan.pdf', 'not a PDF'),
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('scan.pdf')]);
    expect(readdirSync(join(folder, 'out'))).toEqual(['Ann.docx', 'Jan (2).docx', 'Jan.docx']);
    expect(partsOf(readFileSync(join(folder, 'out', 'Ann.docx'))).margin).toContain('rouge voiture → voiture rouge');
  });

  test('feedback never writes over an essay', () => {
    mkdirSync(join(folder, 'essays'));
    const content = Buffer.from(docx(['Il pose lui une question.']));
    const essay = written('essays/Eva.docx', content);
    for (const given of [essay, join(folder, 'essays')])
      expect(feedback('essays', given)).toMatchObject({ status: 2, stderr: expect.stringContaining('overwritten') });
    expect(readFileSync(essay).equals(content)).toBe(true);
  });

  test('library --json prints all that is stored', () => {
    mkdirSync(join(folder, 'data'), { recursive: true });
    for (const name of readdirSync(join(folder, 'data'))) rmSync(join(folder, 'data', name), { recursive: true });
    written('data/calque.sqlite', gunzipSync(readFileSync('test/app/released/0.1.0.calque')));
    const { classes, learners, entries, lessons } = JSON.parse(calque('library', '--json').stdout);
    expect([classes[0].name, learners[0].name, lessons.length]).toEqual(['9b', 'Leo', 1]);
    expect(entries[0]).toMatchObject({
      text: expect.stringMatching(/^Je suis quinze ans/),
      title: 'Ma famille',
      notes: 'Handed in late',
      tags: ['unit 3'],
      review: { decisions: ['accepted', 'dismissed'] },
    });
    expect(calque('library').stdout).toMatch(/9b +Leo +Ma famille/);
  });
});
