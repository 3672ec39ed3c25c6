import { CONSTRUCTION_TEXTS, OTHER_ORDER } from '../../../resources/constructions/texts.ts';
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

const quoted = (tree: Tree, { from, to }: Span) => textOf(tree.slice(from, to)).replace(/^-(t-)?/, '');

function comparison({ construction, dependentFirst, target, native }: Reason, sides: KnownSides): string {
  const text = CONSTRUCTION_TEXTS[construction];
  if (target === undefined) return '';
  const right = { language: sides.target.name, first: dependentFirst, share: target };
  const wrong = sides.native && native !== undefined && native <= 1 - USUAL ? { language: sides.native.name, first: !dependentFirst, share: 1 - native } : undefined;
  if (target >= USUAL) return wrong ? wording.contrast(text, wrong, right) : wording.rule(text, right);
  const opening = wrong ? `${wording.rule(text, wrong)} ` : '';
  return opening + (target <= 1 - USUAL ? wording.exception(text, { ...right, first: !dependentFirst, share: 1 - target }) : wording.mixed(text, sides.target.name));
}

/** Explains a swap that leads from `before` to `after`. The tree of `before` is the one that is trusted. */
export function explain(before: Tree, after: Tree, swap: Swap, language: Language, sides: KnownSides, inTargetOrder: 'before' | 'after'): Explanation {
  const reason = reasonFor(before, swap, language, sides, inTargetOrder);
  if (!reason) {
    const moved = movedStretch(swap);
    const isFirst = moved.from === swap.from;
    const other = movedStretch(swap, isFirst ? swap.middle : swap.from);
    return {
      construction: 'other',
      title: OTHER_ORDER,
      message: wording.advice(quoted(before, moved), isFirst === (inTargetOrder === 'before'), quoted(before, other)),
      matchesNative: false,
      crossing: crossingOf(before, after, swap, moved),
    };
  }
  const { construction, dependent, head, dependentFirst, native = 1 } = reason;
  const { title, moves } = CONSTRUCTION_TEXTS[construction];
  const [mover, anchor] = moves === 'head' ? [head, dependent] : [dependent, head];
  const advice = wording.advice(quoted(before, mover), dependentFirst === (mover === dependent), quoted(before, anchor));
  return {
    construction,
    title,
    message: `${comparison(reason, sides)} ${advice}`.trimStart(),
    matchesNative: native <= 1 - USUAL,
    crossing: crossingOf(before, after, swap, movedStretch(swap, mover.word)),
  };
}
