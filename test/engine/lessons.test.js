import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { resplit, splitsIn } from '../../electron/engine/check/lessons/splits.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { checkerFor } from '../../electron/workers/checkers.ts';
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
    ['order', 'Elle a une italienne voiture.', 'Mon frère a une italienne voiture.', 'Nous avons la maison vendu.'],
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

  test('of a real word holds only between its neighbours', async () => {
    await teachFine('fr', 'Elle chante a cappella.');
    await teachFine('fr', 'Il est alle a Paris.');
    expect(await correct('fr', 'Elle chante a cappella.')).toBe('Elle chante a cappella.');
    expect(await correct('fr', 'Le train part a midi.')).toBe('Le train part à midi.');
  });

  test('works on a taught correction, which can then be taught again', async () => {
    const lesson = { kind: 'correction', sentence: 'Il mange une pomme.', corrected: 'Il croque une pomme.' };
    await teach('fr', lesson);
    await teachFine('fr', 'Il mange une poire.');
    expect(await correct('fr', 'Il mange une poire. Il mange une pomme.')).toBe(
      'Il mange une poire. Il croque une pomme.',
    );
    await teachFine('fr', lesson.sentence);
    expect(await correct('fr', lesson.sentence)).toBe(lesson.sentence);
    await teach('fr', lesson);
    expect(await correct('fr', lesson.sentence)).toBe(lesson.corrected);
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
    await teach('fr', { kind: 'correction', sentence: 'Je possède vingt livres.', corrected: "J'ai vingt livres." });
    const [finding] = (await check('fr', 'Je possède vingt livres et un chat.', 'en')).findings;
    expect(finding).toMatchObject({ construction: 'taught', start: 0, end: 10, replacement: "J'ai" });
    expect(await correct('fr', 'Je possède un chat.')).toBe('Je possède un chat.');
  });

  test('is not corrected further', async () => {
    const [sentence, corrected] = ['Meine Schwester wohnen in Bonn.', 'Meine Schwestern wohnen in Bonn.'];
    await teach('de', { kind: 'correction', sentence, corrected });
    expect(await correct('de', sentence)).toBe(corrected);
    expect(await correct('de', 'Meine Schwester wohnen in Köln.')).toBe('Meine Schwestern wohnen in Köln.');
  });

  test('is not applied to its own result, nor a question’s to a statement', async () => {
    await teach('fr', { kind: 'correction', sentence: 'Tu viens ?', corrected: 'Est-ce que tu viens ?' });
    expect(await correct('fr', 'Tu viens ? Tu viens demain ?')).toBe(
      'Est-ce que tu viens ? Est-ce que tu viens demain ?',
    );
    const right = 'Est-ce que tu viens ? Est-ce que tu viens demain ? Tu viens demain.';
    expect(await correct('fr', right)).toBe(right);
  });

  test('of punctuation stays in its sentence', async () => {
    await teach('fr', { kind: 'correction', sentence: 'Je vais bien', corrected: 'Je vais bien.' });
    expect(await correct('fr', 'Je vais bien')).toBe('Je vais bien.');
    expect(await correct('fr', 'Je vais bien manger')).toBe('Je vais bien manger');
  });

  test('comes out as taught, and its result is left alone', () => {
    const words = fc.array(fc.constantFrom(...'le la chat Marie mange deja a de très , l’eau pas'.split(' ')), {
      maxLength: 5,
    });
    const sentence = fc
      .tuple(fc.constantFrom('Elle', 'Nous', 'le chien'), words, fc.constantFrom('.', ' ?', ''))
      .map(([first, rest, stop]) => [first, ...rest].join(' ') + stop);
    return fc.assert(
      fc.asyncProperty(sentence, sentence, async (sentence, corrected) => {
        fc.pre(sentence !== corrected);
        await teach('fr', { kind: 'correction', sentence, corrected });
        const results = [await correct('fr', sentence), await correct('fr', corrected)];
        await send('undoLesson', { id: taught.pop() });
        expect(results).toEqual([corrected, corrected]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('that is taught twice in a row is one lesson', async () => {
    const lesson = { kind: 'correction', sentence: 'Il dort.', corrected: 'Il dormait.' };
    await teach('fr', lesson);
    await teach('fr', lesson);
    expect(taught.pop()).toBe(taught[0]);
  });

  test('of order counts for the same move past other words of the kind', async () => {
    const lessons = [
      { kind: 'correction', language: 'en', sentence: 'I also can swim.', corrected: 'I can also swim.' },
    ];
    const sides = { target: { code: 'en', evidence: {}, habits: {} } };
    const { reader, taught } = await checkerFor({ code: 'en', sides, modelId: '', lessons });
    const [{ tree }] = await reader.read([reader.tokenize('We also must leave.')]);
    expect(taught.swaps.bonusFor(tree, { from: 1, middle: 2, to: 3 })).toBeGreaterThan(1);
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
      fc.property(fc.array(fc.stringMatching(/^[a-z]{1,3}$/), { minLength: 2, maxLength: 6 }), (words) => {
        const text = words.join('');
        const tokens = resplit(tokenize(text, {}), splitsIn(tokenize(text, {}), words.join(' ')));
        expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map(({ form }) => form));
        expect(tokens.map(({ form }) => form)).toEqual(words);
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
