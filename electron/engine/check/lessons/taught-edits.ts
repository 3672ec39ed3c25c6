/** A user's correction, as edits with the context in which they hold. */
import type { Language } from '../../languages/language.ts';
import { rewrite, uncapitalised } from '../../languages/rewrite.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import type { Advice, Grammar } from '../../mistakes/word-kind.ts';
import { kindOf } from '../../mistakes/word-kinds.ts';
import { ROOT, type Tree } from '../../syntax/tree.ts';
import { aligned } from '../../text/align.ts';
import { insert, move, remove, replace, type Edit, type WordEdit } from '../../text/edit.ts';
import { isCapitalised, plain } from '../../text/letters.ts';
import type { Swap } from '../../text/swap.ts';
import { ADDED, isAdded, isPunctuation, textOf, type Token } from '../../text/token.ts';
import { strings } from '../../wording/strings.ts';
import type { Correction } from '../correction.ts';
import { swapBetween } from './swap-patterns.ts';

export interface TaughtEdits {
  kind: Kind;
  typed: Tree;
  corrected: Tree;
  /** For each typed word, its position in `corrected`. */
  places: (number | undefined)[];
  /** By positions in `typed`. A move stands alone. */
  edits: Edit[];
}

/** Words on each side that must be the same for a word to be added between them. */
const AROUND_INSERTION = 2;

const spelt = (tokens: readonly Token[]) => tokens.map(({ form }) => plain(form));

/** The one move that was made, if that is all. Punctuation does not count. */
function swapIn(typed: Tree, corrected: Tree): Swap | undefined {
  const [before, after] = [typed, corrected].map((tree) => tree.filter((word) => !isPunctuation(word)));
  const swap = swapBetween(spelt(before), spelt(after));
  const at = (position: number) => typed.indexOf(before[position]);
  return swap && { from: at(swap.from), middle: at(swap.middle), to: at(swap.to - 1) + 1 };
}

/** A word that has changed place is dropped here and added there. */
function wordEdits(typed: Tree, corrected: Tree, places: TaughtEdits['places'], language: Language): WordEdit[] {
  // A capital that a word owes to its place is no part of it.
  const formAt = (tree: Tree, at: number) =>
    at === 0 ? uncapitalised(tree[0], language.writing ?? {}) : tree[at].form;
  const edits: WordEdit[] = [];
  let next = 0;
  const addUpTo = (place: number, at: number) => {
    for (; next < place; next++) edits.push(insert(at, formAt(corrected, next)));
  };
  places.forEach((place, at) => {
    if (place === undefined || place < next) return void edits.push(remove(at));
    addUpTo(place, at);
    const isSame = typed[at].form === corrected[place].form || formAt(typed, at) === formAt(corrected, place);
    if (!isSame) edits.push(replace(at, formAt(corrected, place)));
    next++;
  });
  addUpTo(corrected.length, typed.length);
  return edits;
}

export function taughtEditsOf(typed: Tree, corrected: Tree, grammar: Grammar): TaughtEdits {
  const lesson = { typed, corrected, places: aligned(typed, corrected) };
  const swap = swapIn(typed, corrected);
  if (swap) return { ...lesson, kind: 'order', edits: [move(swap)] };

  const edits = wordEdits(typed, corrected, lesson.places, grammar.language);
  const first = edits.find((edit) => !isPunctuation(edit.type === 'delete' ? typed[edit.at] : edit));
  if (!first) return { ...lesson, kind: 'spelling', edits };
  const wrong = first.type === 'insert' ? undefined : typed[first.at];
  const right = first.type === 'delete' ? undefined : corrected.find(({ form }) => plain(form) === plain(first.form));
  return { ...lesson, kind: kindOf({ wrong, right, before: typed, after: corrected }, grammar), edits };
}

/** The stretch of each in which they differ, with at least one word. */
function differing(wrong: Tree, right: Tree): Tree[] {
  const room = Math.min(wrong.length, right.length) - 1;
  let [head, tail] = [0, 0];
  while (head < room && wrong[head].form === right[head].form) head++;
  while (head + tail < room && wrong.at(-1 - tail)?.form === right.at(-1 - tail)?.form) tail++;
  return [wrong, right].map((tree) => tree.slice(head, tree.length - tail));
}

function correctionOf(kind: Kind, edits: Edit[], wrong: Tree, right: Tree): Correction {
  const explain = (): Advice => {
    const [before, after] = differing(wrong, right).map(textOf);
    return { construction: 'taught', message: strings.grammar.taught({ wrong: before, right: after }) };
  };
  return { kind, edits, wrong, right, key: 'taught', explain };
}

const untagged = (tokens: readonly Token[]): Tree =>
  tokens.map((token) => ({ ...token, tag: 'X', features: {}, head: ROOT, relation: 'dep' }));

/** The very sentence of the lesson comes out letter for letter as it was taught. */
export function asTaught(tokens: readonly Token[], { kind, corrected, places, edits }: TaughtEdits): Correction {
  const right = corrected.map((word, place) => {
    const { start, end } = tokens[places.indexOf(place)] ?? ADDED;
    return { ...word, start, end, gap: place === 0 ? tokens[0].gap : word.gap };
  });
  return correctionOf(kind, edits, untagged(tokens), right);
}

/** How far the lesson's words lie from where they were taught, for each place at which its edits hold. */
function offsetsIn(tokens: readonly Token[], { typed, corrected }: TaughtEdits, edits: WordEdit[]): number[] {
  const [words, taught] = [spelt(tokens), spelt(typed)];
  const last = edits[edits.length - 1];
  const [from, to] = [edits[0].at, last.at + Number(last.type !== 'insert')];
  const isTelling = (at: number) => /\p{L}/u.test(taught[at] ?? '');
  // What opens a question does not open a statement.
  if (from === 0 && from === to && words.at(-1) !== taught.at(-1)) return [];

  const result = spelt(corrected).slice(Math.max(0, from - 1), corrected.length - (typed.length - to) + 1);
  if (from === to && ` ${words.join(' ')} `.includes(` ${result.join(' ')} `)) return [];

  return Array.from({ length: words.length - (to - from) + 1 }, (_, start) => start - from).filter((offset) => {
    const isSame = (at: number) => words[at + offset] === taught[at];
    const areSame = (start: number, end: number) =>
      Array.from({ length: end - start }, (_, step) => start + step).every(isSame);
    if (from === to) return areSame(from - AROUND_INSERTION, to + AROUND_INSERTION);
    const neighbours = [from - 1, to].filter(isTelling);
    // A single word is right in most places, so both its neighbours must be the same.
    return areSame(from, to) && neighbours.some(isSame) && (to - from > 1 || neighbours.every(isSame));
  });
}

/**
 * The lesson's edits, wherever another sentence has its words in their context. An order that is wrong in one clause is
 * right in another, and punctuation belongs to its sentence, so neither is repeated here.
 */
export function repeatedIn(tokens: readonly Token[], lesson: TaughtEdits, language: Language): Correction[] {
  const edits = lesson.edits.filter(
    (edit): edit is WordEdit =>
      edit.type !== 'move' && !isPunctuation(edit.type === 'delete' ? lesson.typed[edit.at] : edit),
  );
  if (edits.length === 0) return [];

  const corrections: Correction[] = [];
  const length = edits[edits.length - 1].at - edits[0].at + 1;
  let [wrong, limit] = [untagged(tokens), Infinity];
  for (const offset of offsetsIn(tokens, lesson, edits).reverse()) {
    if (offset + length > limit) continue;
    const shifted = edits.map((edit) => ({ ...edit, at: edit.at + offset }));
    // Without its class, a name that no longer opens the sentence would lose its capital.
    const keepsCapital = lesson.corrected.slice(1).some(({ form }) => form === wrong[0].form && isCapitalised(form));
    const right = rewrite(keepsCapital ? wrong.with(0, { ...wrong[0], tag: 'PROPN' }) : wrong, shifted, language, {
      joins: false,
    });
    if (!right.some((word) => !isAdded(word)) || textOf(right) === textOf(wrong)) continue;
    corrections.push(correctionOf(lesson.kind, shifted, wrong, right));
    [wrong, limit] = [right, offset];
  }
  return corrections;
}
