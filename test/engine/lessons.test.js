import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { resplit, splitsIn } from '../../electron/engine/check/lessons/splits.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { analyse, check, predict, send } from '../calque.js';

const taught = [];
afterEach(() => Promise.all(taught.splice(0).map((id) => send('undoLesson', { id }))));

const nativeFor = (target) => (target === 'en' ? 'fr' : 'en');
const teach = async (target, lesson) =>
  taught.push(await send('teach', { native: nativeFor(target), target, lesson: { language: target, ...lesson } }));
const teachFine = (target, sentence) => teach(target, { kind: 'fine', sentence, start: 0, end: sentence.length });
const correct = async (target, text) => (await check(target, text, nativeFor(target))).corrected;
const structure = (target, sentence) =>
  send('structure', { native: nativeFor(target), target, language: target, sentence });

describe('“this is fine”', () => {
  test.each([
    [
      'order',
      'Elle porte une verte écharpe.',
      'Mon frère a perdu sa verte écharpe hier.',
      'Elle a une italienne voiture.',
    ],
    ['agreement', 'Les enfants joue dehors.', 'Le soir, nos enfants joue aux cartes.', 'Les chiens aboie dehors.'],
    ['spelling', 'Il y a bcp de monde.', 'Elle travaille bcp.', 'Elle est deja partie.'],
  ])('spares the same %s in another sentence, and no other mistake', async (_, sentence, similar, unrelated) => {
    expect(await correct('fr', similar)).not.toBe(similar);
    await teachFine('fr', sentence);
    expect([await correct('fr', sentence), await correct('fr', similar)]).toEqual([sentence, similar]);
    expect(await correct('fr', unrelated)).not.toBe(unrelated);
  });

  test('concerns only the finding that it was said of', async () => {
    await teach('fr', { kind: 'fine', sentence: 'Il y a deja bcp de monde.', start: 12, end: 15 });
    expect(await correct('fr', 'Il y a deja bcp de monde.')).toBe('Il y a déjà bcp de monde.');
  });

  test('takes a predicted mistake away', async () => {
    await teachFine('fr', 'Il pose lui une question.');
    expect((await predict('en', 'fr', 'Il lui pose une question.')).map(({ text }) => text)).not.toContain(
      'Il pose lui une question.',
    );
  });
});

describe('a correction', () => {
  test('is repeated beside the same words, and not elsewhere', async () => {
    await teach('fr', { kind: 'correction', sentence: 'Je suis vingt ans.', corrected: "J'ai vingt ans." });
    const [finding] = (await check('fr', 'Je suis vingt ans et un chat.', 'en')).findings;
    expect(finding).toMatchObject({ construction: 'taught', start: 0, end: 7, replacement: "J'ai" });
    expect(await correct('fr', 'Je suis content.')).toBe('Je suis content.');
  });

  test('of order reaches other words of the same kind', async () => {
    const [similar, mended] = ['We also must leave.', 'We must also leave.'];
    expect(await correct('en', similar)).toBe(similar);
    await teach('en', { kind: 'correction', sentence: 'I also can swim.', corrected: 'I can also swim.' });
    expect(await correct('en', similar)).toBe(mended);
  });

  test('of order is not repeated where the same words are right', async () => {
    await teach('de', {
      kind: 'correction',
      sentence: 'Heute ich habe eine Prüfung.',
      corrected: 'Heute habe ich eine Prüfung.',
    });
    expect(await correct('de', 'Ich habe eine Katze.')).toBe('Ich habe eine Katze.');
  });

  test('that is wrong spoils no unrelated sentence', async () => {
    const sentences = Object.values(EXAMPLES.fr).join(' ');
    await teach('fr', { kind: 'correction', sentence: 'Il a un vélo rouge.', corrected: 'Il a un rouge vélo.' });
    await teach('fr', { kind: 'correction', sentence: 'Le train part.', corrected: 'La train part.' });
    expect(await correct('fr', sentences)).toBe(sentences);
    expect(await correct('fr', 'Elle a une italienne voiture.')).toBe('Elle a une voiture italienne.');
  });
});

test('a word keeps the class that it is given, beside either of its neighbours', async () => {
  const tagIn = async (sentence) => (await structure('en', sentence)).typed.find(({ form }) => form === 'flies').tag;
  expect(await tagIn('Time flies quickly.')).toBe('VERB');
  await teach('en', { kind: 'class', sentence: 'Time flies like an arrow.', word: 'flies', tag: 'NOUN' });
  expect([await tagIn('Time flies quickly.'), await tagIn('She flies home.')]).toEqual(['NOUN', 'VERB']);
});

describe('a split', () => {
  test('holds wherever the same letters stand together', async () => {
    await teach('zh', { kind: 'split', sentence: '他在图书馆学习。', split: '他 在 图 书馆 学习 。' });
    expect((await structure('zh', '我们去图书馆。')).typed.map(({ form }) => form)).toEqual(
      expect.arrayContaining(['图', '书馆']),
    );
  });

  test('gives the words that were asked for, at their offsets', () =>
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[a-z]{1,3}[,.]?$/), { minLength: 1, maxLength: 6 }), (words) => {
        const text = words.join('');
        const tokens = resplit(tokenize(text, {}), splitsIn(tokenize(text, {}), words.join(' ')));
        expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map(({ form }) => form));
        expect(tokens.map(({ form }) => form).join('')).toBe(text);
      }),
      { seed: 1 },
    ));
});

test('where a word’s class is a close call and the advice hangs on it, Calque asks, and the answer settles it', async () => {
  const sentences = ['ferme', 'porte', 'voile', 'garde', 'marche', 'lit', 'court', 'calme', 'vide', 'fixe'].flatMap(
    (first, _, all) =>
      all.map((second) => `La ${first} ${second} le ${all[(all.indexOf(second) + 3) % all.length]} rouge.`),
  );
  const analysis = await analyse('en', 'fr', sentences.join(' '), 'fr');
  const { start, end, question } = analysis.sentences.find(({ question }) => question);
  const sentence = analysis.text.slice(start, end);
  await teach('fr', { kind: 'class', sentence, word: question.word, tag: question.tags[1] });
  expect((await analyse('en', 'fr', sentence, 'fr')).sentences[0].question?.word).not.toBe(question.word);
});

test('lessons belong to their pair, are listed, and can be undone', async () => {
  const pair = { native: 'en', target: 'fr' };
  await teachFine('fr', 'Il y a bcp de monde.');
  expect(await send('lessons', pair)).toMatchObject([
    { id: taught[0], kind: 'fine', sentence: 'Il y a bcp de monde.' },
  ]);
  expect((await check('fr', 'Elle travaille bcp.', 'de')).corrected).toBe('Elle travaille beaucoup.');
  await send('undoLesson', { id: taught.pop() });
  expect([await send('lessons', pair), await correct('fr', 'Elle travaille bcp.')]).toEqual([
    [],
    'Elle travaille beaucoup.',
  ]);
});

test.each([
  [{ kind: 'correction', corrected: ' Il dort. ' }, 'same as the sentence'],
  [{ kind: 'correction', corrected: ' ' }, 'is empty'],
  [{ kind: 'class', word: 'mange', tag: 'NOUN' }, 'not in this sentence'],
  [{ kind: 'split', split: 'Il dor .' }, 'keeps the letters'],
])('a lesson that could teach nothing is refused (%#)', (lesson, message) =>
  expect(teach('fr', { sentence: 'Il dort.', ...lesson })).rejects.toThrow(message),
);
