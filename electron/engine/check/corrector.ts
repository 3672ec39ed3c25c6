/** Corrects a sentence in rounds: the surest edits are made, the result is read, and each edit is judged on it. */
import type { Language } from '../languages/language.ts';
import { rewrite } from '../languages/rewrite.ts';
import type { Kind } from '../mistakes/kinds.ts';
import type { Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import { spanOf } from '../text/edit.ts';
import { textOf } from '../text/token.ts';
import type { Correction, Proposal } from './correction.ts';

/** Words between two edits of one round. Nearer ones may be two cures for one mistake, so the second waits. */
const APART = 3;

const extentOf = ({ edits }: Proposal) => ({
  from: Math.min(...edits.map((edit) => spanOf(edit).from)),
  to: Math.max(...edits.map((edit) => spanOf(edit).to)),
});

const overlap = (a: Proposal, b: Proposal) => extentOf(a).from < extentOf(b).to && extentOf(b).from < extentOf(a).to;

/** The surest proposal, and with a change of words any others that are well apart; from the last to the first. */
function together([surest, ...others]: Proposal[]): Proposal[] {
  const isMove = ({ edits }: Proposal) => edits[0].type === 'move';
  const chosen = [surest];
  for (const proposal of isMove(surest) ? [] : others) {
    const { from, to } = extentOf(proposal);
    if (
      !isMove(proposal) &&
      chosen.map(extentOf).every((other) => from >= other.to + APART || other.from >= to + APART)
    )
      chosen.push(proposal);
  }
  return chosen.sort((a, b) => extentOf(b).from - extentOf(a).from);
}

/** A sentence under correction: how it reads now, and how it came to. */
export class Corrector {
  reading: Reading;
  readonly corrections: Correction[];
  /** For this reading, the surest first. */
  #proposals: Proposal[] | undefined;
  #steps: { proposal: Proposal; wrong: Tree; right: Tree }[] = [];
  readonly #vetoed = new Set<string>();

  constructor(reading: Reading, corrections: Correction[]) {
    this.reading = reading;
    this.corrections = corrections;
  }

  /** The sentence to be read next; nothing, when no proposal is left. */
  attempt(propose: (corrector: Corrector) => Proposal[], language: Language): Tree | undefined {
    const earlier = [this.reading.tokens, ...this.corrections.map(({ wrong }) => wrong)].map(textOf);
    const isNew = ({ edits }: Proposal) => {
      const result = rewrite(this.reading.tree, edits, language);
      return result.length > 0 && !earlier.includes(textOf(result));
    };
    this.#proposals ??= propose(this)
      .filter(isNew)
      .sort((a, b) => b.margin - a.margin);
    const open = this.#proposals.filter((proposal) => !this.#vetoed.has(this.#signatureOf(proposal)));
    if (open.length === 0) return undefined;
    let right = this.reading.tree;
    this.#steps = together(open).map((proposal) => ({
      proposal,
      wrong: right,
      right: (right = rewrite(right, proposal.edits, language)),
    }));
    return right;
  }

  /** Keeps the attempt if every edit in it holds. Otherwise those that do not are vetoed, and the next best get their turn. */
  judge(result: Reading, kinds: readonly Kind[], isExcused: (key: string) => boolean): void {
    const corrections = this.#steps.flatMap(({ proposal, wrong, right }) => {
      const correction = proposal.judge(wrong, right, result);
      const isFine = correction && isExcused(correction.key);
      if (correction && !isFine && kinds.includes(correction.kind)) return correction;
      // Words that the user has called fine are not to be mended in some other way.
      const rivals = isFine ? (this.#proposals ?? []).filter((other) => overlap(other, proposal)) : [];
      for (const each of [proposal, ...rivals]) this.#vetoed.add(this.#signatureOf(each));
      return [];
    });
    if (corrections.length < this.#steps.length) return;
    this.corrections.push(...corrections);
    [this.reading, this.#proposals] = [result, undefined];
  }

  /** The same for the same edits of the same words, wherever other edits have shifted them to. */
  #signatureOf({ edits }: Proposal): string {
    const startAt = (position: number) => this.reading.tokens[position]?.start;
    return JSON.stringify(
      edits.map((edit) =>
        edit.type === 'move' ? [edit.from, edit.middle, edit.to].map(startAt) : { ...edit, at: startAt(edit.at) },
      ),
    );
  }
}
