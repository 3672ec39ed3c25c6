import { expect, test } from 'vitest';
import { EXAMPLES } from '../../resources/examples.ts';
import { check, predict } from '../calque.js';
import { bare, readCases } from '../evaluation/cases.ts';

// The snapshot keeps known misses in view, and shows any new miss or false alarm in a diff.
test('the textbook cases that Calque gets wrong are the known ones', async () => {
  const lines = [];
  for (const target of Object.keys(EXAMPLES))
    for (const { kind, native, learner, correct, also = [] } of readCases('test', 'textbook', target)) {
      const { corrected } = await check(target, learner);
      if (![correct, ...also].map(bare).includes(bare(corrected)))
        lines.push(`${kind === 'order' ? 'not fixed' : 'false alarm'}: ${learner} → ${corrected}`);
      const predicted = (await predict(native ?? (target === 'en' ? 'fr' : 'en'), target, correct, 'order')).map(
        ({ text }) => bare(text),
      );
      if (kind === 'order' && !predicted.slice(0, 3).includes(bare(learner))) lines.push(`not predicted: ${learner}`);
      for (const variant of also) if (predicted.includes(bare(variant))) lines.push(`wrong advice: ${variant}`);
    }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../textbook/known-misses.txt');
});
