import { expect, test } from 'vitest';
import { Query } from '../../renderer/app/query.svelte.ts';
import { cropped } from '../../renderer/components/crop.ts';

test('of the questions asked while one is out, only the last is sent, and its answer stands', async () => {
  const [query, slow, asked] = [new Query(), Promise.withResolvers(), []];
  const ask = (name, answer) => query.ask(() => (asked.push(name), answer));
  const done = ask('first', slow.promise);
  ask('second', Promise.resolve('second'));
  ask('third', Promise.resolve('third'));
  slow.resolve('first');
  await done;
  expect([asked, query.value]).toEqual([['first', 'third'], 'third']);
});

test('a long sentence is drawn as the crossing words and three either side', () => {
  const words = Array.from({ length: 30 }, (_, index) => ({ form: String(index) }));
  const links = words.map((_, index) => ({ 10: 11, 11: 10 })[index] ?? index);
  expect(cropped({ before: words, after: words, links })).toMatchObject({
    before: words.slice(7, 15),
    links: [0, 1, 2, 4, 3, 5, 6, 7],
    isCutBefore: true,
    isCutAfter: true,
  });
});
