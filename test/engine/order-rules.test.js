/** Moves and their explanations on model-labelled trees, so that no reader can hide a broken rule. */
import { describe, expect, test } from 'vitest';
import { freedomOf } from '../../electron/engine/check/caution.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { reordered } from '../../electron/engine/languages/rewrite.ts';
import { explain } from '../../electron/engine/mistakes/order/explain.ts';
import { movesOf } from '../../electron/engine/mistakes/order/moves.ts';
import { trainTransferModel } from '../../electron/engine/mistakes/order/transfer.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { orderPack } from '../../electron/packs/packs.ts';
import { goldTree } from '../gold-tree.js';

const FIN = 'VerbForm=Fin:Mood=Ind';
const sideOf = (code) => ({ code, statistics: orderPack(code).statistics });

/** The move of a correct sentence that gives `wrong`, with what is said of it. */
function mistake(code, right, labels, wrong) {
  const [tree, language] = [goldTree(code, right, labels), languageOf(code)];
  const sides = trainTransferModel(sideOf(code === 'en' ? 'fr' : 'en'), sideOf(code));
  const move = movesOf(tree, language)
    .flat()
    .find((each) => textOf(reordered(tree, each, language)) === wrong);
  return {
    ...explain(tree, reordered(tree, move, language), move, language, sides, 'before'),
    freedom: freedomOf(tree, move, language, sides.target),
  };
}

const TABLE = ['A small wooden table.', 'DET:4:det ADJ:4:amod ADJ:4:amod NOUN:0:root PUNCT:4:punct'];

describe('a move is made, and named', () => {
  // prettier-ignore
  test.each([
    ['object-pronoun', 'fr', 'Il la voit.', `PRON:3:nsubj PRON:3:obj VERB:0:root:${FIN} PUNCT:3:punct`, 'Il voit la.'],
    ['adverb', 'fr', 'Elle chante souvent.', `PRON:2:nsubj VERB:0:root:${FIN} ADV:2:advmod PUNCT:2:punct`, 'Elle souvent chante.'],
    ['adjective', 'es', 'Una mesa redonda.', 'DET:2:det NOUN:0:root ADJ:2:amod PUNCT:2:punct', 'Una redonda mesa.'],
    ['verb-second', 'de', 'Heute kocht er.', `ADV:2:advmod VERB:0:root:${FIN} PRON:2:nsubj PUNCT:2:punct`, 'Heute er kocht.'],
    ['verb-bracket', 'de', 'Er hat Brot gekauft.', `PRON:4:nsubj AUX:4:aux:${FIN} NOUN:4:obj VERB:0:root:VerbForm=Part PUNCT:4:punct`, 'Er hat gekauft Brot.'],
    ['verb-last', 'de', 'Er lacht, weil sie Tee kocht.', `PRON:2:nsubj VERB:0:root:${FIN} PUNCT:7:punct SCONJ:7:mark PRON:7:nsubj NOUN:7:obj VERB:2:advcl:${FIN} PUNCT:2:punct`, 'Er lacht, weil sie kocht Tee.'],
    ['open-question', 'en', 'Why is she crying?', `ADV:4:advmod AUX:4:aux:${FIN} PRON:4:nsubj VERB:0:root:VerbForm=Part PUNCT:4:punct`, 'Why she is crying?'],
    ['adjective-order', 'en', ...TABLE, 'A wooden small table.'],
    ['adjective', 'en', ...TABLE, 'A wooden table small.'],
  ])('%s in %s: %s', (construction, ...sentence) =>
    expect(mistake(...sentence)).toMatchObject({ construction, freedom: expect.toSatisfy(Number.isFinite) }),
  );
});

test('a construction that no language has a rule for is explained by its rule of thumb', () =>
  expect(mistake('en', ...TABLE, 'A wooden small table.').message).toMatch(
    /size come next.* “small” goes before “wooden”/,
  ));

// prettier-ignore
test.each([
  ['fr', 'Viens-tu ?', `VERB:0:root:${FIN} PRON:1:nsubj PUNCT:1:punct`, 'Tu viens ?'],
  ['ru', 'Мама читает книгу.', `NOUN:2:nsubj VERB:0:root:${FIN} NOUN:2:obj PUNCT:2:punct`, 'Мама книгу читает.'],
])('an order that the language allows is never a mistake, %s: %s', (...sentence) =>
  expect(mistake(...sentence).freedom).toBe(Infinity),
);
