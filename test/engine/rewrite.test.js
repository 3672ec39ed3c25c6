import { expect, test } from 'vitest';
import { rewrite } from '../../electron/engine/languages/rewrite.ts';
import { move } from '../../electron/engine/text/edit.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import { openNetwork, toolsFor } from '../../electron/packs/reader-files.ts';

const network = await openNetwork();
const readers = {};

/** Swaps the two stretches in `[one|other]`. */
async function swapIn(code, marked) {
  const reader = (readers[code] ??= toolsFor(network, code).reader);
  const [{ tree }] = await reader.read([reader.tokenize(marked.replace(/[[|\]]/g, ''))]);
  const [from, middle, to] = ['[', '|', ']'].map(
    (mark, earlier) => tree.filter(({ start }) => start < marked.indexOf(mark) - earlier).length,
  );
  return textOf(rewrite(tree, [move({ from, middle, to })], reader.language));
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
  ['en', 'We went [Europe |to].', 'We went to Europe.'],
  ['en', 'I like [very much |the U.S.]', 'I like the U.S. very much.'],
  ['en', 'I like [the U.S. |very much].', 'I like very much the U.S.'],
  ['es', '—Yo [quiero |lo] —dijo Ana.', '—Yo lo quiero —dijo Ana.'],
  ['zh', '我[工作|在北京]。', '我在北京工作。'],
])('%s: %s becomes %s', async (code, marked, expected) => expect(await swapIn(code, marked)).toBe(expected));
