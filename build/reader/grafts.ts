/**
 * An everyday subject stands next to its verb. Giving it a phrase from another sentence puts other nouns between the two.
 * The result may be nonsense, but it is grammatical, which is what teaches structure.
 */
import type { Random } from '../../electron/engine/random.ts';
import { descendsFrom, ROOT, type Tree, type Word } from '../../electron/engine/syntax/tree.ts';
import { isPunctuation } from '../../electron/engine/text/token.ts';

const LONGEST_PHRASE = 8;

const agreementOf = ({ features }: Word) => `${features.Number} ${features.Gender}`;

/** A word and all under it, as a tree of its own, if they stand together right after the word's head. */
function phraseAt(tree: Tree, top: number): Tree | undefined {
  const members = [...tree.keys()].filter((at) => descendsFrom(tree, at, top) && !isPunctuation(tree[at]));
  const [from, to] = [tree[top].head + 1, members[members.length - 1] + 1];
  const hasComma = tree[from].form === ',';
  if (members.length > LONGEST_PHRASE || to - from !== members.length + Number(hasComma)) return undefined;
  const words = tree
    .slice(from, to)
    .map((word, at) => ({ ...word, head: from + at === top ? ROOT : (isPunctuation(word) ? top : word.head) - from }));
  return hasComma ? [...words, words[0]] : words;
}

export class Grafts {
  /** By the number and gender of the noun that they followed, with which a relative clause may agree. */
  readonly #phrases: Map<string, { phrase: Tree }[]>;

  constructor(trees: Tree[]) {
    const found = trees.flatMap((tree) =>
      tree.flatMap(({ head, relation }, at) => {
        const isRelative =
          relation.startsWith('acl') && tree.some((word) => word.head === at && word.relation === 'nsubj');
        const phrase =
          (isRelative || relation === 'nmod') && head < at && tree[head].tag === 'NOUN' && phraseAt(tree, at);
        // Clauses are the rarer and the harder.
        return phrase
          ? new Array<{ key: string; phrase: Tree }>(isRelative ? 4 : 1).fill({ key: agreementOf(tree[head]), phrase })
          : [];
      }),
    );
    this.#phrases = Map.groupBy(found, ({ key }) => key);
  }

  /** The tree as it is, if no subject of it can take a phrase. */
  onto(tree: Tree, random: Random): Tree {
    const subject = tree.findIndex(
      ({ tag, relation, head }, at) =>
        tag === 'NOUN' && relation === 'nsubj' && head > at && !descendsFrom(tree, at + 1, at),
    );
    const stock = subject >= 0 && this.#phrases.get(agreementOf(tree[subject]));
    if (!stock) return tree;
    const { phrase } = random.pick(stock);
    return tree
      .map((word) => ({ ...word, head: word.head > subject ? word.head + phrase.length : word.head }))
      .toSpliced(
        subject + 1,
        0,
        ...phrase.map((word) => ({ ...word, head: word.head === ROOT ? subject : word.head + subject + 1 })),
      )
      .map((word, position) => ({ ...word, start: position, end: position + 1 }));
  }
}
