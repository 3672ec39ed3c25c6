import { IntlMessageFormat } from 'intl-messageformat';
import { afterEach, describe, expect, test } from 'vitest';
import { localeFor, LOCALES } from '../../electron/engine/wording/locale.ts';
import { CATALOGUES } from '../../electron/engine/wording/strings.ts';
import { analyse, check, send } from '../calque.js';

const flattened = (messages, path = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flattened(value, `${path}${key}.`),
  );

const placeholdersIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type > 0 && value ? [value] : []),
    ...Object.values(options).flatMap((option) => placeholdersIn(option.value)),
  ]);
const outlineOf = (code) =>
  Object.fromEntries(
    flattened(CATALOGUES[code]).map(([key, message]) => [
      key,
      message.trim() && [...new Set(placeholdersIn(new IntlMessageFormat(message, code).getAst()))].sort(),
    ]),
  );

describe.each(LOCALES.slice(1))('the catalogue for %s', (code) => {
  test('has every message, with the placeholders of the English one', () =>
    expect(outlineOf(code)).toEqual(outlineOf('en')));

  test('leaves no sentence in English, and no side untranslated', () => {
    const english = new Map(flattened(CATALOGUES.en));
    const isLeft = ([key, message]) =>
      (message === english.get(key) && /\w+ \w+ \w+/.test(message)) || message.includes('{side}');
    expect(flattened(CATALOGUES[code]).filter(isLeft)).toEqual([]);
  });
});

describe('the locale', () => {
  afterEach(() => send('chooseLocale', { locale: 'en' }));

  test('follows the system until one is chosen', async () => {
    expect([localeFor(['pl-PL', 'zh-Hans-CN', 'en']), localeFor(['pl'])]).toEqual(['zh', 'en']);
    expect(await send('startLocale', { system: ['de-CH'] })).toBe('de');
    await send('chooseLocale', { locale: 'es' });
    expect(await send('startLocale', { system: ['de-CH'] })).toBe('es');
  });

  test('is that of explanations, even of a sentence that was just read, and of refusals', async () => {
    const explanation = async () =>
      (await analyse('en', 'fr', 'Il lui pose une question.')).sentences[0].mistakes.find(
        ({ kind }) => kind === 'order',
      ).message;
    expect(await explanation()).toMatch(/^Object pronouns/);
    await send('chooseLocale', { locale: 'de' });
    expect(await explanation()).toMatch(/^Objektpronomen .* Auf Englisch steht .* nach dem Verb.*„lui“ vor „pose“/);
    await expect(check('fr', 'The weather is lovely in London today.')).rejects.toThrow(/Französisch.*Englisch/);
  });
});
