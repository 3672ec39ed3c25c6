import { describe, expect, test } from 'vitest';
import { valueOf } from '../../electron/result.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { WORD_EXAMPLES } from '../../resources/word-examples.ts';
import { MISORDERED, OTHER_WAY } from '../../resources/misordered.ts';
import { send } from '../calque.js';

const differences = async (native, target) => (await send('differences', { native, target })).constructions;
const ranked = async (native, target) =>
  (await differences(native, target)).filter(({ verdict }) => verdict === 'differs').map(({ id }) => id);

describe.each(Object.keys(EXAMPLES))('the examples for %s', (target) => {
  const pairs = [...Object.values(OTHER_WAY[target] ?? {}), ...Object.values(WORD_EXAMPLES[target]).flat()];
  const rights = [...Object.values(EXAMPLES[target]), ...pairs.map(([right]) => right)];
  const wrongs = [...Object.values(MISORDERED[target]), ...pairs.map(([, wrong]) => wrong)].map((text) =>
    text.replace(/[[\]]/g, ''),
  );

  async function thoseWith(isFlagged, texts) {
    const results = await send('check', { target, texts });
    return texts.filter((_, index) => valueOf(results[index]).findings.length > 0 === isFlagged);
  }

  test('are left alone', async () => expect(await thoseWith(true, rights)).toEqual([]));

  // They are wrong, but the reader is not sure enough of it.
  test('are flagged in their wrong form, but for the known ones', async () =>
    expect(await thoseWith(false, wrongs)).toMatchSnapshot());
});

describe('the ranking', () => {
  test('order from English to French has adjectives, pronouns, adverbs and negation, and lists the adjectives that go first', async () => {
    const top = (await differences('en', 'fr')).filter(({ kind }) => kind === 'order').slice(0, 4);
    expect(top.map(({ id }) => id).sort()).toEqual(['adjective', 'adverb', 'negation', 'object-pronoun']);
    expect(top.find(({ id }) => id === 'adjective').evidence.target.exceptions).toEqual(
      expect.arrayContaining(['grand', 'petit', 'beau']),
    );
  });

  test.each(['zh', 'ja'])(
    'articles are near the top from %s to English, and their order is no habit',
    async (native) => {
      const rows = await differences(native, 'en');
      expect(rows.slice(0, 3).map(({ id }) => id)).toContain('article');
      expect(rows.find(({ id }) => id === 'determiner').verdict).toBe('covered');
    },
  );

  test('a point on which two languages are alike is not ranked', async () => {
    expect(await ranked('en', 'de')).toEqual(expect.arrayContaining(['case', 'determiner-agreement']));
    expect(await ranked('ru', 'de')).not.toContain('case');
  });

  test('every ranked row has a wrong example', async () => {
    const rows = (await differences('tr', 'de')).filter(({ verdict }) => verdict === 'differs');
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.filter(({ example }) => !example?.wrong)).toEqual([]);
  });

  test('German is about its verbs, and the two directions differ', async () => {
    const [toGerman, toEnglish] = [await ranked('en', 'de'), await ranked('de', 'en')];
    expect(toGerman).toEqual(expect.arrayContaining(['verb-second', 'verb-last', 'verb-bracket']));
    expect(toGerman).not.toContain('adposition');
    expect(toGerman).not.toEqual(toEnglish);
  });

  test('a free order is no difference, and thin evidence is said to be thin', async () => {
    expect((await differences('en', 'ru')).find(({ id }) => id === 'object-pronoun').verdict).toBe('free');
    expect((await differences('hi', 'en')).find(({ id }) => id === 'yes-no-question')).toMatchObject({
      verdict: 'unknown',
      native: null,
    });
  });

  test('a special case that only repeats its general rule is not ranked beside it', async () => {
    const ids = await ranked('ja', 'en');
    expect(ids).toContain('object');
    expect(ids).not.toContain('verb-last');
  });
});

test('treebank conventions do not show as word order', async () => {
  const order = Object.fromEntries((await send('typology', {})).map((language) => [language.code, language.order]));
  expect(Object.keys(order)).toHaveLength(48);
  expect(order.am.subject).toBeGreaterThan(0.9); // Agreement suffixes are not subjects.
  expect(order.fa.adposition).toBeGreaterThan(0.9); // The object marker is no postposition.
  expect(order.id.numeral).toBeGreaterThan(0.9); // "Page 3" is not a quantity.
  expect(order.cy.object).toBeLessThan(0.1); // Verbal nouns are verbs.
  expect(order.af['relative-clause']).toBeLessThan(0.1);
  expect(order.ja['relative-clause']).toBeGreaterThan(0.9);
});
