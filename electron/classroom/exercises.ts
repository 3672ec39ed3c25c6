/** Correct sentences, with the mistakes that exercises can be made of. */
import { KINDS } from '../engine/mistakes/kinds.ts';
import { mistakesIn, type Mistake, type Predictor, type Search } from '../engine/predict/mistakes.ts';
import type { Reading } from '../engine/reader/reading.ts';
import { textOf } from '../engine/text/token.ts';

export interface Material {
  right: string;
  /** At least one, the likeliest first. Each is one that the checker flags and undoes. */
  mistakes: Mistake[];
}

/** A class may need to practise what is seldom expected of it, and accents too. */
const WIDE_SEARCH: Search = {
  kinds: KINDS,
  order: { tried: 5, least: 0.0003 },
  words: { tried: 12, least: 0.001 },
  hasVariants: true,
  // A worksheet is printed.
  surerBy: 0.7,
};

/** Material from those correct sentences that invite a mistake which is surely one. */
export async function materialFrom(readings: Reading[], predictor: Predictor): Promise<Material[]> {
  const mistakes = await mistakesIn(readings, predictor, WIDE_SEARCH);
  return readings
    .map(({ tokens }, index) => ({ right: textOf(tokens), mistakes: mistakes[index] }))
    .filter(({ mistakes }) => mistakes.length > 0);
}
