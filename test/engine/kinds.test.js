import { describe, expect, test } from 'vitest';
import { setLocale, LOCALES } from '../../electron/engine/wording/locale.ts';
import { check, correct } from '../calque.js';

describe.each(
  Object.entries({
    article: [
      ['en', 'Last week we rented small boat.', 'Last week we rented a small boat.'],
      ['fr', 'Il y a beaucoup des touristes ici.', 'Il y a beaucoup de touristes ici.'],
    ],
    preposition: [
      ['en', 'She is afraid from spiders.', 'She is afraid of spiders.'],
      ['fr', 'Il a décidé partir demain.', 'Il a décidé de partir demain.'],
      ['es', 'Ayer llamé mi abuela.', 'Ayer llamé a mi abuela.'],
      ['ja', '駅で友達を会いました。', '駅で友達に会いました。'],
    ],
    pronoun: [
      ['en', 'Is very cold today.', 'It is very cold today.'],
      ['fr', "C'est le gâteau qui je préfère.", "C'est le gâteau que je préfère."],
      ['de', 'Ich interessiere für Musik.', 'Ich interessiere mich für Musik.'],
    ],
    auxiliary: [
      ['en', 'Why you like this song?', 'Why do you like this song?'],
      ['fr', 'Il a venu hier soir.', 'Il est venu hier soir.'],
      ['de', 'Wir haben nach Hamburg geflogen.', 'Wir sind nach Hamburg geflogen.'],
    ],
    'verb-form': [
      ['en', "They didn't came to the party.", "They didn't come to the party."],
      ['de', 'Ich aufstehe um sieben Uhr.', 'Ich stehe um sieben Uhr auf.'],
      ['en', 'She buyed a ticket.', 'She bought a ticket.'],
      ['fr', 'Nous avons regarder un film.', 'Nous avons regardé un film.'],
      ['fr', 'Il a prendu son manteau.', 'Il a pris son manteau.'],
    ],
    agreement: [
      ['fr', 'Ma frère se lève toujours très tôt.', 'Mon frère se lève toujours très tôt.'],
      ['de', 'Ich kenne der Lehrer.', 'Ich kenne den Lehrer.'],
      ['fr', 'Elles sont sorti ensemble.', 'Elles sont sorties ensemble.'],
      ['pt', 'As meninas são bonitos.', 'As meninas são bonitas.'],
      ['nl', 'Wij woont in Utrecht.', 'Wij wonen in Utrecht.'],
      ['sv', 'Vi har ett stor hus.', 'Vi har ett stort hus.'],
      ['ru', 'Это моя новый машина.', 'Это моя новая машина.'],
    ],
    contraction: [
      ['fr', 'Voici la clé de le garage.', 'Voici la clé du garage.'],
      ['fr', 'Je pense que il dort.', "Je pense qu'il dort."],
      ['es', 'Vamos a el mercado.', 'Vamos al mercado.'],
      ['en', 'It was a honest answer.', 'It was an honest answer.'],
    ],
    phrase: [
      ['fr', 'Mon frère est douze ans.', 'Mon frère a douze ans.'],
      ['en', 'We did a big mistake.', 'We made a big mistake.'],
    ],
    spelling: [['de', 'Wir haben einen hund.', 'Wir haben einen Hund.']],
  }),
)('%s', (kind, cases) =>
  test.each(cases)('%s: %s', async (target, wrong, right) => {
    const { corrected, findings } = await check(target, wrong);
    expect([corrected, ...findings.map((finding) => finding.kind)]).toEqual([right, kind]);
  }),
);

describe('an explanation', () => {
  const findingOn = async (...question) => (await check(...question)).findings[0];

  test('says how the native language differs, and only where it does', async () => {
    expect(await findingOn('en', 'Last week we rented small boat.', 'ru')).toMatchObject({
      matchesNative: true,
      message: expect.stringMatching(
        /^One of .* takes an article .*\. Russian has no articles\. Add “a” before “small”\.$/,
      ),
    });
    expect(await findingOn('en', 'Last week we rented small boat.', 'de')).toMatchObject({
      matchesNative: false,
      message: expect.stringMatching(/^One of .* takes an article .*”\. Add “a” before “small”\.$/),
    });
  });

  test.each([
    ['Nous allons à la concert.', 'Write “au”, not “à la”.'],
    ['Il habite près du gare.', 'Write “de la”, not “du”.'],
  ])('of a fused article’s gender quotes both words: %s', async (text, advice) =>
    expect(await findingOn('fr', text)).toMatchObject({ kind: 'agreement', message: expect.stringContaining(advice) }),
  );

  test('names no gender that the noun does not have', async () =>
    expect((await findingOn('fr', 'Elle a oublié son clés.')).message).toContain('“clés” (plural): “ses”'));

  test('of a set phrase gives the right one', async () =>
    expect((await findingOn('fr', 'Mon frère est douze ans.', 'en')).message).toBe(
      'French says “avoir … ans”. What is written here matches English word for word.',
    ));

  test('draws a word that is added, which links to none', async () => {
    const { start, end, replacement, crossing } = await findingOn('es', 'Ayer llamé mi abuela.');
    expect([start, end, replacement]).toEqual([11, 13, 'a mi']);
    expect(crossing.after.filter(({ isMarked }) => isMarked)).toMatchObject([{ form: 'a' }]);
    expect(crossing.links).toEqual([0, 1, 3, 4, 5]);
  });

  test('is in each language of the interface', async () => {
    const messages = new Set();
    for (const locale of LOCALES.toReversed()) {
      setLocale(locale);
      messages.add((await findingOn('fr', 'Nous avons regarder un film.', 'zh')).message);
    }
    expect(messages.size).toBe(LOCALES.length);
  });
});

describe('several mistakes', () => {
  test.each([
    ['fr', "Je suis vingt ans et j'ai allé à France.", "J'ai vingt ans et je suis allé en France."],
    ['fr', 'Je aime le école.', "J'aime l'école."],
  ])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));
});

describe('no damage', () => {
  test.each([
    ['en', 'We went Europe to.', 'We went to Europe.'],
    ['es', '—Yo quiero lo —dijo Ana.', '—Yo lo quiero —dijo Ana.'],
    ['de', 'Ich habe gewohnt in der Hauptstr. 5.', 'Ich habe in der Hauptstr. 5 gewohnt.'],
    ['fr', 'Je veux voir la.', 'Je veux la voir.'],
  ])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));

  test.each([
    ['es', 'La ciudad fue fundada en el año 300 a. C.'],
    ['fr', 'Chère Marie,\nmerci pour ta lettre.'],
    ['es', 'Querida Ana:\nGracias por tu carta.'],
    ['fr', "C'est un homme grand."],
    ['es', 'Tienen el control pleno de la empresa.'],
    ['fr', 'Il travaille pour une entreprise de transport japonaise.'],
    ['fr', 'Les étudiant(e)s sont en vacances.'],
    ['fr', 'Les étudiant·e·s sont motivé·e·s.'],
    ['fr', 'Les horaires sont sur lycee.fr depuis hier.'],
    ['en', 'He carried a box of tools that weighs ten kilos.'],
  ])('%s: %s', async (target, text) => expect((await check(target, text)).findings).toEqual([]));
});
