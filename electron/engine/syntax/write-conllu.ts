import type { Writing } from '../languages/language.ts';
import { plain, withCapitalsOf } from '../text/letters.ts';
import { textOf } from '../text/token.ts';
import { ROOT, type Tree, type Word } from './tree.ts';

/** A word as CoNLL-U has it. `head` is a position in the tree, or `own` for the other half of a fused word. */
type Part = Pick<Word, 'form' | 'tag' | 'features' | 'relation'> & { head: number | 'own' };

/** Takes a fused word apart: _du_ is _de_ and _le_. */
function partsOf(word: Word, { fusedArticles, fusedPronouns }: Writing): Part[] {
  const parts = (word.tag === 'ADP' ? fusedArticles : word.tag === 'PRON' ? fusedPronouns : undefined)?.get(
    plain(word.form),
  );
  if (!parts) return [word];
  const adposition = { form: withCapitalsOf(word.form, parts[0]), tag: 'ADP', features: {} } as const;
  if (word.tag === 'PRON')
    return [
      { ...adposition, head: 'own', relation: 'case' },
      { ...word, form: parts[1] },
    ];
  const article: Part = { form: parts[1], tag: 'DET', features: word.features, head: word.head, relation: 'det' };
  return [{ ...word, ...adposition }, word.head === ROOT ? { ...article, head: 'own' } : article];
}

const featureColumn = ({ features }: Part) =>
  Object.entries(features)
    .map(([name, value]) => `${name}=${value}`)
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .join('|') || '_';

/** One sentence, with the blank line that ends it. The format wants accents composed, and features in order. */
export function writeConllu(tree: Tree, writing: Writing): string {
  const parts = tree.map((word) => partsOf(word, writing));
  let count = 0;
  const firstIds = parts.map(({ length }) => (count += length) - length + 1);
  const idOf = (position: number) =>
    position === ROOT ? 0 : firstIds[position] + Number(parts[position][0].head === 'own');
  const isEnclitic = (word?: Word) => writing.groupsEnclitics && word?.tag === 'PRON' && word.gap === '';

  const lines = [`# text = ${textOf(tree).replace(/\s+/g, ' ')}`];
  for (let from = 0, to = 1; from < tree.length; from = to++) {
    while (/\p{L}$/u.test(tree[to - 1].form) && isEnclitic(tree[to])) to++;
    const spacing = tree[to]?.gap === '' ? 'SpaceAfter=No' : '_';
    const [firstId, lastId] = [firstIds[from], (firstIds[to] ?? count + 1) - 1];
    const isSeveral = lastId > firstId;
    if (isSeveral)
      lines.push(
        [`${firstId}-${lastId}`, textOf(tree.slice(from, to)), '_', '_', '_', '_', '_', '_', '_', spacing].join('\t'),
      );
    for (let position = from; position < to; position++)
      parts[position].forEach((part, index) => {
        const form = position > from ? part.form.replace(/^-/, '') : part.form;
        const head = idOf(part.head === 'own' ? position : part.head);
        lines.push(
          [
            firstIds[position] + index,
            form,
            '_',
            part.tag,
            '_',
            featureColumn(part),
            head,
            part.relation,
            '_',
            isSeveral ? '_' : spacing,
          ].join('\t'),
        );
      });
  }
  return `${lines.join('\n')}\n\n`.normalize('NFC');
}

/** Gives each sentence of some CoNLL-U the `sent_id` that the format requires. */
export const withIds = (conllu: string, nextId: () => number) =>
  conllu.replace(/^# text = /gm, (text) => `# sent_id = ${nextId()}\n${text}`);
