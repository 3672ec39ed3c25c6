import { rulesOf } from '../../languages/all-rules.ts';
import type { Language } from '../../languages/language.ts';
import type { Span, Tree } from '../../syntax/tree.ts';
import { crossingOf, movedStretch } from '../../text/crossing.ts';
import { unhyphenated } from '../../text/letters.ts';
import type { Swap } from '../../text/swap.ts';
import { textOf } from '../../text/token.ts';
import { moverOf, ruleOfThumb, titleOf, told } from '../../wording/constructions.ts';
import { nameOf, paragraphOf } from '../../wording/formats.ts';
import { ruleText } from '../../wording/rules.ts';
import { strings } from '../../wording/strings.ts';
import type { Explanation } from '../explanation.ts';
import { fittingRule } from './fit.ts';
import { bestOf, reasonsFor, type InTargetOrder, type Reason } from './reason.ts';
import { isUniversal } from './rules.ts';
import { habitsOf, type KnownSides, type Side } from './transfer.ts';

/** A language that orders a construction one way at least this often is said to put it that way. */
const USUAL = 0.6;
const OFTEN = 0.3;

const quoted = (tree: Tree, { from, to }: Span) => unhyphenated(textOf(tree.slice(from, to)));

const advice = (mover: string, isFirst: boolean, anchor: string) =>
  strings.grammar.order.advice({ mover, side: isFirst ? 'before' : 'after', anchor });

/** Whether a sentence about the construction at large is also about these words. */
const isTypical = ({ construction, isCounted }: Reason) => isCounted || moverOf(construction) === 'head';

/** How often the native language has the wrong order; 0 if it would not have it for these parts in such a clause. */
function pullOf({ dependent, head, phrase, dependentFirst, native = 1 }: Reason, side?: Side): number {
  const [first, second] = dependentFirst ? [head.role, dependent.role] : [dependent.role, head.role];
  return side && habitsOf(side)({ setting: phrase.setting, first, second }) > OFTEN ? 1 - native : 0;
}

/** What is said of a move that no rule fits. */
function plainly(before: Tree, after: Tree, swap: Swap, inTargetOrder: InTargetOrder): Explanation {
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

/** Explains a swap that leads from `before` to `after`. The tree of `before` is the one that is trusted. */
export function explain(
  before: Tree,
  after: Tree,
  swap: Swap,
  language: Language,
  sides: KnownSides,
  inTargetOrder: InTargetOrder,
): Explanation {
  const { code } = sides.target;
  // For a target that has no written rules, the counts must serve.
  const isUnwritten = rulesOf(code).length === 0;
  const reason = bestOf(
    reasonsFor(before, swap, language, sides, inTargetOrder)
      .map((each) => ({ ...each, ruleId: fittingRule(each, before, swap, code, inTargetOrder) }))
      .filter(
        (each) =>
          each.ruleId ??
          (isUniversal(each.construction) || (isUnwritten && isTypical(each) && (each.target ?? 0) > 0.5)),
      ),
  );
  if (!reason) return plainly(before, after, swap, inTargetOrder);

  const { construction: id, ruleId, dependent, head, dependentFirst, target, native } = reason;
  const [mover, anchor] = moverOf(id) === 'head' ? [head, dependent] : [dependent, head];
  const right = { language: nameOf(sides.target), first: dependentFirst, share: target ?? 0 };
  const wrong = {
    language: sides.native ? nameOf(sides.native) : '',
    first: !dependentFirst,
    share: 1 - (native ?? 1),
  };
  const pull = pullOf(reason, sides.native);
  const differs = isTypical(reason) && pull >= OFTEN;
  const general = isUniversal(id) ? ruleOfThumb(id) : told(right.share >= USUAL ? 'usually' : 'often', id, right);
  const rule = ruleId ? ruleText(ruleId, code) : general;
  const isCounted = isTypical(reason) && target !== undefined;
  return {
    construction: id,
    title: titleOf(id, code),
    message: paragraphOf(
      rule,
      differs && told(pull >= USUAL ? 'usually' : 'often', id, wrong),
      advice(quoted(before, mover), dependentFirst === (mover === dependent), quoted(before, anchor)),
    ),
    rule,
    ...(isCounted && { counts: paragraphOf(told('rule', id, right), differs && told('rule', id, wrong)) }),
    matchesNative: pull >= USUAL,
    crossing: crossingOf(before, after, movedStretch(swap, mover.word)),
  };
}
