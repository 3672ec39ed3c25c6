import type { Lexicon } from '../../electron/engine/languages/lexicon/lexicon.ts';
import {
  EDGE,
  endingOf,
  LETTER_BUCKETS,
  letterTriples,
  type PackedUsage,
} from '../../electron/engine/mistakes/spelling/usage.ts';
import type { Tree, Word } from '../../electron/engine/syntax/tree.ts';
import { plain } from '../../electron/engine/text/letters.ts';
import { Tally } from '../../electron/engine/tally.ts';

const OWN_STATES = 400;
const FEWEST_IN_A_STATE = 8;
/** A word that the lexicon lacks is believed when it was seen this often, and as often as with other accents. */
const FEWEST_USES = 3;

/** Each letter given the two before it, in the words of the language, each counted once. */
function letterSurprises(words: string[]): Uint8Array {
  const [triples, pairs] = [new Tally(), new Tally()];
  const buckets = new Map<string, number>();
  for (const word of words)
    letterTriples(word).forEach((bucket, at) => {
      const triple = `  ${word} `.slice(at, at + 3);
      triples.add(triple);
      pairs.add(triple.slice(0, 2));
      buckets.set(triple, bucket);
    });
  const surprises = new Uint8Array(LETTER_BUCKETS).fill(70);
  for (const [triple, count] of triples.commonest({}).reverse())
    surprises[buckets.get(triple) as number] = Math.min(
      70,
      -10 * Math.log(count / (pairs.count(triple.slice(0, 2)) + 3)),
    );
  return surprises;
}

export function countUsage(trees: Tree[], lexicon: Lexicon): PackedUsage {
  const all = trees.flat();
  const forms = Tally.of(all.map(({ form }) => plain(form)));
  const common = new Set(forms.commonest({ limit: OWN_STATES }).map(([form]) => form));
  const exactState = ({ form, tag }: Word) =>
    `${tag} ${common.has(plain(form)) ? `=${plain(form)}` : endingOf(plain(form))}`;
  const sizes = Tally.of(all.map(exactState));
  const numbers = new Map([['EDGE =', EDGE]]);
  const stateOf = (word: Word) => {
    const state = sizes.count(exactState(word)) < FEWEST_IN_A_STATE ? `${word.tag} *` : exactState(word);
    if (!numbers.has(state)) numbers.set(state, numbers.size);
    return numbers.get(state) as number;
  };

  const [steps, uses, rarities] = [new Tally(), new Map<string, Tally>(), new Tally()];
  for (const tree of trees) {
    const states = [...tree.map(stateOf), EDGE];
    states.forEach((state, at) => steps.add(`${states.at(at - 1)} ${state}`));
    tree.forEach((word, at) => {
      const form = plain(word.form);
      if (!uses.has(form)) uses.set(form, new Tally());
      uses.get(form)?.add(String(states[at]));
      if (forms.count(form) === 1) rarities.add(String(states[at]));
    });
  }

  const isBelieved = (form: string) => {
    const alike = lexicon.alike(form);
    const rivals = alike.map((entry) => forms.count(entry.form));
    return alike.some((entry) => entry.form === form) || forms.count(form) >= Math.max(FEWEST_USES, ...rivals);
  };
  const words = [...uses.keys()].filter((form) => isBelieved(form) && !/\d\d\d|\s/.test(form)).sort();
  return {
    states: [...numbers.keys()],
    rarities: Array.from(numbers.values(), (state) => rarities.count(String(state))),
    steps: [...steps].flatMap(([step, count]) => [...step.split(' ').map(Number), count]),
    words: words.map((form) => [form, ...(uses.get(form) ?? [])].flat().join('\t')).join('\n'),
    letters: letterSurprises(words),
  };
}
