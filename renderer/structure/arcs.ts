import { baseRelation, ROOT, type Tree, type Word } from '../../electron/engine/syntax/tree.ts';
import { strings } from '../../electron/engine/wording/strings.ts';

const [LETTER, LABEL_LETTER, SPACE, LEVEL] = [8.6, 6.2, 18, 22];

export function relationName(word: Word): string {
  const names: Partial<Record<string, string>> = strings.structure.relations;
  return names[baseRelation(word).replace(/^(flat|fixed|goeswith)$/, 'compound')] ?? strings.structure.relations.dep;
}

/** An ideograph is as wide as two letters. */
const lettersIn = (text: string) => text.length + (text.match(/[\u3000-\u9fff]/g)?.length ?? 0);

/** Lays a tree out as words on a line, with each arc just above those that it encloses. */
export function layOut(tree: Tree) {
  let width = 0;
  const words = tree.map((word) => {
    const [{ form }, tag] = [word, strings.grammar.tags[word.tag]];
    const label = Math.max(lettersIn(tag), lettersIn(relationName(word)));
    const own = Math.max(LETTER * lettersIn(form), LABEL_LETTER * label) + SPACE;
    return { form, tag, x: (width += own) - own / 2 };
  });

  const arcs: { from: number; to: number; height: number; relation: string; position: number; head: number }[] = [];
  const links = tree
    .map(({ head }, position) => ({
      from: Math.min(head, position),
      to: Math.max(head, position),
      relation: relationName(tree[position]),
      position,
      head,
    }))
    .filter(({ head }) => head !== ROOT);
  for (const link of links.sort((a, b) => a.to - a.from - (b.to - b.from))) {
    const below = arcs.filter(({ from, to }) => from < link.to && link.from < to);
    arcs.push({ ...link, height: LEVEL + Math.max(0, ...below.map(({ height }) => height)) });
  }
  return { words, arcs, width, top: Math.max(0, ...arcs.map(({ height }) => height)) + LEVEL / 2 };
}
