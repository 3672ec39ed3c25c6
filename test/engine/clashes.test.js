import { expect, test } from 'vitest';
import { concordsIn } from '../../electron/engine/mistakes/clashes.ts';
import { lexiconOf } from '../../electron/packs/packs.ts';
import { goldTree } from '../gold-tree.js';

const FIN = 'VerbForm=Fin';
const curesIn = (code, text, labels) =>
  concordsIn(goldTree(code, text, labels), lexiconOf(code)).flatMap(({ cures }) =>
    cures.map((forms) => forms.map(({ form }) => form)),
  );

test.each([
  ['fr', 'ces fleur', 'DET:2:det NOUN:0:root', [['cette'], ['fleurs']]],
  ['es', 'la mesa es redondo', `DET:2:det NOUN:4:nsubj AUX:4:cop:${FIN} ADJ:0:root`, [['redonda']]],
  ['en', 'she sing', `PRON:2:nsubj VERB:0:root:${FIN}`, [['sings']]],
  ['en', 'dogs sings', `NOUN:2:nsubj VERB:0:root:${FIN}`, [['sing']]],
  ['de', 'die Lehrer singt', `DET:2:det NOUN:3:nsubj VERB:0:root:${FIN}`, [['singen']]],
])('%s: “%s” clashes', (code, text, labels, cures) => expect(curesIn(code, text, labels)).toEqual(cures));

test.each([
  ['en', 'I sing', `PRON:2:nsubj VERB:0:root:${FIN}`],
  ['en', 'she sang', `PRON:2:nsubj VERB:0:root:${FIN}`],
  ['en', 'cat and dog sing', `NOUN:4:nsubj CCONJ:3:cc NOUN:1:conj VERB:0:root:${FIN}`],
  ['de', 'der Lehrer singt', `DET:2:det NOUN:3:nsubj VERB:0:root:${FIN}`],
  ['fr', 'une élève', 'DET:2:det NOUN:0:root'],
])('%s: “%s” does not', (code, text, labels) => expect(curesIn(code, text, labels)).toEqual([]));
