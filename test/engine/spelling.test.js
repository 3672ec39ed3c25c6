import { describe, expect, test } from 'vitest';
import { check, correct } from '../calque.js';

describe('restorations', () => {
  test.each([
    ['fr', 'Je suis deja fatigue.', 'Je suis déjà fatigué.'],
    ['fr', 'Il est alle a Paris en ete.', 'Il est allé à Paris en été.'],
    ['fr', 'Elle est trés gentille.', 'Elle est très gentille.'],
    ['fr', 'Je ne sais pas pk il pleure bcp.', 'Je ne sais pas pourquoi il pleure beaucoup.'],
    ['es', 'Manana voy a la estacion.', 'Mañana voy a la estación.'],
    [
      'de',
      'Ich moechte fuer meine Mutter ein schoenes Buch kaufen.',
      'Ich möchte für meine Mutter ein schönes Buch kaufen.',
    ],
    ['it', 'Non so perche la citta è vuota.', 'Non so perché la città è vuota.'],
    ['lt', 'Siandien labai grazi diena.', 'Šiandien labai graži diena.'],
    ['en', 'I dont know wat u mean.', "I don't know what you mean."],
    ['en', 'These poeple beleive it.', 'These people believe it.'],
  ])('%s: %s', async (target, typed, right) => expect(await correct(target, typed)).toBe(right));

  test('the same letters are restored in one place and left in another', async () =>
    expect(await correct('fr', 'Elle a parle a son frere.')).toBe('Elle a parlé à son frère.'));

  test('a learner’s own ending is no typing slip', async () =>
    expect((await check('en', 'She goed home.')).findings).toMatchObject([{ kind: 'verb-form', replacement: 'went' }]));

  test('a finding says which kind of slip it is', async () => {
    const { findings } = await check('fr', 'Il y a deja bcp de prolbèmes.');
    expect(findings.map(({ kind, construction, replacement }) => [kind, construction, replacement])).toEqual([
      ['spelling', 'accents', 'déjà'],
      ['spelling', 'chat-spelling', 'beaucoup'],
      ['spelling', 'typo', 'problèmes'],
    ]);
  });
});

describe('what is left alone', () => {
  test.each([
    ['names', 'es', 'Hablé con Ivan y con Nicolas Martin.'],
    ['names among capitalised nouns', 'de', 'Frau Mueller und Dr. Koenig sind hier.'],
    ['unknown words', 'en', 'We ate pierogi and khachapuri.'],
    ['other standard spellings', 'fr', 'A Paris, ma soeur est heureuse.'],
    ['Swiss spelling', 'de', 'Die Strasse ist gross.'],
    ['compounds', 'de', 'Das Zimmer ist katzenfreundlich.'],
    ['addresses', 'fr', 'Écris à eleve@ecole.fr ou à #deja.'],
    ['accents that were typed as two characters', 'fr', 'Il est de\u0301ja\u0300 la\u0300.'],
  ])('%s', async (_, target, text) => expect((await check(target, text)).findings).toEqual([]));
});
