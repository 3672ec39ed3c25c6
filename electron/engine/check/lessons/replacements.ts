/** A user's correction, repeated wherever the same words stand beside one of the same neighbours. */
import type { Finding } from '../findings.ts';
import { crossingBetween } from '../../text/crossing.ts';
import type { Explanation } from '../../mistakes/explanation.ts';
import type { Lexicon } from '../../languages/lexicon/lexicon.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import { isCapitalised, plain, withCapitalsOf } from '../../text/letters.ts';
import { textOf, type Token } from '../../text/token.ts';
import { titleOf } from '../../wording/constructions.ts';
import { strings } from '../../wording/strings.ts';

export interface Replacement {
  kind: Kind;
  /** In plain spelling; a neighbour is empty at the edge of the sentence. */
  before: string;
  wrong: string[];
  after: string;
  right: string;
  /** The whole sentence. */
  origin: string;
}

const spelt = (tokens: readonly Token[]) => tokens.map(({ form }) => plain(form));
const wordAt = (words: string[], position: number) => words[position] ?? '';

function kindOf(wrong: string[], right: string[], lexicon?: Lexicon): Kind {
  if (wrong.length > 1 && wrong.toSorted().join() === right.toSorted().join()) return 'order';
  const series = lexicon?.entriesOf(wrong[0]).flatMap((entry) => lexicon.formsOf(entry));
  return series?.some(({ form }) => form === right[0] && form !== wrong[0]) ? 'agreement' : 'spelling';
}

export function replacementBetween(typed: Token[], corrected: Token[], lexicon?: Lexicon): Replacement {
  const [wrong, right] = [spelt(typed), spelt(corrected)];
  // At least one word stays on each side, so that there is something to underline.
  const room = Math.min(wrong.length, right.length) - 1;
  let [head, tail] = [0, 0];
  while (head < room && typed[head].form === corrected[head].form) head++;
  while (head + tail < room && typed.at(-1 - tail)?.form === corrected.at(-1 - tail)?.form) tail++;
  const middleOf = <Item>(items: Item[]) => items.slice(head, items.length - tail);
  const text = textOf(middleOf(corrected));
  const owesCapitalToPlace = head === 0 && isCapitalised(typed[0].form) && !/^\P{Ll}*$/u.test(corrected[0].form);
  return {
    kind: kindOf(middleOf(wrong), middleOf(right), lexicon),
    before: wordAt(wrong, head - 1),
    wrong: middleOf(wrong),
    after: wordAt(wrong, wrong.length - tail),
    right: owesCapitalToPlace ? text[0].toLowerCase() + text.slice(1) : text,
    origin: wrong.join(' '),
  };
}

/** The user's correction need not keep the words, so the sentence is drawn as what comes before it, it, and the rest. */
function explainTaught(before: string, wrong: string, right: string, after: string): Explanation {
  const drawn = (form: string) =>
    [before, form, after].map((part, start) => ({ form: part, gap: '', start, end: start }));
  const [message, crossing] = [strings.grammar.taught({ wrong, right }), crossingBetween(drawn(wrong), drawn(right))];
  return { construction: 'taught', title: titleOf('taught'), message, matchesNative: false, crossing };
}

/** A full stop or a comma is nobody's context. */
const isTelling = (word: string) => /\p{L}/u.test(word);

export function* replacementsIn(tokens: readonly Token[], byFirstWord: Map<string, Replacement[]>): Generator<Finding> {
  const words = spelt(tokens);
  for (let from = 0; from < words.length; from++) {
    const found = byFirstWord.get(words[from])?.findLast(({ kind, before, wrong, after, origin }) => {
      const context = [
        [before, wordAt(words, from - 1)],
        [after, wordAt(words, from + wrong.length)],
      ];
      const isAlike =
        origin === words.join(' ')
          ? context.every(([taught, here]) => taught === here)
          : // An order that is wrong in one clause is right in another, so elsewhere it is left to the swap patterns.
            kind !== 'order' &&
            context.some(([taught, here]) => taught === here && isTelling(here)) &&
            // A single word is right in most places, so both its neighbours must be the same.
            (wrong.length > 1 || context.every(([taught, here]) => taught === here || !isTelling(taught)));
      return isAlike && wrong.every((word, at) => words[from + at] === word);
    });
    if (!found) continue;
    const to = from + found.wrong.length;
    const [written, replacement] = [
      textOf(tokens.slice(from, to)),
      from === 0 ? withCapitalsOf(tokens[0].form.slice(0, 1), found.right) : found.right,
    ];
    if (written === replacement) continue;
    const before = from === 0 ? '' : textOf(tokens.slice(0, from)) + tokens[from].gap;
    const after = (tokens.at(to)?.gap ?? '') + textOf(tokens.slice(to));
    yield {
      kind: found.kind,
      start: tokens[from].start,
      end: tokens[to - 1].end,
      replacement,
      ...explainTaught(before, written, replacement, after),
      also: [],
    };
    from = to - 1;
  }
}
