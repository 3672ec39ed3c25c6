import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../electron/engine/limits.ts';
import { knownIn, revised } from '../../electron/engine/predict/revision.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { cardsOf } from '../../electron/engine/predict/likelihood.ts';
import { plain } from '../../electron/engine/text/letters.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { analyse, correct, predict, send } from '../calque.js';

const textsOf = async (...request) => (await predict(...request)).map(({ text }) => text);

describe('a correct target sentence', () => {
  test.each([
    ['en', 'fr', 'Il lui pose une question.', 'Il pose lui une question.'],
    ['de', 'fr', 'Nous avons vendu la maison.', 'Nous avons la maison vendu.'],
    ['fr', 'en', 'He has an orange cat.', 'He has a cat orange.'],
    ['en', 'de', 'Morgen fahren wir nach Bonn.', 'Morgen wir fahren nach Bonn.'],
    ['en', 'de', 'Deshalb möchte ich bleiben.', 'Deshalb ich möchte bleiben.'],
    ['en', 'es', 'Mi madre te conoce.', 'Mi madre conoce te.'],
  ])('has its first mistake of order, %s to %s: %s', async (native, target, text, mistake) =>
    expect((await predict(native, target, text)).find(({ kind }) => kind === 'order').text).toBe(mistake),
  );

  test.each([
    ['en', 'fr', "J'ai vingt ans.", 'phrase', 'Je suis vingt ans.'],
    ['es', 'en', 'It is raining.', 'pronoun', 'Is raining.'],
    ['ru', 'en', 'I bought a car.', 'article', 'I bought car.'],
    ['en', 'fr', 'Elle est partie hier.', 'auxiliary', 'Elle a partie hier.'],
    ['en', 'es', 'La casa es bonita.', 'agreement', 'La casa es bonito.'],
    ['en', 'fr', "Je n'ai rien compris.", 'order', "Je n'ai compris rien."],
  ])('invites mistakes of every kind, %s to %s: %s', async (native, target, text, kind, mistake) =>
    expect(await predict(native, target, text)).toContainEqual(expect.objectContaining({ kind, text: mistake })),
  );

  test('gives one kind alone when asked to', async () => {
    const kindsOf = async (kind) =>
      new Set((await predict('en', 'fr', 'Elle lui montre la petite maison.', kind)).map(({ kind }) => kind));
    expect((await kindsOf()).size).toBeGreaterThan(1);
    expect([...(await kindsOf('agreement')), ...(await kindsOf('order'))]).toEqual(['agreement', 'order']);
    expect(await kindsOf('spelling')).toEqual(new Set());
  });

  test.each([
    ['en', 'fr'],
    ['zh', 'en'],
    ['tr', 'de'],
  ])('from %s, no prediction in %s is a matter of spelling, and the checker undoes each', async (native, target) => {
    const sentences = Object.values(EXAMPLES[target]).slice(0, 12);
    const predicted = await Promise.all(sentences.map((right) => predict(native, target, right)));
    expect(predicted.flat().length).toBeGreaterThan(2 * sentences.length);
    expect(predicted.flat().map(({ kind }) => kind)).not.toContain('spelling');
    for (const [index, mistakes] of predicted.entries())
      for (const { text } of mistakes) expect(plain(await correct(target, text))).toBe(plain(sentences[index]));
  });

  test('shows word order first, and a construction once', () => {
    const [article, adjective] = [
      { kind: 'article', construction: 'article' },
      { kind: 'order', construction: 'adjective' },
    ];
    expect(cardsOf([article, { ...article, text: 'again' }, adjective])).toEqual([adjective, article]);
  });

  test('the mistake is drawn with the moved word marked', async () => {
    const [{ crossing }] = await predict('en', 'fr', 'Il lui pose une question.', 'order');
    expect(crossing.links).toEqual([0, 2, 1, 3, 4, 5]);
    expect(crossing.after.filter(({ isMarked }) => isMarked)).toMatchObject([{ form: 'lui' }]);
  });

  test('depends on the native language', async () => {
    const [sentence, mistake] = ['Il lui pose une question.', 'Il pose lui une question.'];
    expect(await textsOf('en', 'fr', sentence)).toContain(mistake);
    expect(await textsOf('es', 'fr', sentence)).not.toContain(mistake);
    expect(await textsOf('es', 'fr', "J'ai vingt ans.")).not.toContain('Je suis vingt ans.');
  });

  test('a speaker of a language without articles is likelier to drop one', async () => {
    const likelihoodFor = async (native) =>
      (await predict(native, 'en', 'She opened the window.')).find(({ text }) => text === 'She opened window.')
        ?.likelihood ?? 0;
    expect(await likelihoodFor('ko')).toBeGreaterThan(3 * (await likelihoodFor('de')));
  });

  test('a set phrase is not taken apart', async () => {
    const texts = await textsOf('en', 'fr', 'Quand est-ce que tu vas nous voir ?', 'order');
    expect(texts).toContain('Quand est-ce que tu vas voir nous ?');
    expect(texts.filter((text) => !text.startsWith('Quand est-ce que'))).toEqual([]);
  });

  test('no mistake is invented', async () => {
    expect(await predict('en', 'fr', 'Bonjour.')).toEqual([]);
    expect(await predict('en', 'fr', 'Le chat mange une souris.', 'order')).toEqual([]);
  });
});

describe('a native sentence', () => {
  test.each([
    ['fr', 'He asks him a question.', 'He him asks a question.'],
    ['fr', 'She wants an orange car.', 'She wants a car orange.'],
    ['fr', 'She has many good friends.', 'She has many good friends.'],
    ['de', 'I know that she has read the book.', 'I know that she the book read has.'],
    ['de', 'She did not buy the book.', 'She did the book not buy.'],
    ['de', 'My bag is heavier than yours.', 'My bag is heavier than yours.'],
    ['fr', 'We want them to leave.', 'We want them to leave.'],
    ['de', 'We have sold the house.', 'We have the house sold.'],
    ['ja', 'Cats eat fish.', 'Cats fish eat.'],
    ['fr', 'The dog eats meat.', 'The dog eats meat.'],
  ])('in the order of %s: %s', async (target, text, moved) => {
    const { language, sentences } = await analyse('en', target, text);
    expect([language, textOf(sentences[0].inTargetOrder)]).toEqual(['en', moved]);
  });

  test('that ends in an abbreviation keeps its stop when that moves', async () => {
    const { sentences } = await analyse('en', 'ja', 'The shop opens at 9 a.m.');
    expect(textOf(sentences[0].inTargetOrder)).toMatch(/a\.m\. .*opens\.$/);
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

test('a revision carries only the sentences that changed, and adds up to the whole analysis less its predictions', async () => {
  const checked = async (text) =>
    (await send('analyse', { native: 'en', target: 'fr', texts: [text], kinds: [] }))[0].value;
  const earlier = await checked('Il dort. Elle voit nous souvent.');
  const text = 'Il dort encore. Elle voit nous souvent.';
  const revision = await send('revise', { native: 'en', target: 'fr', text, known: knownIn(earlier) });
  expect(revision.sentences[1]).toEqual({ start: 16, end: 39 });
  expect(revised(earlier, revision)).toEqual(await checked(text));
  expect(revised(earlier, revision).corrected).toBe('Il dort encore. Elle nous voit souvent.');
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
