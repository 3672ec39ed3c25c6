import { languageOf } from '../languages/languages.ts';
import { CONSTRUCTIONS, type Construction, type ConstructionId } from '../mistakes/order/constructions.ts';
import type { Evidence } from '../mistakes/order/evidence.ts';
import { habitsOf, type Side, type TransferModel } from '../mistakes/order/transfer.ts';
import { titleOf } from '../wording/constructions.ts';

/**
 * `differs`: the native habit leads to mistakes. `covered`: it does, but another construction says the same.
 * `free`: the target takes either order. `alike`: the habit carries over. `unknown`: not enough evidence.
 */
const VERDICTS = ['differs', 'covered', 'free', 'alike', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface RankedConstruction {
  id: ConstructionId;
  title: string;
  /** Each language's share of dependents before their head. */
  native: number | null;
  target: number | null;
  /** Above 0 only where the verdict is `differs`. */
  score: number;
  verdict: Verdict;
  evidence: { native?: Evidence; target?: Evidence };
}

/** Smaller gaps between shares come from genre and annotation as easily as from grammar. */
const LEAST_GAP = 0.25;

/** How much more often the native language takes the side that the target avoids. */
function clashOf(native: Evidence, target: Evidence): number {
  const isConditioned = target.decidedBy === 'word' || target.decidedBy === 'clause';
  // Where the target needs both orders, any fixed habit is wrong some of the time.
  if (isConditioned) return Math.abs(native.share - target.share);
  return target.share > 0.5 ? target.share - native.share : native.share - target.share;
}

function verdictOn(construction: Construction, model: TransferModel): Verdict {
  const { id, refines, dependent, head } = construction;
  const [native, target] = [model.native.evidence[id], model.target.evidence[id]];
  if (!native || !target) return 'unknown';
  const { variableOrders, onlyFixed } = languageOf(model.target.code);
  const isVariable = onlyFixed?.includes(id) === false || (variableOrders?.includes(id) && target.strictness < 0.8);
  if (target.decidedBy === 'choice' || isVariable) return 'free';
  const intervalsOverlap = native.interval[0] <= target.interval[1] && target.interval[0] <= native.interval[1];
  if (intervalsOverlap || clashOf(native, target) < LEAST_GAP) return 'alike';

  const parent = CONSTRUCTIONS.find((other) => other.id === refines);
  if (parent) {
    const departs = (side: Side, own: Evidence) =>
      Math.abs((side.evidence[parent.id]?.share ?? own.share) - own.share) >= LEAST_GAP;
    if (departs(model.native, native) || departs(model.target, target)) return 'differs';
    const inherited = verdictOn(parent, model);
    return inherited === 'differs' ? 'covered' : inherited;
  }
  // German objects differ from English ones only in the clauses that have constructions of their own.
  const inStatements = (side: Side) => habitsOf(side)({ setting: 'statement', first: dependent[0], second: head[0] });
  const goesByClause = native.decidedBy === 'clause' || target.decidedBy === 'clause';
  return goesByClause && Math.abs(inStatements(model.native) - inStatements(model.target)) < LEAST_GAP
    ? 'covered'
    : 'differs';
}

/** Ranks by what will hurt: how often a construction occurs, how differently it is ordered, how strict the target is. */
export function rankConstructions(model: TransferModel): RankedConstruction[] {
  return CONSTRUCTIONS.map((construction): RankedConstruction => {
    const { id } = construction;
    const [native, target] = [model.native.evidence[id], model.target.evidence[id]];
    const verdict = verdictOn(construction, model);
    // A habit is carried over only as often as both languages call for it. The square root keeps what is merely common from burying what is always wrong.
    const score =
      verdict === 'differs' && native && target
        ? Math.sqrt(Math.min(native.perThousandWords, target.perThousandWords)) *
          clashOf(native, target) *
          target.strictness
        : 0;
    return {
      id,
      title: titleOf(id),
      native: native?.share ?? null,
      target: target?.share ?? null,
      score,
      verdict,
      evidence: { native, target },
    };
  }).sort((a, b) => b.score - a.score || VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}
