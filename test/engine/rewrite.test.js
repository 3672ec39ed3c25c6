import { beforeAll, expect, test } from 'vitest';
import { languageOf } from '../../electron/engine/languages/languages.ts';
import { startBackend } from '../../electron/engine/network/backend.ts';
import { Reader } from '../../electron/engine/reader/reader.ts';
import { unpackModel } from '../../electron/engine/network/reading-pack.ts';
import { rewrite } from '../../electron/engine/mistakes/order/rewrite.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { readingPack } from '../../electron/packs/packs.ts';

beforeAll(() => startBackend('wasm'));
const readers = {};

/** Swaps the two stretches in `[one|other]`. */
function swapIn(code, marked) {
  const reader = (readers[code] ??= new Reader(languageOf(code), unpackModel(readingPack(code))));
  const [{ tree }] = reader.read([reader.tokenize(marked.replace(/[[|\]]/g, ''))]);
  const [from, middle, to] = ['[', '|', ']'].map(
    (mark, earlier) => tree.filter(({ start }) => start < marked.indexOf(mark) - earlier).length,
  );
  return textOf(rewrite(tree, { from, middle, to }, reader.language));
}

test.each([
  ['en', '[Yesterday |we met Anna].', 'We met Anna yesterday.'],
  ['en', '[I |never] lie.', 'Never I lie.'],
  ['en', '[Anna |is] here.', 'Is Anna here.'],
  ['en', 'It is a [story |old].', 'It is an old story.'],
  ['en', 'It is an [idea |useful].', 'It is a useful idea.'],
  ['en', "[She|'s] tired.", 'Is she tired.'],
  ['fr', 'Elle [a vu |le] hier.', "Elle l'a vu hier."],
  ['fr', 'Je [t’|aime] bien.', 'J’aime te bien.'],
  ['fr', "J'[aime |la].", "Je l'aime."],
  ['fr', "Voici l'[école |nouvelle].", 'Voici la nouvelle école.'],
  ['fr', 'Voici le [grand |hibou].', 'Voici le hibou grand.'],
  ['fr', "Il va à l'[italien |restaurant].", 'Il va au restaurant italien.'],
  ['fr', 'Il parle du [grand |arbre].', "Il parle de l'arbre grand."],
  ['fr', "C'est un [homme |beau].", "C'est un bel homme."],
  ['fr', "C'est mon [amie |meilleure].", "C'est ma meilleure amie."],
  ['fr', '[Il |mange] ici ?', 'Mange-t-il ici ?'],
  ['fr', '[Ai|-je] tort ?', "J'ai tort ?"],
  ['fr', '[Appelle|-moi] demain.', "M'appelle demain."],
  ['es', 'Quiero [te |ver] hoy.', 'Quiero verte hoy.'],
  ['es', 'Sigue [me |hablando].', 'Sigue hablándome.'],
  ['es', '[Lláma|me] hoy.', 'Me llama hoy.'],
  ['es', 'Vivo en el [piso |primero].', 'Vivo en el primer piso.'],
  ['es', '¿[Tú |vienes]?', '¿Vienes tú?'],
  ['it', 'Voglio [ti |vedere].', 'Voglio vederti.'],
  ['it', 'Voglio [veder|ti].', 'Voglio ti vedere.'],
  ['it', 'Amo la [italiana |cucina].', 'Amo la cucina italiana.'],
  ['it', 'Vedo la [rossa |auto].', "Vedo l'auto rossa."],
  ['it', 'Parlo dello [studente |nuovo].', 'Parlo del nuovo studente.'],
  ['it', 'Io [ho visto |lo].', "Io l'ho visto."],
  ['pt', 'Ela [me |ajudou].', 'Ela ajudou-me.'],
  ['pt', 'Ela não [ajudou|-me].', 'Ela não me ajudou.'],
  ['de', '[Brot |esse ich] gern.', 'Esse ich Brot gern.'],
  ['de', '[Heute |regnet] es.', 'Regnet heute es.'],
  ['zh', '我[工作|在北京]。', '我在北京工作。'],
])('%s: %s becomes %s', (code, marked, expected) => expect(swapIn(code, marked)).toBe(expected));
