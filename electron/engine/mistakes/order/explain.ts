import type { Language } from '../../languages/language.ts';
import type { Swap } from '../../text/swap.ts';
import type { KnownSides } from './transfer.ts';
import type { Span, Tree } from '../../syntax/tree.ts';
import { unhyphenated } from '../../text/letters.ts';
import { textOf } from '../../text/token.ts';
import { moverOf, titleOf, told, whereas } from '../../wording/constructions.ts';
import { nameOf, paragraphOf } from '../../wording/formats.ts';
import { strings } from '../../wording/strings.ts';
import { crossingOf, movedStretch } from '../../text/crossing.ts';
import type { Explanation } from '../explanation.ts';
import { reasonFor, type Reason } from './reason.ts';

/** A language that orders a construction one way at least this often is said to put it that way. */
const USUAL = 0.6;
const OFTEN = 0.3;

const quoted = (tree: Tree, { from, to }: Span) => unhyphenated(textOf(tree.slice(from, to)));

const advice = (mover: string, isFirst: boolean, anchor: string) =>
  strings.grammar.order.advice({ mover, side: isFirst ? 'before' : 'after', anchor });

/** What the counts say: the native habit where it pulls the wrong way, then the target's rule. */
function comparison({ construction: id, dependentFirst, target, native = 1 }: Reason, sides: KnownSides): string[] {
  if (target === undefined) return [];
  const right = { language: nameOf(sides.target), first: dependentFirst, share: target };
  const pull = { language: sides.native ? nameOf(sides.native) : '', first: !dependentFirst, share: 1 - native };
  const evidence = sides.target.evidence[id];
  const goesByWord = evidence?.decidedBy === 'word' && evidence.exceptions.length > 0;
  if (target >= USUAL && !goesByWord) {
    if (pull.share < OFTEN) return [told('rule', id, right)];
    return [told(pull.share >= USUAL ? 'rule' : 'often', id, pull), whereas(id, right)];
  }
  const usual = target > 0.5 ? right : { ...right, first: !dependentFirst, share: 1 - target };
  const own = goesByWord
    ? told('byWord', id, usual, evidence.exceptions.slice(0, 6))
    : told(usual.share >= USUAL ? 'mostly' : 'mixed', id, usual);
  return pull.share >= USUAL ? [told('rule', id, pull), own] : [own];
}

/** Explains a swap that leads from `before` to `after`. The tree of `before` is the one that is trusted. */
export function explain(
  before: Tree,
  after: Tree,
  swap: Swap,
  language: Language,
  sides: KnownSides,
  inTargetOrder: 'before' | 'after',
): Explanation {
  const reason = reasonFor(before, swap, language, sides, inTargetOrder);
  if (!reason) {
    const moved = movedStretch(swap);
    const isFirst = moved.from === swap.from;
    const other = movedStretch(swap, isFirst ? swap.middle : swap.from);
    return {
      construction: 'other',
      title: titleOf('other'),
      message: advice(quoted(before, moved), isFirst === (inTargetOrder === 'before'), quoted(before, other)),
      matchesNative: false,
      crossing: crossingOf(before, after, moved),
    };
  }
  const { construction, dependent, head, dependentFirst, native = 1 } = reason;
  const [mover, anchor] = moverOf(construction) === 'head' ? [head, dependent] : [dependent, head];
  const isFirst = dependentFirst === (mover === dependent);
  return {
    construction,
    title: titleOf(construction),
    message: paragraphOf(...comparison(reason, sides), advice(quoted(before, mover), isFirst, quoted(before, anchor))),
    matchesNative: native <= 1 - USUAL,
    crossing: crossingOf(before, after, movedStretch(swap, mover.word)),
  };
}
