import { CONSTRUCTION_TEXTS, titleOf } from '../../../resources/constructions/texts.ts';
import { wording } from '../../../resources/constructions/wording.ts';
import type { Language } from '../language/language.ts';
import type { ConstructionId } from '../order/constructions.ts';
import type { Swap } from '../order/swap.ts';
import type { KnownSides } from '../order/transfer.ts';
import type { Span, Tree } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';
import { crossingOf, movedStretch, type Crossing } from './crossing.ts';
import { reasonFor, type Reason } from './reason.ts';

/** Why one order is right and another wrong, in a teacher's words. */
export interface Explanation {
  construction: ConstructionId | 'other';
  title: string;
  message: string;
  /** The wrong order is the native language's usual one. That is not to say that it caused it. */
  matchesNative: boolean;
  crossing: Crossing;
}

/** A language that orders a construction one way at least this often is said to put it that way. */
const USUAL = 0.6;
const OFTEN = 0.3;

const quoted = (tree: Tree, { from, to }: Span) => textOf(tree.slice(from, to)).replace(/^-(t-)?/, '');

/** What the counts say: the native habit where it pulls the wrong way, then the target's rule. */
function comparison({ construction, dependentFirst, target, native = 1 }: Reason, sides: KnownSides): string {
  if (target === undefined) return '';
  const text = CONSTRUCTION_TEXTS[construction];
  const right = { language: sides.target.name, first: dependentFirst, share: target };
  const pull = { language: sides.native?.name ?? '', first: !dependentFirst, share: 1 - native };
  const evidence = sides.target.evidence[construction];
  const goesByWord = evidence?.decidedBy === 'word' && evidence.exceptions.length > 0;
  if (target >= USUAL && !goesByWord) {
    if (pull.share >= USUAL) return wording.contrast(text, pull, right);
    return pull.share >= OFTEN ? wording.stricter(text, pull, right) : wording.rule(text, right);
  }
  const usual = target > 0.5 ? right : { ...right, first: !dependentFirst, share: 1 - target };
  const own = goesByWord
    ? wording.byWord(text, usual, evidence.exceptions.slice(0, 6))
    : usual.share >= USUAL
      ? wording.exception(text, usual)
      : wording.mixed(text, right.language);
  return pull.share >= USUAL ? `${wording.rule(text, pull)} ${own}` : own;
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
      message: wording.advice(quoted(before, moved), isFirst === (inTargetOrder === 'before'), quoted(before, other)),
      matchesNative: false,
      crossing: crossingOf(before, after, swap, moved),
    };
  }
  const { construction, dependent, head, dependentFirst, native = 1 } = reason;
  const { title, moves } = CONSTRUCTION_TEXTS[construction];
  const [mover, anchor] = moves === 'head' ? [head, dependent] : [dependent, head];
  const advice = wording.advice(
    quoted(before, mover),
    dependentFirst === (mover === dependent),
    quoted(before, anchor),
  );
  return {
    construction,
    title,
    message: `${comparison(reason, sides)} ${advice}`.trimStart(),
    matchesNative: native <= 1 - USUAL,
    crossing: crossingOf(before, after, swap, movedStretch(swap, mover.word)),
  };
}
