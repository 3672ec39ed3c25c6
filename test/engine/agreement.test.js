import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../electron/engine/check/apply.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { valueOf } from '../../electron/result.ts';
import { check, correct, send } from '../calque.js';

describe('corrections', () => {
  test.each([
    ['en', 'The key to the cabinets are on the table.', 'The key to the cabinets is on the table.'],
    ['en', "He don't like it.", "He doesn't like it."],
    ['en', 'There is many problems.', 'There are many problems.'],
    ['en', 'This results are surprising.', 'These results are surprising.'],
    ['en', 'She has two cat.', 'She has two cats.'],
    ['en', 'My aunt lives in Rome and work in a bank.', 'My aunt lives in Rome and works in a bank.'],
    ['en', 'It is one of the best film of the year.', 'It is one of the best films of the year.'],
    ['fr', 'La clé des armoires sont sur la table.', 'La clé des armoires est sur la table.'],
    ['fr', 'La petit fille est content.', 'La petite fille est contente.'],
    ['fr', 'Je vais à la marché avec mon sœur.', 'Je vais au marché avec ma sœur.'],
    ['fr', "L'enfants jouent dehors.", 'Les enfants jouent dehors.'],
    ['fr', 'Parles-il français ?', 'Parle-t-il français ?'],
    ['es', 'La casa blanco es muy bonitos.', 'La casa blanca es muy bonita.'],
    ['es', 'Voy a la parque con mi amigos.', 'Voy al parque con mis amigos.'],
    ['de', 'Der Film, den die Kinder sieht, ist neu.', 'Der Film, den die Kinder sehen, ist neu.'],
    ['it', 'Ho comprato la zaino.', 'Ho comprato lo zaino.'],
    ['es', 'Los niños juega en la calle.', 'Los niños juegan en la calle.'],
    ['es', 'Me gusta mucho las películas.', 'Me gustan mucho las películas.'],
    ['de', 'Du gehen nach Hause.', 'Du gehst nach Hause.'],
    ['de', 'Meine Freunde hat ein neue Haus.', 'Meine Freunde haben ein neues Haus.'],
    ['de', 'Ich spiele mit der Hund.', 'Ich spiele mit dem Hund.'],
    ['it', 'La macchina rosso è di mio padre.', 'La macchina rossa è di mio padre.'],
    ['it', 'I bambini gioca in giardino.', 'I bambini giocano in giardino.'],
  ])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));

  test('a finding names the subject, and the nearer noun that is not it', async () => {
    expect((await check('en', 'The key to the cabinets are on the table.')).findings).toMatchObject([
      {
        kind: 'agreement',
        construction: 'verb-agreement',
        start: 24,
        end: 27,
        replacement: 'is',
        message: expect.stringMatching(/“key” \(singular\): “is”, not “are”\. “cabinets” is nearer/),
      },
    ]);
  });
});

describe('what is left alone', () => {
  test.each([
    ['en', 'If I were you, I would insist that he go.'],
    ['en', 'The team are playing well, and a number of fans are here.'],
    ['en', 'Two hours is a long time.'],
    ['en', 'I saw him swim and run. She can sing and dance. Let the dog bark.'],
    ['en', 'We stayed a few days and left every two hours.'],
    ['fr', 'Mon amie est arrivée. Ce sont mes parents. La plupart des gens sont gentils.'],
    ['fr', "On est allés au cinéma. Vous êtes gentil. Elle s'est lavé les mains."],
    ['fr', 'Paul et toi êtes en retard.'],
    ['fr', "Ta sœur a l'air fatiguée."],
    ['es', 'El agua está fría. El problema es grande. La mano está limpia.'],
    ['es', 'A Ana le gustan los gatos. Los estudiantes vamos al museo.'],
    ['es', 'Tanto ella como yo llegamos tarde. ¡No la toques! Hay una silla junto a la puerta.'],
    ['es', 'Me gusta el té y el café. Lleva zapatos azul oscuro.'],
    ['fr', 'Il a les yeux bleu clair.'],
    ['de', 'Er sagte, er habe keine Zeit. Das sind meine Eltern. Es gibt viele Probleme.'],
    ['de', 'Was für ein schöner Tag! Ich trinke Tee mit viel Zucker.'],
    ['de', 'Mein größtes Hobby sind Pferde. Welche Zeitung lesen Sie? Sie hat zu große Schuhe.'],
    ['de', 'Man sieht vom Turm aus den Fluss.'],
    ['en', 'She does nothing but read.'],
    ['it', 'Le uova sono fresche. Mi piacciono i gatti.'],
    ['it', 'Quella mattina ero stanco. Ecco la foto che ti ho promesso.'],
  ])('%s: %s', async (target, text) => expect((await check(target, text)).findings).toEqual([]));
});

describe('several kinds in one sentence', () => {
  const text = 'Les chat de ma voisine mangent deja une italien pizza.';
  const right = 'Les chats de ma voisine mangent déjà une pizza italienne.';

  test('make one well-formed correction, and those in the same words one finding', async () => {
    const { corrected, findings } = await check('fr', text);
    expect(corrected).toBe(right);
    expect(findings.map(({ kind, also }) => [kind, ...also.map(({ construction }) => construction)])).toEqual([
      ['agreement'],
      ['spelling'],
      ['order', 'adjective-agreement'],
    ]);
  });

  test('no sentence that is drawn as right shows another of the mistakes', async () => {
    const { findings } = await check('fr', text);
    expect(
      new Set(findings.flatMap((finding) => [finding, ...finding.also]).map(({ crossing }) => textOf(crossing.after))),
    ).toEqual(new Set([right]));
  });

  test.each([
    ['order', 'Les chat de ma voisine mangent deja une pizza italien.'],
    ['spelling', 'Les chat de ma voisine mangent déjà une italien pizza.'],
  ])('%s can be looked for alone', async (kind, corrected) =>
    expect(valueOf((await send('check', { target: 'fr', texts: [text], kinds: [kind] }))[0])).toMatchObject({
      corrected,
    }),
  );

  test('a kind that a language lacks is refused', () =>
    expect(send('check', { target: 'ja', texts: ['猫です。'], kinds: ['article'] })).rejects.toThrow(
      'does not check article in Japanese',
    ));

  test('whatever is typed, findings are in order, apart, and each changes something', () => {
    const word = fc.constantFrom(
      ..."le les l' la à de chat chats eleve petit petite mange mangent il ils lui deja bcp , -il".split(' '),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 2, maxLength: 9 }), async (words) => {
        const typed = `Je crois que ${words.join(' ').replace(/' | (?=-)/g, (gap) => gap.trim())}.`;
        const { findings, corrected } = await check('fr', typed);
        findings.forEach(({ start, end, replacement }, index) => {
          expect(start).toBeGreaterThanOrEqual(findings[index - 1]?.end ?? 0);
          expect(replacement).not.toBe(typed.slice(start, end));
        });
        expect(applyEdits(typed, findings)).toBe(corrected);
        expect(corrected).not.toMatch(/ {2}|undefined/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
