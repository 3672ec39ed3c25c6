import { describe, expect, test } from 'vitest';
import { PITFALLS } from '../../electron/engine/languages/all-pitfalls.ts';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { patternOf } from '../../electron/engine/mistakes/patterns.ts';
import { calquesIn } from '../../electron/engine/mistakes/phrase.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { openNetwork, toolsFor } from '../../electron/packs/reader-files.ts';

const network = await openNetwork();

describe.each(Object.entries(PITFALLS))('the pitfalls of %s', (code, { classes, confusions, phrases }) => {
  const tools = toolsFor(network, code);
  const treesOf = async (column) =>
    (await tools.reader.read(phrases.map((phrase) => tools.reader.tokenize(phrase[column])))).map(({ tree }) => tree);

  test('name no class that is not listed', () => {
    const patterns = [...Object.values(confusions).flat(), ...phrases].map((each) => [each].flat()[0]);
    const options = patterns
      .flatMap((text) => patternOf(text).flat())
      .flatMap(({ wrong, right }) => [wrong, right].flatMap((term) => term?.options ?? []));
    expect(options.filter((option) => option[0] === '@' && !classes[option.slice(1)])).toEqual([]);
  });

  test('have no set phrase that matches a right example', async () =>
    expect(
      (await treesOf(4)).flatMap((tree) => calquesIn(tree, tools).map(({ setPhrase }) => [textOf(tree), setPhrase[0]])),
    ).toEqual([]));

  // A pattern needs a tree, and a wrong sentence can be misread.
  test('have set phrases that mend their own examples, but for the known ones', async () => {
    const unmended = (await treesOf(3)).flatMap((tree, index) => {
      const found = calquesIn(tree, tools).find(({ setPhrase }) => setPhrase === phrases[index]);
      const result = found && textOf(rewrite(tree, found.edits, tools.language));
      return result?.toLowerCase() === phrases[index][4].toLowerCase() ? [] : textOf(tree);
    });
    expect(phrases.length - unmended.length).toBeGreaterThanOrEqual(/fr|de|es|en/.test(code) ? 150 : 40);
    expect(unmended).toMatchSnapshot();
  });
});
