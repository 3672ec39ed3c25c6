/** The edits that real learners' sentences needed, to be repeated in other sentences as often as they were made. */
import type { Language } from '../../electron/engine/languages/language.ts';
import { slip, type Slip } from '../../electron/engine/mistakes/word-kind.ts';
import type { Tree } from '../../electron/engine/syntax/tree.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { insert, remove, replace } from '../../electron/engine/text/edit.ts';
import { Tally } from '../packs/tally.ts';
import { targetsOf, type SentencePair } from './pairs.ts';

/** A word that was seen this often is trusted for half of its rate. */
const PRIOR_USES = 15;

export class AttestedEdits {
  readonly #uses = new Tally();
  /** By the right word, what was written for it: a word, nothing, or `+` and a word too many before it. */
  readonly #written = new Map<string, [string, number][]>();

  constructor(pairs: SentencePair[], language: Language) {
    const written = new Map<string, Tally>();
    const note = (right: string, wrong: string) =>
      (written.get(right) ?? written.set(right, new Tally()).get(right))?.add(wrong);
    for (const pair of pairs) {
      for (const word of pair.right) this.#uses.add(spellingOf(word));
      const targets = targetsOf(pair, language);
      const isChanged = (at: number) => Object.values(targets[at] ?? {}).some(Boolean);
      targets.forEach(({ isExtra, replacement, missing }, at) => {
        // One among several is part of a rewording, and would be no mistake by itself.
        if (isChanged(at - 1) || isChanged(at + 1) || (missing && (isExtra || replacement))) return;
        if (missing) note(spellingOf(missing), '');
        if (replacement) note(spellingOf(replacement), spellingOf(pair.wrong[at]));
        if (isExtra && at + 1 < pair.wrong.length)
          note(spellingOf(pair.wrong[at + 1]), `+${spellingOf(pair.wrong[at])}`);
      });
    }
    for (const [right, wrongs] of written)
      this.#written.set(
        right,
        wrongs.commonest({ atLeast: 2 }).filter(([wrong]) => wrong !== right),
      );
  }

  slipsIn(tree: Tree): Slip[] {
    return tree.flatMap((word, at) => {
      const right = spellingOf(word);
      return (this.#written.get(right) ?? []).map(([wrong, count]) =>
        slip(
          'attested',
          count / (this.#uses.count(right) + PRIOR_USES),
          wrong === '' ? remove(at) : wrong[0] === '+' ? insert(at, wrong.slice(1)) : replace(at, wrong),
        ),
      );
    });
  }
}
