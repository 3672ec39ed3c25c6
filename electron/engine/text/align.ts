/** Finds which word of one version of a sentence is which word of another. */
import { distance } from 'fastest-levenshtein';
import { folded, plain, unhyphenated } from './letters.ts';
import { isPunctuation, type Token } from './token.ts';

/** Dropping or adding a word costs 1. Two unlike words cost nearly as much as that twice, so that moves show. */
const COSTS = { alike: 0.5, small: 1.3, unlike: 1.8, punctuation: 0.3 };
const LONGEST_SMALL_WORD = 4;
/** In words. A small word that comes back farther away is another use of it. */
const FARTHEST_MOVE = { small: 6, other: 20 };

export const spellingOf = ({ form }: Pick<Token, 'form'>) => unhyphenated(plain(form)) || form;

function replacing(first: Token, second: Token): number {
  if (spellingOf(first) === spellingOf(second)) return 0;
  if (isPunctuation(first) || isPunctuation(second)) return Infinity;
  const [a, b] = [folded(first.form), folded(second.form)];
  const longest = Math.max(a.length, b.length);
  return distance(a, b) <= longest / 2 ? COSTS.alike : longest <= LONGEST_SMALL_WORD ? COSTS.small : COSTS.unlike;
}

const skipping = (token: Token) => (isPunctuation(token) ? COSTS.punctuation : 1);

/** For each word of `first`, its position in `second`; nothing for one that is not there. */
export function aligned(first: readonly Token[], second: readonly Token[]): (number | undefined)[] {
  // costs[i][j]: of aligning what is left from those two positions on.
  const costs = Array.from({ length: first.length + 1 }, () => new Float64Array(second.length + 1));
  const steps = (i: number, j: number) => [
    i < first.length && j < second.length ? replacing(first[i], second[j]) + costs[i + 1][j + 1] : Infinity,
    i < first.length ? skipping(first[i]) + costs[i + 1][j] : Infinity,
    j < second.length ? skipping(second[j]) + costs[i][j + 1] : Infinity,
  ];
  for (let i = first.length; i >= 0; i--)
    for (let j = second.length - Number(i === first.length); j >= 0; j--) costs[i][j] = Math.min(...steps(i, j));

  const places: (number | undefined)[] = [];
  const passed: number[] = [];
  for (let j = 0; places.length < first.length;) {
    const step = steps(places.length, j).indexOf(costs[places.length][j]);
    if (step < 2) passed.push(j);
    if (step < 2) places.push(step === 0 ? j : undefined);
    if (step !== 1) j++;
  }

  // A word that is dropped here and added there has moved.
  first.forEach((token, at) => {
    if (places[at] !== undefined || isPunctuation(token)) return;
    const reach = FARTHEST_MOVE[token.form.length <= LONGEST_SMALL_WORD ? 'small' : 'other'];
    const place = second.findIndex(
      (other, to) => Math.abs(to - passed[at]) <= reach && !places.includes(to) && replacing(token, other) === 0,
    );
    if (place >= 0) places[at] = place;
  });
  return places;
}
