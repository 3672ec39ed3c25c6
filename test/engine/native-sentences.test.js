import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../electron/engine/text/token.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { analyse, send } from '../calque.js';

const answerTo = async (target, text) => (await analyse('en', target, text, 'en')).sentences[0];

test.each([
  ['de', 'I do not eat meat.', 'I do eat not meat.'],
  ['fr', "I don't like my brother's new car.", "I do like not new car my brother's."],
  ['fr', "I can't explain it.", "I can't it explain."],
  ['ja', 'I want to buy a book.', 'I a book buy to want.'],
])('in the order of %s: %s', async (target, text, moved) =>
  expect(textOf((await answerTo(target, text)).inTargetOrder)).toBe(moved),
);

test('every word is kept, once', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('fr', 'de', 'ja'),
      fc.constantFrom(...Object.values(EXAMPLES.en)),
      async (target, text) => {
        const places = (await answerTo(target, text)).inTargetOrder.map(({ from }) => from);
        expect(places.toSorted((a, b) => a - b)).toEqual([...places.keys()]);
      },
    ),
    { seed: 1, numRuns: 25 },
  ));

test('only content words are glossed', async () => {
  const { inTargetOrder } = await answerTo('ja', 'I am a student.');
  expect(inTargetOrder.filter(({ gloss }) => gloss)).toMatchObject([{ form: 'student', gloss: '学生' }]);
});

test.each([
  ['I am twenty years old.', /avoir … ans/],
  ['I miss you.', /tu me manques/],
])('“%s” gets a warning of its set phrase, and no glosses', async (text, warning) => {
  const { setPhrases, inTargetOrder } = await answerTo('fr', text);
  expect(setPhrases.join()).toMatch(warning);
  expect(inTargetOrder.filter(({ gloss }) => gloss)).toEqual([]);
});

test('a text in another script is neither passed nor saved, whatever it is read as', async () => {
  await expect(analyse('en', 'de', '本です。')).rejects.toThrow('neither English nor German');
  expect((await analyse('en', 'de', '本です。', 'de')).sentences[0].otherLanguage).toBeDefined();
  const saving = send('saveAnalysis', { native: 'en', target: 'de', typedIn: 'de', text: '本です。' });
  await expect(saving).rejects.toThrow('does not look like German');
});
