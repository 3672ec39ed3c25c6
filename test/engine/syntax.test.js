import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { readConllu } from '../../electron/engine/syntax/read-conllu.ts';
import { bestTree } from '../../electron/engine/syntax/spanning-tree.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { parse } from '../calque.js';

function isTree(heads) {
  const reachesRoot = (node, steps = 0) => node === 0 || (steps < heads.length && reachesRoot(heads[node], steps + 1));
  return heads.slice(1).filter((head) => head === 0).length === 1 && heads.every((_, node) => reachesRoot(node));
}

test('the decoder finds the best of all trees', () => {
  const SIZE = 5;
  const everyTree = Array.from({ length: SIZE ** (SIZE - 1) }, (_, code) => [
    0,
    ...Array.from(code.toString(SIZE).padStart(SIZE - 1, '0'), Number),
  ]).filter(isTree);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -20, max: 20 }), { minLength: SIZE ** 2, maxLength: SIZE ** 2 }),
      (scores) => {
        const total = (heads) =>
          heads.reduce((sum, head, node) => (node === 0 ? 0 : sum + scores[node * SIZE + head]), 0);
        const heads = bestTree(Array.from({ length: SIZE }, (_, node) => scores.slice(node * SIZE, (node + 1) * SIZE)));
        expect(isTree(heads)).toBe(true);
        expect(total(heads)).toBe(Math.max(...everyTree.map(total)));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

const rowsOf = (conllu) =>
  conllu
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split('\t'));

describe('parsing', () => {
  test('gives tags, features, heads and relations, and takes fused words apart', async () => {
    const rows = rowsOf(await parse('fr', 'Elles parlent au voisin.'));
    expect(rows.map(([id, form, , tag, , , head]) => `${id} ${form} ${tag} ${head}`)).toEqual([
      '1 Elles PRON 2',
      '2 parlent VERB 0',
      '3-4 au _ _',
      '3 à ADP 5',
      '4 le DET 5',
      '5 voisin NOUN 2',
      '6 . PUNCT 2',
    ]);
    expect(rows[0][7]).toBe('nsubj');
    expect(rows[1][5]).toMatch(/Number=Plur\|Person=3/);
  });

  test.each([
    ['fr', "J'ai parlé du film aux amis."],
    ['es', 'Quiero dártelo al salir.'],
    ['pt', 'Ele lembra-se dela no verão.'],
    ['zh', '他們在圖書館看書。'],
  ])('what is written can be read back (%s)', async (code, text) => {
    expect(readConllu(await parse(code, text), languageOf(code), 'parsed').map(textOf)).toEqual([text]);
  });

  test.each(['fr', 'pt', 'ja'])('any text gives well-formed trees (%s)', (code) => {
    const words = fc.oneof(
      fc.constantFrom('du', 'le', 'dele', 'no', 'fez-se', 'は', '猫', ',', '.'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(words, { maxLength: 25 }), async (parts) => {
        for (const sentence of (await parse(code, `a ${parts.join(' ')}`)).trim().split('\n\n')) {
          const rows = rowsOf(sentence).filter(([id]) => !id.includes('-'));
          expect(rows.map(([id]) => Number(id))).toEqual(rows.map((_, index) => index + 1));
          expect(rows.every((row) => row.length === 10) && isTree([0, ...rows.map((row) => Number(row[6]))])).toBe(
            true,
          );
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('reading CoNLL-U', () => {
  const VALID = [
    '# text = Cats sleep',
    '1\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\t_',
    '2\tsleep\tsleep\tVERB\t_\t_\t0\troot\t_\t_',
    '',
  ].join('\n');
  const read = (text) => readConllu(text, languageOf('en'), 'cats.conllu');

  test.each([
    [VALID.replace('\tnsubj', ' nsubj'), /Line 2 of cats.conllu .* 10 columns/],
    [VALID.replace('VERB', 'VB'), /Line 3 .*“VB” is not/],
    [VALID.replace('\t2\t', '\t7\t'), /Line 2 .* head “7”/],
    [VALID.replace('\t0\t', '\t1\t'), /Line 2 .* circle/],
    [VALID.replace('2\tsleep', '5\tsleep'), /Line 3 .* word number 2/],
  ])('a fault is named with its line (%#)', (text, message) => expect(() => read(text)).toThrow(message));

  test('a damaged file is read or refused, and never breaks the reader', () => {
    fc.assert(
      fc.property(
        fc.nat(VALID.length),
        fc.nat(3),
        fc.constantFrom('', '\t', '\n', '1-2', '-', '.', '0', '9', '#', '_'),
        (at, length, insert) => {
          try {
            expect(read(VALID.slice(0, at) + insert + VALID.slice(at + length)).flat().length).toBeLessThanOrEqual(2);
          } catch (error) {
            expect(error).toBeInstanceOf(Refusal);
          }
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});
