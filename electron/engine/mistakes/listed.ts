/** The confusions that a language lists. */
import type { ListedKind, Pitfalls } from '../languages/pitfalls.ts';
import type { Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { slip, type Change, type Grammar, type Slip } from './word-kind.ts';
import { Matcher } from './matcher.ts';
import { isLiteral, patternOf } from './patterns.ts';

export interface ListedConfusion {
  kind: ListedKind;
  pattern: string;
  weight: number;
}

export const confusionsOf = ({ confusions }: Pitfalls): ListedConfusion[] =>
  Object.entries(confusions).flatMap(([kind, listed]) =>
    listed.map((each) => {
      const [pattern, weight] = typeof each === 'string' ? [each, 1] : each;
      return { kind: kind as ListedKind, pattern, weight };
    }),
  );

/** The slips that the language's patterns can make, set phrases included: of one kind, or of all. */
export function listedSlips(tree: Tree, grammar: Grammar, only?: ListedKind): (Slip & { kind: ListedKind })[] {
  const matcher = new Matcher(tree, grammar);
  const phrases = grammar.pitfalls.phrases.map(([pattern]): ListedConfusion => ({
    kind: 'phrase',
    pattern,
    weight: 4,
  }));
  return [...confusionsOf(grammar.pitfalls), ...phrases]
    .filter(({ kind }) => kind === (only ?? kind))
    .flatMap(({ kind, pattern, weight }) =>
      matcher
        .matches(pattern, 'right')
        .flatMap((variants) =>
          variants.map((edits) => ({ kind, ...slip(pattern, weight / variants.length, ...edits) })),
        ),
    );
}

/** One word or ending for another. A word that is not there is ''. */
interface ListedPair {
  kind: ListedKind;
  wrong: string;
  right: string;
}

const pairsByLanguage = new WeakMap<Pitfalls, ListedPair[]>();

function pairsIn(pitfalls: Pitfalls): ListedPair[] {
  const pairs =
    pairsByLanguage.get(pitfalls) ??
    confusionsOf(pitfalls).flatMap(({ kind, pattern }) =>
      patternOf(pattern)
        .flat()
        .filter(({ isEdited }) => isEdited)
        .flatMap((slot) => {
          const [wrongs, rights] = [slot.wrong, slot.right].map(
            (term) => term?.options.filter((each) => isLiteral(each) || each[0] === '*') ?? [''],
          );
          return wrongs.flatMap((wrong) =>
            rights.map((right) => ({
              kind,
              wrong: wrong.toLowerCase(),
              right: right.toLowerCase(),
            })),
          );
        }),
    );
  pairsByLanguage.set(pitfalls, pairs);
  return pairs;
}

/** The words that a word is listed as a mistake for. */
export const listedCorrections = (word: string, { pitfalls }: Grammar) =>
  pairsIn(pitfalls).flatMap(({ kind, wrong, right }) => {
    if (wrong[0] !== '*') return wrong === word && right[0] !== '*' ? { kind, form: right } : [];
    return right[0] === '*' && word.length >= wrong.length && word.endsWith(wrong.slice(1))
      ? { kind, form: word.slice(0, 1 - wrong.length) + right.slice(1) }
      : [];
  });

/** The first kind that lists a change. */
export const listedKindOf = ({ wrong, right }: Change, grammar: Grammar) =>
  listedCorrections(wrong ? spellingOf(wrong) : '', grammar).find(
    ({ form }) => form === (right ? spellingOf(right) : ''),
  )?.kind;
