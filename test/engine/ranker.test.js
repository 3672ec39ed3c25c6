import { beforeAll, describe, expect, test } from 'vitest';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { gapOn } from '../../electron/engine/languages/marking.ts';
import { afterSeeing } from '../../electron/engine/predict/ranker/expectation.ts';
import { fitWeights } from '../../electron/engine/predict/ranker/fit.ts';
import { madeIn } from '../../electron/engine/predict/ranker/made.ts';
import { probabilityOf } from '../../electron/engine/predict/ranker/ranker.ts';
import { insert, move, remove, replace } from '../../electron/engine/text/edit.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { orderPack, packedLanguages } from '../../electron/packs/packs.ts';

describe('fitting', () => {
  beforeAll(() => startBackend('wasm'));
  const occasions = (traits, made, all) =>
    [true, false].map((wasMade) => ({ traits, prior: -3, wasMade, weight: wasMade ? made : all - made }));

  test('finds the rates that the examples have', () => {
    const examples = [occasions([1], 100, 1000), occasions([1, 2], 400, 1000)].flat();
    const weights = new Map(fitWeights([...examples, ...examples], { steps: 200, rate: 0.1, pull: 0.1 }));
    expect(probabilityOf(-3 + weights.get(1))).toBeCloseTo(0.1, 2);
    expect(probabilityOf(-3 + weights.get(1) + weights.get(2))).toBeCloseTo(0.4, 2);
  });

  test('keeps nothing of a trait that was seen once', () =>
    expect(fitWeights(occasions([7], 1, 2), { steps: 20, rate: 0.1, pull: 1 })).toEqual([]));
});

test.each([
  ['She has red car.', remove(2), true],
  ['She has a red car.', remove(2), false],
  ['She have a red car.', replace(1, 'have'), true],
  ['She had a red car.', replace(1, 'have'), false],
  ['She has got a red car.', insert(2, 'got'), true],
  ['She has a red car got.', insert(2, 'got'), false],
  ['She has a car red.', move({ from: 3, middle: 4, to: 5 }), true],
  ['She has car a red.', move({ from: 3, middle: 4, to: 5 }), false],
])('whether “%s” has the mistake %j', (written, edit, wasMade) =>
  expect(madeIn(tokenize(written, {}), tokenize('She has a red car.', {}))(edit)).toBe(wasMade),
);

describe('what languages mark', () => {
  const sideOf = (code) => ({ code, marking: orderPack(code).statistics.marking });
  const gap = (point, native, target) => gapOn(point, { native: sideOf(native), target: sideOf(target) });

  test('is counted for all of them', () =>
    expect(packedLanguages().filter((code) => sideOf(code).marking.articles === undefined)).toEqual([]));

  test.each([
    ['articles', 'en', 'ru zh ja ko pl tr', 'de fr es sv ar mt'],
    ['subjects', 'en', 'es it pl ja tr', 'de fr sv'],
    ['copulas', 'en', 'ru ar tl', 'fr de es'],
    ['cases', 'de', 'en fr zh', 'ru pl fi'],
    ['genders', 'fr', 'en tr fi zh', 'es de ru'],
    ['plurals', 'en', 'zh ja id ko', 'fr ru'],
    ['tenses', 'en', 'zh vi id', 'de es'],
  ])('%s in %s are new to speakers of %s, and not of %s', (point, target, lacking, having) => {
    const isNew = (native) => gap(point, native, target) > 0.6;
    expect(`${lacking} ${having}`.split(' ').filter(isNew).join(' ')).toBe(lacking);
  });

  test('is no difference where it is not known', () =>
    expect(gapOn('articles', { native: { code: 'fy' }, target: sideOf('en') })).toBe(0));
});

test('a class’s mistakes shift what is expected, the more the more there are', () => {
  const expected = { article: 9, adverb: 1 };
  expect(afterSeeing(expected, {})).toEqual(expected);
  expect(afterSeeing(expected, { adverb: 5 })).toEqual({ article: 7.2, adverb: 2.8 });
  expect(afterSeeing(expected, { adverb: 80 }).adverb).toBeGreaterThan(8);
});
