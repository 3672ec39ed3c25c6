/** The edits that real learners' sentences needed, to be repeated in other sentences as often as they were made. */
import type { Language } from '../languages/language.ts';
import type { Tree } from '../syntax/tree.ts';
import { Tally } from '../tally.ts';
import { spellingOf } from '../text/align.ts';
import { insert, remove, replace } from '../text/edit.ts';
import { targetsOf, type SentencePair } from './sentence-pair.ts';
import { slip, type Slip } from './word-kind.ts';

/** A right word, what was written for it (a word, nothing, or `+` and a word too many before it), and in what share of its uses. */
export type AttestedEdit = [right: string, written: string, rate: number];

/** A word that was seen this often is trusted for half of its rate. */
const PRIOR_USES = 15;

/** Those that were needed at least twice. */
export function attestedIn(pairs: SentencePair[], language: Language): AttestedEdit[] {
  const uses = Tally.of(pairs.values().flatMap(({ right }) => right.map(spellingOf)));
  const written = new Map<string, Tally>();
  const note = (right: string, wrong: string) =>
    (written.get(right) ?? written.set(right, new Tally()).get(right))?.add(wrong);
  for (const pair of pairs) {
    const targets = targetsOf(pair, language);
    const isChanged = (at: number) => Object.values(targets[at] ?? {}).some(Boolean);
    targets.forEach(({ isExtra, replacement, missing }, at) => {
      // One among several is part of a rewording, and would be no mistake by itself.
      if (isChanged(at - 1) || isChanged(at + 1) || (missing && (isExtra || replacement))) return;
      if (missing) note(spellingOf(missing), '');
      if (replacement) note(spellingOf(replacement), spellingOf(pair.wrong[at]));
      if (isExtra && at + 1 < pair.wrong.length) note(spellingOf(pair.wrong[at + 1]), `+${spellingOf(pair.wrong[at])}`);
    });
  }
  return [...written].flatMap(([right, wrongs]) =>
    wrongs
      .commonest({ atLeast: 2 })
      .filter(([wrong]) => wrong !== right)
      .map(([wrong, count]): AttestedEdit => [right, wrong, count / (uses.count(right) + PRIOR_USES)]),
  );
}

export class AttestedEdits {
  readonly #byWord: Map<string, AttestedEdit[]>;

  constructor(edits: AttestedEdit[]) {
    this.#byWord = Map.groupBy(edits, ([right]) => right);
  }

  slipsIn(tree: Tree): Slip[] {
    return tree.flatMap((word, at) =>
      (this.#byWord.get(spellingOf(word)) ?? []).map(([, wrong, rate]) =>
        slip(
          'attested',
          rate,
          wrong === '' ? remove(at) : wrong[0] === '+' ? insert(at, wrong.slice(1)) : replace(at, wrong),
        ),
      ),
    );
  }
}
