import type { Language, Neighbour, Writing } from '../../languages/language.ts';
import { isVerbal, ROOT, type Tree, type Word } from '../../syntax/tree.ts';
import { capitalise, isAllCapitals, isCapitalised, plain, withCapitalsOf } from '../../text/letters.ts';
import { isPunctuation } from '../../text/token.ts';
import { swapped, undone, type Swap } from './swap.ts';

const NO_WORD: Word = {
  form: '',
  gap: '',
  start: -1,
  end: -1,
  tag: 'PUNCT',
  features: {},
  head: ROOT,
  relation: 'punct',
};

/** A sentence's first word as it is written elsewhere. */
export const uncapitalised = (word: Word, writing: Writing) =>
  word.tag === 'PROPN' || isAllCapitals(word.form) || writing.keepsCapital?.(word)
    ? word.form
    : word.form.toLowerCase();

/** Hands the sentence's opening capital to its new first word. */
function moveCapital(words: Word[], { from, middle }: Swap, writing: Writing) {
  const opensSentence =
    from === 0 || words.slice(0, from).every(isPunctuation) || /^["“«„¿]$/.test(words[from - 1].form);
  const formerFirst = words[middle];
  if (!opensSentence || !isCapitalised(formerFirst.form)) return;
  words[from].form = capitalise(words[from].form);
  formerFirst.form = uncapitalised(formerFirst, writing);
}

/** Respells the words either side of `position`. */
function join(words: Word[], position: number, writing: Writing) {
  const apostrophe = words.some(({ form }) => form.includes('’')) ? '’' : "'";
  const neighbour = (at: number): Neighbour => {
    const word = words[at] ?? NO_WORD;
    return { ...word, plain: plain(word.form), position: at };
  };
  const respell = (at: number, spelling: string | undefined) => {
    const word = words[at] as Word | undefined;
    if (!word || spelling === undefined || spelling === plain(word.form)) return;
    word.form = withCapitalsOf(word.form, spelling.replaceAll("'", apostrophe));
    // A word that has fused with the one before it keeps its place in the tree, with no letters.
    if (spelling === '') word.gap = '';
  };
  const joint = writing.join?.({ left: neighbour(position - 1), right: neighbour(position), tree: words }) ?? {};
  respell(position - 2, joint.beforeLeft);
  respell(position - 1, joint.left);
  respell(position, joint.right);
  if (joint.gap === '' && position < words.length) words[position].gap = '';
}

/** Gives one word another form, and fits it to its neighbours: "les" for "l'", "cet" for "ce". */
export function respelt(tree: Tree, position: number, form: string, { writing = {} }: Language): Tree {
  const words = tree.map((word) => ({ ...word }));
  const [word, next] = [words[position], words.at(position + 1)];
  const isElided = (at: number) => /\p{L}['’]$/u.test(tree[at]?.form ?? '');
  if (isElided(position - 1) || /^['’]/.test(word.form)) word.gap = ' ';
  if (isElided(position) && next) next.gap = ' ';
  word.form = withCapitalsOf(word.form, form);
  if (isElided(position - 1)) join(words, position, writing);
  // A verb keeps what hangs on it, "n't" or "-il", but for the "t" between two vowels.
  if (!isVerbal(word) || next?.form.startsWith('-')) join(words, position + 1, writing);
  return words;
}

/** Makes a swap and writes the result as the language would: capitals, spaces, elision, attached pronouns. */
export function rewrite(tree: Tree, swap: Swap, { writing = {} }: Language): Tree {
  const words = [...swapped(tree, swap)];
  const { from, middle, to } = undone(swap);
  const space = (gap: string) => (writing.unspaced ? gap : gap || ' ');
  const followsMark = from === 0 || isPunctuation(tree[from - 1]);

  // White space belongs to the place, not to the word that moves.
  words[from].gap = followsMark ? tree[from].gap : space(tree[from].gap);
  words[middle].gap = space(tree[swap.middle].gap);
  if (to < words.length && !isPunctuation(words[to])) words[to].gap = space(words[to].gap);

  for (const position of [from, middle, to]) join(words, position, writing);
  moveCapital(words, { from, middle, to }, writing);
  return words;
}
