import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasReader, packedLanguages, PACKS_FOLDER } from '../../electron/packs/packs.ts';
import { openNetwork, READER_FILES, READER_FOLDER, toolsFor } from '../../electron/packs/reader-files.ts';

test.each(packedLanguages())(
  'the pack for %s is under 1 MB, its lexicon under 2, and it credits its sources',
  (code) => {
    const folder = join(PACKS_FOLDER, code);
    const sizeOf = (files) => files.reduce((size, file) => size + statSync(join(folder, file)).size, 0);
    const { true: lexicon = [], false: rest } = Object.groupBy(readdirSync(folder), (file) =>
      /^(lexicon|usage)/.test(file),
    );
    expect(sizeOf(rest)).toBeLessThan(1e6);
    expect(sizeOf(lexicon)).toBeLessThan(2e6);
    expect(readFileSync(join(folder, 'SOURCES.md'), 'utf8')).toMatch(
      lexicon.length > 0 ? /UD_[^]*The lexicon is from/ : /UD_.*(CC BY|GPL)/,
    );
  },
);

describe('the reader', () => {
  const sizes = readdirSync(READER_FOLDER).map((file) => statSync(join(READER_FOLDER, file)).size);

  test('is at most 110 MB, in files of under 50', () => {
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(110e6);
    expect(Math.max(...sizes)).toBeLessThan(50e6);
  });

  test('credits the sources of each of its languages', () => {
    const { sources } = JSON.parse(readFileSync(join(READER_FOLDER, READER_FILES.manifest), 'utf8'));
    expect(Object.keys(sources).sort()).toEqual(packedLanguages().filter(hasReader));
    expect(sources.es.join()).toMatch(/AnCora.*Tatoeba.*ParlaMint.*COWS-L2H/);
  });

  test('reads a sentence the same whatever it is read with', async () => {
    const { reader } = toolsFor(await openNetwork(), 'fr');
    const [short, long] = ['Il a mangé.', 'Quand nous sommes arrivés, les enfants dormaient déjà.'].map((text) =>
      reader.tokenize(text),
    );
    const [[alone], [together]] = [await reader.read([short]), await reader.read([short, long])];
    expect(together.tree).toEqual(alone.tree);
    together.doubts.forEach(({ replace }, at) => expect(replace).toBeCloseTo(alone.doubts[at].replace, 2));
  });
});
