import { thresholdOf } from '../check/caution.ts';
import { correctionsOf } from '../check/corrections.ts';
import { gainOf, promisingSwaps } from '../check/swap-gain.ts';
import type { Reader } from '../network/reader.ts';
import { movesOf } from '../order/moves.ts';
import { rewrite, uncapitalised } from '../order/rewrite.ts';
import { undone } from '../order/swap.ts';
import type { Side, TransferModel } from '../order/transfer.ts';
import { mistakesIn, type Mistake } from '../predict/mistakes.ts';
import type { Tree } from '../syntax/tree.ts';
import { capitalise } from '../text/letters.ts';
import { isPunctuation, textOf } from '../text/token.ts';
import { wordsIn } from '../text/words.ts';

/** A sentence with all that any kind of exercise needs. */
export interface Material {
  right: string;
  /** Other orders that the network finds natural. */
  alsoRight: string[];
  /** At least one, the likeliest first. Each is one that the checker flags and undoes. */
  mistakes: Mistake[];
  /** The words to put in order; none for a sentence too long or too punctuated for that. */
  tiles: string[];
  /** What goes between tiles, and after the last. */
  space: string;
  ending: string;
}

const MOST_TILES = 11;
/** An order that the network would rather keep, by this much, is another right answer. */
const NATURAL = -1.5;

function tilesOf(tree: Tree, { language: { writing = {} } }: Reader): Pick<Material, 'tiles' | 'space' | 'ending'> {
  const [first, last] = [
    tree.findIndex((word) => !isPunctuation(word)),
    tree.findLastIndex((word) => !isPunctuation(word)),
  ];
  const words = tree
    .slice(first, last + 1)
    .map((word, position) => (position === 0 ? { ...word, form: uncapitalised(word, writing) } : word));
  const tiles = writing.unspaced ? words.map(({ form }) => form) : textOf(words).split(/\s+/);
  const isFit =
    tiles.length >= 3 && tiles.length <= MOST_TILES && words.every((word) => !isPunctuation(word) || word.form === '-');
  return { tiles: isFit ? tiles : [], space: writing.unspaced ? '' : ' ', ending: textOf(tree.slice(last + 1)) };
}

function otherOrders(tree: Tree, reader: Reader): string[] {
  const moves = movesOf(tree, reader.language)
    .flat()
    .filter(({ unit }) => unit.role === 'adverb' || unit.role === 'oblique');
  const results = moves.map((move) => rewrite(tree, move, reader.language));
  const natural = reader
    .read(results)
    .filter(
      (reading, index) =>
        gainOf(reading, undone(moves[index])) < NATURAL && promisingSwaps(reading, NATURAL).length === 0,
    );
  return [...new Set(natural.map(({ tokens }) => textOf(tokens)))].slice(0, 2);
}

/** Material from those correct sentences that invite a mistake which is surely one. */
export function materialFrom(trees: Tree[], reader: Reader, model: TransferModel): Material[] {
  return mistakesIn(trees, reader, model).flatMap((predicted, sentence) => {
    const tree = trees[sentence];
    const readings = reader.read(predicted.map(({ text }) => reader.tokenize(text)));
    const corrections = correctionsOf(readings, reader, model.target);
    // A worksheet is printed, so a wrong option must be surer than a finding need be.
    const mistakes = predicted.filter((_, index) => {
      const corrected = corrections[index].at(-1)?.right;
      return (
        corrected &&
        textOf(corrected) === textOf(tree) &&
        promisingSwaps(readings[index], thresholdOf(reader.language) + 1.5).length > 0
      );
    });
    return mistakes.length === 0
      ? []
      : { right: textOf(tree), alsoRight: otherOrders(tree, reader), mistakes, ...tilesOf(tree, reader) };
  });
}

/** Whether a learner's order of the words is the expected one, or another that the network finds nothing against. */
export function isAcceptable(answer: string, right: string, reader: Reader, target: Side): boolean {
  const [given, wanted] = [wordsIn(answer), wordsIn(right)];
  if (given.join(' ') === wanted.join(' ')) return true;
  const hasSameWords = given.toSorted().join(' ') === wanted.toSorted().join(' ');
  return (
    hasSameWords && correctionsOf(reader.read([reader.tokenize(capitalise(answer))]), reader, target, 0)[0].length === 0
  );
}
