import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../electron/engine/limits.ts';
import { heldOf, revised } from '../../electron/engine/predict/revision.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { analyse, predict, send } from '../calque.js';

describe('a correct target sentence', () => {
  test.each([
    ['en', 'fr', 'Il lui pose une question.', 'Il pose lui une question.'],
    ['de', 'fr', 'Nous avons vendu la maison.', 'Nous avons la maison vendu.'],
    ['fr', 'en', 'He has an orange cat.', 'He has a cat orange.'],
    ['en', 'de', 'Morgen fahren wir nach Bonn.', 'Morgen wir fahren nach Bonn.'],
    ['en', 'es', 'Mi madre te conoce.', 'Mi madre conoce te.'],
  ])('%s to %s: %s', async (native, target, text, mistake) =>
    expect((await predict(native, target, text))[0].text).toBe(mistake),
  );

  test('the mistake is drawn with the moved word marked', async () => {
    const [{ crossing }] = await predict('en', 'fr', 'Il lui pose une question.');
    expect(crossing.links).toEqual([0, 2, 1, 3, 4, 5]);
    expect(crossing.after.filter(({ isMarked }) => isMarked)).toMatchObject([{ form: 'lui' }]);
  });

  test('no mistake is filed under a rule that its advice goes against', async () => {
    const mistakes = await predict('en', 'de', 'Nach dem Konzert haben wir den letzten Bus verpasst.');
    expect(
      mistakes.filter(
        ({ construction, message }) => construction === 'pronoun-and-adverb' && /“wir” goes after/.test(message),
      ),
    ).toEqual([]);
  });

  test('depends on the native language', async () => {
    expect(await predict('es', 'fr', 'Il lui pose une question.')).not.toContainEqual(
      expect.objectContaining({ construction: 'object-pronoun' }),
    );
  });

  test('a set phrase is not taken apart', async () => {
    const texts = (await predict('en', 'fr', 'Quand est-ce que tu vas nous voir ?')).map(({ text }) => text);
    expect(texts).toContain('Quand est-ce que tu vas voir nous ?');
    expect(texts.filter((text) => !text.startsWith('Quand est-ce que'))).toEqual([]);
  });

  test.each(['Bonjour.', 'Le chat mange une souris.'])('no mistake is invented for “%s”', async (text) =>
    expect(await predict('en', 'fr', text)).toEqual([]),
  );
});

describe('a native sentence', () => {
  test.each([
    ['fr', 'He asks him a question.', 'He him asks a question.'],
    ['fr', 'She wants an orange car.', 'She wants a car orange.'],
    ['fr', 'She has many good friends.', 'She has many good friends.'],
    ['de', 'I know that she has read the book.', 'I know that she the book read has.'],
    ['de', 'She did not buy the book.', 'She did buy the book not.'],
    ['de', 'We have sold the house.', 'We have the house sold.'],
    ['ja', 'Cats eat fish.', 'Cats fish eat.'],
    ['fr', 'The dog eats meat.', 'The dog eats meat.'],
  ])('in the order of %s: %s', async (target, text, moved) => {
    const { language, sentences } = await analyse('en', target, text);
    expect([language, textOf(sentences[0].inTargetOrder)]).toEqual(['en', moved]);
  });

  test('has glosses in a pair with English, and in no other', async () => {
    const glossesOf = async (...request) =>
      (await analyse(...request)).sentences[0].inTargetOrder.map(({ gloss }) => gloss);
    expect(await glossesOf('en', 'de', 'We have sold the house.')).toEqual(['', '', '', 'Haus', 'verkauft', '']);
    expect(await glossesOf('fr', 'en', 'Elle a une voiture rouge.')).toEqual(['', 'has', '', 'red', 'car', '']);
    expect(new Set(await glossesOf('fr', 'de', 'Elle a une voiture rouge.'))).toEqual(new Set([undefined]));
  });

  test('in a language that Calque cannot read asks for a target sentence', async () => {
    await expect(analyse('tr', 'fr', 'Bugün hava çok güzel değil mi?')).rejects.toThrow(
      'Calque cannot read Turkish. Type a sentence in French instead.',
    );
  });
});

test('several sentences are analysed each for itself, the same when they are met again further on', async () => {
  const text = 'Elle voit nous souvent. Il lui pose une question.';
  const [first, later] = [await analyse('en', 'fr', text), await analyse('en', 'fr', `Bonjour. ${text}`)];
  expect(first.sentences.map(({ findings }) => findings.length)).toEqual([1, 0]);
  expect(later.corrected).toBe('Bonjour. Elle nous voit souvent. Il lui pose une question.');
});

test('a revision carries only the sentences that changed, and adds up to the whole analysis', async () => {
  const earlier = await analyse('en', 'fr', 'Il dort. Elle voit nous souvent.');
  const text = 'Il dort encore. Elle voit nous souvent.';
  const revision = await send('revise', { native: 'en', target: 'fr', text, held: heldOf(earlier) });
  expect(revision.sentences[1]).toEqual({ start: 16, end: 39 });
  expect(revised(earlier, revision)).toEqual(await analyse('en', 'fr', text));
});

test('the user can overrule the language', async () => {
  expect((await analyse('en', 'fr', 'Il dort.', 'en')).language).toBe('en');
});

test.each([
  ['en', 'fr', '', /empty/],
  ['en', 'fr', 'Ich habe heute leider keine Zeit.', /neither English nor French/],
  ['en', 'fr', 'a '.repeat(LIMITS.predictedText), /too long/],
  ['xx', 'fr', 'Il dort.', /Unknown language code “xx”/],
  ['fr', 'fr', 'Il dort.', /Both languages are French/],
  ['en', 'fi', 'Hän nukkuu.', /cannot read Finnish/],
])('refusals name their cause (%#)', (native, target, text, message) =>
  expect(analyse(native, target, text)).rejects.toThrow(message),
);
