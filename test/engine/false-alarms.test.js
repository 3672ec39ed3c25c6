import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../calque.js';

const FOLDER = 'test/correct-texts';

test('the findings in correct texts are the known ones', async () => {
  const targets = readdirSync(FOLDER).flatMap((name) => /^(\w\w)\.txt$/.exec(name)?.[1] ?? []);
  const lines = [];
  for (const target of targets) {
    const { text, findings } = await check(target, readFileSync(`${FOLDER}/${target}.txt`, 'utf8'));
    lines.push(`${target}: ${text.split(/\s+/).length} words`);
    for (const { kind, start, end, replacement } of findings)
      lines.push(`  ${kind}: ${text.slice(start, end)} → ${replacement}`);
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../correct-texts/false-alarms.txt');
});
