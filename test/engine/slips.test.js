import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../electron/engine/check/findings.ts';
import { applyEdits } from '../../electron/engine/check/apply.ts';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { Matcher } from '../../electron/engine/mistakes/matcher.ts';
import { slipsOf } from '../../electron/engine/mistakes/word-kinds.ts';
import { insert, move, remove, replace } from '../../electron/engine/text/edit.ts';
import { respectsPunctuation } from '../../electron/engine/text/swap.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { grammarOf } from '../../electron/packs/packs.ts';
import { goldTree } from '../gold-tree.js';

const FIN = 'VerbForm=Fin:Mood=Ind:Tense=Pres';
const TREES = {
  fr: goldTree(
    'fr',
    'Elle est allée au marché avec la petite fille.',
    `PRON:3:nsubj AUX:3:aux:${FIN} VERB:0:root:VerbForm=Part ADP:5:case NOUN:3:obl ADP:9:case DET:9:det ADJ:9:amod NOUN:3:obl PUNCT:3:punct`,
  ),
  en: goldTree(
    'en',
    'Does he want an old book?',
    `AUX:3:aux:${FIN} PRON:3:nsubj VERB:0:root:VerbForm=Inf DET:6:det ADJ:6:amod NOUN:3:obj PUNCT:3:punct`,
  ),
  de: goldTree(
    'de',
    'Er ruft den Lehrer an.',
    `PRON:2:nsubj VERB:0:root:${FIN}:Person=3:Number=Sing DET:4:det:Case=Acc:Number=Sing NOUN:2:obj ADP:2:compound PUNCT:2:punct`,
  ).map((word) => (word.relation === 'compound' ? { ...word, relation: 'compound:prt' } : word)),
};

describe('making a mistake', () => {
  const made = (code, kind) =>
    slipsOf(kind, TREES[code], grammarOf(code)).map(({ edits }) =>
      textOf(rewrite(TREES[code], edits, languageOf(code), { joins: kind !== 'contraction' })),
    );

  test.each([
    ['fr', 'article', 'Elle est allée au marché avec petite fille.'],
    ['fr', 'preposition', 'Elle est allée dans le marché avec la petite fille.'],
    ['fr', 'pronoun', 'Est allée au marché avec la petite fille.'],
    ['fr', 'auxiliary', 'Elle a allée au marché avec la petite fille.'],
    ['fr', 'verb-form', 'Elle est aller au marché avec la petite fille.'],
    ['fr', 'agreement', 'Elle est allé au marché avec la petite fille.'],
    ['fr', 'agreement', 'Elle est allée au marché avec le petit fille.'],
    ['fr', 'contraction', 'Elle est allée à le marché avec la petite fille.'],
    ['fr', 'spelling', 'Elle est allee au marché avec la petite fille.'],
    ['en', 'auxiliary', 'He wants an old book?'],
    ['en', 'contraction', 'Does he want a old book?'],
    ['de', 'verb-form', 'Er anruft den Lehrer.'],
    ['de', 'agreement', 'Er ruft der Lehrer an.'],
    ['de', 'spelling', 'Er ruft den lehrer an.'],
  ])('%s, %s: %s', (code, kind, wrong) => expect(made(code, kind)).toContain(wrong));

  test('leaves alone what the sentence does not settle', () => {
    const tree = goldTree('es', 'Estoy cansada.', `AUX:2:cop:${FIN} ADJ:0:root PUNCT:2:punct`);
    const wrong = slipsOf('agreement', tree, grammarOf('es')).map(({ edits }) =>
      textOf(rewrite(tree, edits, languageOf('es'))),
    );
    expect(wrong).not.toContain('Estoy cansado.');
  });
});

describe('a pattern', () => {
  const rewritten = (pattern, side) =>
    new Matcher(TREES.fr, grammarOf('fr'))
      .matches(pattern, side)
      .map(([edits]) => textOf(rewrite(TREES.fr, edits, languageOf('fr'))));

  test.each([
    ['~être>~avoir ... VERB/Part', 'wrong', ['Elle a allée au marché avec la petite fille.']],
    ['~avoir>~être ... VERB/Part', 'right', ['Elle a allée au marché avec la petite fille.']],
    ['à>de le NOUN', 'wrong', ['Elle est allée du marché avec la petite fille.']],
    ['la >très ADJ', 'wrong', ['Elle est allée au marché avec la très petite fille.']],
    ['^ elle>', 'wrong', ['Est allée au marché avec la petite fille.']],
    ['^ la>', 'wrong', []],
    ['petite> !fille', 'wrong', []],
    ['fille>sœur ... !petite', 'wrong', []],
    ['petite> ... marché', 'wrong', []],
  ])('%s, from its %s side', (pattern, side, expected) => expect(rewritten(pattern, side)).toEqual(expected));
});

test('whatever the edits, the findings are apart, and applying them gives the edited sentence', () => {
  const form = fc.constantFrom('le', 'de', 'une', 'il', 'école', 'de la', 'à');
  const step = fc.record({ type: fc.nat(3), at: fc.nat(), lengths: fc.tuple(fc.nat(2), fc.nat(2)), form });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      let right = TREES.fr;
      const corrections = steps.flatMap(({ type, at: place, lengths: [first, second], form }) => {
        const [wrong, at] = [right, place % (right.length - 1)];
        const swap = { from: at, middle: at + first + 1, to: at + first + second + 2 };
        const canMove = swap.to < wrong.length && respectsPunctuation(wrong, swap);
        const edit = [replace(at, form), insert(at, form), remove(at), canMove ? move(swap) : remove(at)][type];
        const result = rewrite(wrong, [edit], languageOf('fr'));
        if (result.length < 3 || textOf(result) === textOf(wrong)) return [];
        right = result;
        return { kind: 'phrase', wrong, right, explain: () => ({ construction: 'phrase', message: '' }) };
      });
      const findings = findingsOf(corrections);
      findings.forEach(({ start, end }, index) =>
        expect((findings[index - 1]?.end ?? 0) <= start && start < end).toBe(true),
      );
      expect(applyEdits(textOf(TREES.fr), findings)).toBe(textOf(right));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
