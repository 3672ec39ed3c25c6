import { thresholdOf } from '../engine/check/caution.ts';
import { proofsOf, type Checker } from '../engine/check/checker.ts';
import { gainOf, promisingSwaps } from '../engine/check/swap-gain.ts';
import type { Reader } from '../engine/reader/reader.ts';
import { movesOf } from '../engine/mistakes/order/moves.ts';
import { rewrite, uncapitalised } from '../engine/mistakes/order/rewrite.ts';
import { undone } from '../engine/mistakes/order/swap.ts';
import type { TransferModel } from '../engine/mistakes/order/transfer.ts';
import { mistakesIn, type Mistake } from '../engine/predict/mistakes.ts';
import type { Tree } from '../engine/syntax/tree.ts';
import { capitalise } from '../engine/text/letters.ts';
import { isPunctuation, textOf } from '../engine/text/token.ts';
import { wordsIn } from '../engine/text/words.ts';
import { formMistakesIn } from './form-mistakes.ts';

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

/** The predicted mistakes that the checker surely undoes: a worksheet is printed, so it needs more than a finding does. */
function surelyWrong(predicted: Mistake[], right: string, checker: Checker): Mistake[] {
  const { reader, language } = checker;
  const sentences = predicted.map(({ text }) => reader.tokenize(text));
  const [readings, proofs] = [reader.read(sentences), proofsOf(sentences, checker, ['order'])];
  return predicted.filter(
    (_, index) =>
      textOf(proofs[index].reading.tokens) === right &&
      promisingSwaps(readings[index], thresholdOf(language) + 1.5).length > 0,
  );
}

/** Material from those correct sentences that invite a mistake which is surely one. */
export function materialFrom(trees: Tree[], checker: Checker<TransferModel>): Material[] {
  const { reader } = checker;
  return mistakesIn(trees, checker).flatMap((predicted, sentence) => {
    const [tree, right] = [trees[sentence], textOf(trees[sentence])];
    const mistakes = [...surelyWrong(predicted, right, checker), ...formMistakesIn(tree, checker)];
    return mistakes.length === 0
      ? []
      : { right, alsoRight: otherOrders(tree, reader), mistakes, ...tilesOf(tree, reader) };
  });
}

/** Whether a learner's order of the words is the expected one, or another that the network finds nothing against. */
export function isAcceptable(answer: string, right: string, checker: Checker): boolean {
  const [given, wanted] = [wordsIn(answer), wordsIn(right)];
  if (given.join(' ') === wanted.join(' ')) return true;
  if (given.toSorted().join(' ') !== wanted.toSorted().join(' ')) return false;
  return proofsOf([checker.reader.tokenize(capitalise(answer))], checker, ['order'], 0)[0].corrections.length === 0;
}
