import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { identify } from '../../electron/engine/text/identify.ts';
import { passagesOf } from '../../electron/engine/text/passages.ts';
import { LONGEST_SENTENCE, sentencesOf } from '../../electron/engine/text/sentences.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { boundariesOf, profiles } from '../../electron/packs/packs.ts';

const boundaries = {};
const tokensOf = (code, text) => tokenize(text, languageOf(code).writing, (boundaries[code] ??= boundariesOf(code)));
const wordsOf = (code, text) =>
  tokensOf(code, text)
    .map(({ form }) => form)
    .join(' ');

describe('words', () => {
  test.each([
    ['fr', "Qu'a-t-il dit aujourd’hui ?", "Qu' a -t-il dit aujourd’hui ?"],
    ['fr', 'Donne-le-moi, grand-père.', 'Donne -le -moi , grand-père .'],
    ['fr', "M. Roy a rendez-vous à l' hôtel", "M. Roy a rendez-vous à l' hôtel"],
    ['en', "She can't e-mail Tom's well-known aunt.", "She ca n't e-mail Tom 's well - known aunt ."],
    ['en', 'Let`s pay $3.50 at www.example.org.', 'Let `s pay $ 3.50 at www.example.org .'],
    ['es', 'Dímelo, Carlos: ¿quieres verte con suerte?', 'Dí me lo , Carlos : ¿ quieres ver te con suerte ?'],
    ['es', 'callate', 'calla te'],
    ['it', "Voglio dirtelo all'amico", "Voglio dir te lo all' amico"],
    ['ru', 'Я иду дом в.', 'Я иду дом в .'],
    ['pt', 'Ele chama-se guarda-chuva', 'Ele chama -se guarda-chuva'],
    ['zh', '我们明天去学校。', '我们 明天 去 学校 。'],
    ['zh', '我們明天去學校。', '我們 明天 去 學校 。'],
    ['ja', '私は学校でパンを食べます。', '私 は 学校 で パン を 食べ ます 。'],
  ])('%s: %s', (code, text, words) => expect(wordsOf(code, text)).toBe(words));

  test.each(['fr', 'en', 'es', 'it', 'zh', 'ja'])(
    'offsets point into the untouched input, under any Unicode (%s)',
    (code) => {
      const awkward = fc.constantFrom(
        "l'",
        '’',
        '-',
        'e\u0301',
        'İ',
        'ß',
        '𠮷',
        '学',
        'か\u3099',
        '👩‍🏫',
        ' ',
        '\n',
        '.',
        'verte',
        "n't",
        '\ud800',
      );
      const texts = fc
        .array(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 3 })))
        .map((parts) => parts.join(''));
      fc.assert(
        fc.property(texts, (text) => {
          const tokens = tokensOf(code, text);
          expect(tokens.map(({ gap, form }) => gap + form).join('')).toBe(text.trimEnd());
          for (const { form, gap, start, end } of tokens)
            expect([text.slice(start, end), gap.trim(), end > start]).toEqual([form, '', true]);
        }),
        { seed: 1, numRuns: 300 },
      );
    },
  );
});

describe('sentences', () => {
  test.each([
    ['fr', 'il pleut. elle dort ! Et M. Roy ?', ['il pleut.', 'elle dort !', 'Et M. Roy ?']],
    ['fr', 'Il dit : « Viens. » Elle vient.', ['Il dit : « Viens. »', 'Elle vient.']],
    ['en', '"Why?" she asked. J. Smith was 12. He left.', ['"Why?" she asked.', 'J. Smith was 12.', 'He left.']],
    ['en', 'A line that was\nwrapped\nA title\n\nthe end', ['A line that was\nwrapped', 'A title', 'the end']],
    ['de', 'Sie kommt am 3. Mai. Gut.', ['Sie kommt am 3. Mai.', 'Gut.']],
    ['zh', '你好。你是谁？', ['你好。', '你是谁？']],
  ])('%s: %j', (code, text, sentences) => expect(sentencesOf(tokensOf(code, text)).map(textOf)).toEqual(sentences));

  test('an endless sentence is read in pieces, and loses no word', () => {
    const sentences = sentencesOf(tokensOf('en', 'and so on, '.repeat(500)));
    expect(Math.max(...sentences.map(({ length }) => length))).toBeLessThanOrEqual(LONGEST_SENTENCE);
    expect(sentences.flat()).toHaveLength(2000);
  });

  test('a long text is cut only between sentences', () => {
    const text = 'Dr. Brown feeds the chickens. '.repeat(2000);
    const pieces = [...passagesOf(text)];
    expect(pieces.length).toBeGreaterThan(3);
    expect(pieces.map((piece) => piece.text).join('')).toBe(text);
    for (const piece of pieces) expect(piece.text.trim()).toMatch(/^Dr\..*chickens\.$/);
  });
});

test.each([
  ['Nous avons perdu les clés.', 'fr'],
  ['nous avons perdu les cles', 'fr'],
  ['We have lost the keys.', 'en'],
  ['I sleep.', 'en'],
  ['Wir haben die Schlüssel verloren.', 'de'],
  ['Мы потеряли ключи.', 'ru'],
  ['他們在圖書館學習。', 'zh'],
  ['asdf qwer zxcv', 'und'],
  ['வணக்கம் நண்பரே', 'und'],
  ['我们把钥匙弄丢了。', 'zh'],
])('between French and English, “%s” is taken for %s', (text, code) =>
  expect(identify(text, ['fr', 'en'], profiles())).toBe(code),
);
