import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../electron/engine/check/apply.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { check, correct, proseIn, send } from '../calque.js';

describe('corrections', () => {
  test.each([
    ['fr', 'Il pose lui une question.', 'Il lui pose une question.'],
    ['fr', 'Il a donné me son numéro.', "Il m'a donné son numéro."],
    ['fr', 'Tu peux appeler moi ?', "Tu peux m'appeler ?"],
    ['fr', 'nous toujours prenons le velo', 'nous prenons toujours le vélo'],
    ['fr', 'Elle porte une verte e\u0301charpe.', 'Elle porte une e\u0301charpe verte.'],
    ['en', 'Where live you?', 'Where do you live?'],
    ['en', 'She told me a story amazing.', 'She told me an amazing story.'],
    ['en', 'We asked what time was it.', 'We asked what time it was.'],
    ['es', 'Son mis favoritas canciones.', 'Son mis canciones favoritas.'],
    ['es', 'Ellos son mis amigos mejores.', 'Ellos son mis mejores amigos.'],
    ['de', 'Gestern wir haben gesehen einen Film.', 'Gestern haben wir einen Film gesehen.'],
    ['de', 'Ich bleibe hier, weil ich bin müde.', 'Ich bleibe hier, weil ich müde bin.'],
    ['it', 'Maria scrive mi ogni giorno.', 'Maria mi scrive ogni giorno.'],
    ['pt', 'Nós moramos numa amarela casa.', 'Nós moramos numa casa amarela.'],
    ['nl', 'Gisteren wij waren in de stad.', 'Gisteren waren wij in de stad.'],
    ['sv', 'Han säger att han kan inte simma.', 'Han säger att han inte kan simma.'],
    ['ru', 'Книга лежит столе на.', 'Книга лежит на столе.'],
    ['zh', '他吃饭在食堂。', '他在食堂吃饭。'],
    ['zh', '他們學習在圖書館。', '他們在圖書館學習。'],
    ['ja', '母はを新聞読みます。', '母は新聞を読みます。'],
    ['lt', 'Mes važiuojame miestą į.', 'Mes važiuojame į miestą.'],
  ])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));

  test('a finding names its construction, compares the languages, and says that it matches native order', async () => {
    const { findings } = await check('fr', 'Il pose lui une question.', 'en');
    expect(findings).toMatchObject([
      {
        kind: 'order',
        start: 3,
        end: 11,
        replacement: 'lui pose',
        construction: 'object-pronoun',
        matchesNative: true,
      },
    ]);
    expect(findings[0].message).toMatch(
      /^Object pronouns .* go before the conjugated verb.* English puts an object pronoun after the verb\./,
    );
  });

  test('it does not blame a native language that orders the words as the target does', async () => {
    const [finding] = (await check('fr', 'Il pose lui une question.', 'es')).findings;
    expect(finding.matchesNative).toBe(false);
    expect(finding.message).not.toContain('Spanish');
  });

  test('each of several findings can be applied alone, and the rest of the text stays as typed', async () => {
    const text = '😀  Ma sœur a une italienne voiture et elle prête me ses clés.\r\n\r\nTout   va bien.';
    const { findings, corrected } = await check('fr', text);
    expect(corrected).toBe('😀  Ma sœur a une voiture italienne et elle me prête ses clés.\r\n\r\nTout   va bien.');
    expect(applyEdits(text, findings.slice(1))).toContain('italienne voiture et elle me prête');
  });

  test('a long text gives the same findings as its parts, at the right offsets', async () => {
    const part = `${proseIn('fr', 1)} Elle prête me ses clés.\n\n`;
    expect(await correct('fr', part.repeat(25))).toBe((await correct('fr', part)).repeat(25));
  });

  test('an order correction keeps the words', () => {
    const wordsOf = (text) =>
      text
        .toLowerCase()
        .match(/\p{L}+/gu)
        .sort();
    const shuffled = fc.constantFrom(...Object.values(EXAMPLES.nl)).chain((sentence) => {
      const words = sentence.split(' ');
      return fc.shuffledSubarray(words, { minLength: words.length });
    });
    return fc.assert(
      fc.asyncProperty(shuffled, async (words) => {
        const [{ value }] = await send('check', { target: 'nl', texts: [words.join(' ')], kinds: ['order'] });
        expect(wordsOf(value.corrected)).toEqual(wordsOf(words.join(' ')));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('what is left alone', () => {
  test.each([
    ['fr', 'Prends-le avec toi.'],
    ['fr', 'Tu viens avec nous ?'],
    ['fr', "C'est un vieux château."],
    [
      'fr',
      'Il a dit ceci. The weather in London is always terrible in winter. Puis il est parti avec ses deux enfants et son chien.',
    ],
    ['fr', 'Dans le jardin les enfants jouent.'],
    ['en', 'There is nothing new here.'],
    ['de', 'Diesen Mann kenne ich nicht.'],
    ['es', 'Te lo voy a contar.'],
    ['pt', 'Ele disse-me a verdade.'],
    ['pt', 'Ele me disse a verdade.'],
    ['ru', 'Письмо написал мой брат.'],
    ['ru', 'Мой брат письмо написал.'],
    ['ru', 'Мой брат газету читает.'],
    ['ja', '新聞を父は読みます。'],
    ['de', 'Du kommst morgen?'],
    ['lt', 'Mano brolis laikraštį skaito.'],
    ['lt', 'Laišką parašė mano brolis.'],
  ])('%s: %s', async (target, text) => expect((await check(target, text)).findings).toEqual([]));
});

test('text that cannot be checked gets its own message, and the other texts go on', async () => {
  const texts = [' ', '12 + 34', 'Das Wetter ist heute wirklich schön.', 'Il pleut.'];
  expect((await send('check', { target: 'fr', texts })).map((result) => result.message)).toEqual([
    expect.stringContaining('empty'),
    expect.stringContaining('no words'),
    'This does not look like French. It may be German.',
    undefined,
  ]);
});
