import type { Explanation } from '../explain/explanation.ts';
import type { Reader, Reading } from '../reader/reader.ts';
import type { Swap } from '../mistakes/order/swap.ts';
import type { Span } from '../syntax/tree.ts';
import { plain } from '../text/letters.ts';
import { textOf, type Token } from '../text/token.ts';

export const FINDING_KINDS = ['order', 'agreement', 'spelling'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** One change that made a sentence better. It keeps the number of words. */
export interface Correction {
  kind: FindingKind;
  wrong: readonly Token[];
  right: readonly Token[];
  /** The words that it is about; it may also respell their neighbours. */
  span: Span;
  /** For a correction of order. */
  swap?: Swap;
  /** What it is known by in other sentences: the same correction of the same words has the same key. */
  key: string;
  explain(): Explanation;
}

export const keyOf = (kind: FindingKind, words: readonly Token[]) =>
  [kind, ...words.map(({ form }) => plain(form))].join(' ');

/** A sentence under correction: how it reads now, and how it came to. */
export interface Proof {
  reading: Reading;
  corrections: Correction[];
}

/** A change that is worth reading. `judge` sees the result, and says how good it is; nothing if it is no better. */
export interface Attempt {
  result: readonly Token[];
  judge(reading: Reading): { merit: number; correction: Correction } | undefined;
}

const MOST_ROUNDS = 5;

/** For each sentence, reads the attempts, keeps the best, and looks again. All sentences go through together. */
export function improve(proofs: Proof[], reader: Reader, attemptsOn: (reading: Reading) => Attempt[]): void {
  for (let [round, open] = [0, proofs]; round < MOST_ROUNDS && open.length > 0; round++) {
    const attempts = open.map(({ reading, corrections }) =>
      attemptsOn(reading).filter(({ result }) =>
        [reading.tokens, ...corrections.map(({ wrong }) => wrong)].every(
          (earlier) => textOf(earlier) !== textOf(result),
        ),
      ),
    );
    const readings = reader.read(attempts.flat().map(({ result }) => result)).values();
    open = open.filter((proof, index) => {
      const judged = attempts[index].flatMap((attempt) => {
        const reading = readings.next().value as Reading;
        const verdict = attempt.judge(reading);
        return verdict ? { ...verdict, reading } : [];
      });
      const best = judged.sort((a, b) => b.merit - a.merit).at(0);
      if (best) Object.assign(proof, { reading: best.reading, corrections: [...proof.corrections, best.correction] });
      return best;
    });
  }
}
