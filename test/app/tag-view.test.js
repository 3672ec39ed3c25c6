import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VECTOR_TAGS } from '../../electron/engine/contrast/tag-windows.ts';
import { phrasesWith } from '../../renderer/differences/tag-phrases.ts';
import { mapsFor, withoutPunctuation } from '../../renderer/differences/tag-view.ts';

const written = (words) => words?.map(({ form, gap, isMarked }) => gap + (isMarked ? `[${form}]` : form)).join('');

test('the map draws a pair closer in the language that its caption names, wherever the t-SNE put it', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const points = fc.array(fc.tuple(share, share, share, share), { minLength: 5, maxLength: 5 });
  const score = fc.double({ min: 0.001, max: 3, noNaN: true });
  const property = fc.property(points, score, fc.constantFrom('native', 'target'), (points, score, closerIn) => {
    const map = points.map(([a, b, c, d], at) => ({ tag: VECTOR_TAGS[at], native: [a, b], target: [c, d] }));
    const maps = mapsFor(map, { tags: VECTOR_TAGS.slice(0, 2), score, closerIn });
    const [native, target] = [maps.native, maps.target].map(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y));
    expect(closerIn === 'native' ? target - native : native - target).toBeGreaterThan(10);
    expect([...maps.native, ...maps.target].every(({ x, y }) => x > 0 && x < 400 && y > 0 && y < 280)).toBe(true);
  });
  fc.assert(property, { seed: 13 });
});

test('punctuation is left out of the pairs, their sequences and the map', () => {
  const sequences = [{ tags: ['ADJ', 'NOUN', 'PUNCT'] }, { tags: ['ADJ', 'NOUN'] }];
  const pairs = [
    { tags: ['NOUN', 'PUNCT'], sequences },
    { tags: ['ADJ', 'NOUN'], sequences },
  ];
  expect(withoutPunctuation({ pairs, map: [{ tag: 'PUNCT' }, { tag: 'ADJ' }] })).toEqual({
    pairs: [{ tags: ['ADJ', 'NOUN'], sequences: [sequences[1]] }],
    map: [{ tag: 'ADJ' }],
  });
});

test('a pair is shown in the same phrase of both languages, and in one where only that has phrases', () => {
  expect(phrasesWith(['ADJ', 'NOUN'], ['en', 'fr']).map(written)).toEqual([
    'She has a [red] [car]',
    'Elle a une [voiture] [rouge]',
  ]);
  expect(phrasesWith(['ADP', 'PROPN'], ['wo', 'ja']).map(written)).toEqual([undefined, '[ベルリン][に]住む']);
});
