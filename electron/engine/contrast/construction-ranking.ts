import { gapOn } from '../languages/marking.ts';
import { topicOfKind } from '../mistakes/kinds.ts';
import { WORD_KINDS, type WordKindId } from '../mistakes/word-kinds.ts';
import { afterSeeing, type Expectation } from '../predict/ranker/expectation.ts';
import { differenceOn, wordTopicsOf, type Shares } from './word-differences.ts';
import { languageOf } from '../languages/languages.ts';
import { CONSTRUCTIONS, type Construction, type ConstructionId } from '../mistakes/order/constructions.ts';
import type { Evidence } from '../mistakes/order/evidence.ts';
import { habitsOf, type Side, type TransferModel } from '../mistakes/order/transfer.ts';
import { titleOf } from '../wording/constructions.ts';
import type { WordTopic } from '../mistakes/topics.ts';

/**
 * `differs`: the native habit leads to mistakes. `covered`: it does, but another construction says the same.
 * `free`: the target takes either order. `alike`: the habit carries over. `unknown`: not enough evidence.
 */
const VERDICTS = ['differs', 'covered', 'free', 'alike', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

interface Ranked {
  title: string;
  /** Each language's share of dependents before their head. */
  native: number | null;
  target: number | null;
  /** Above 0 only where the verdict is `differs`. For a target that Calque can read, mistakes in a thousand words. */
  score: number;
  verdict: Verdict;
  evidence: { native?: Evidence; target?: Evidence };
}

export type RankedOrder = Ranked & { kind: 'order'; id: ConstructionId };
export type RankedWords = Ranked & { kind: WordKindId; id: WordTopic; shares?: Shares };
export type RankedConstruction = RankedOrder | RankedWords;

/** What a pair's model foresees, and the mistakes that its class has made. */
export interface Outlook {
  expected: Expectation;
  made?: Expectation;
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
  // Whoever has no articles has no habit of placing them.
  if (id === 'determiner' && gapOn('articles', model) === 1) return 'covered';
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

/** Without a reader to find occasions: how often a construction occurs, how differently it is ordered, how strict the target is. */
function scoreFromCounts({ native, target }: Ranked['evidence']): number {
  if (!native || !target) return 0;
  // A habit is carried over only as often as both languages call for it. The square root keeps what is merely common from burying what is always wrong.
  const frequency = Math.sqrt(Math.min(native.perThousandWords, target.perThousandWords));
  return frequency * clashOf(native, target) * target.strictness;
}

/** Whatever the counts say, what a class has got wrong so often is a difference to them. */
const FEWEST_MADE = 3;
/** No difference goes unranked because the sentences that were counted had no occasion for it. */
const LEAST_EXPECTED = 0.001;

/** Ranks by the mistakes to be expected. Without an `outlook`, only order is ranked. */
export function rankConstructions(model: TransferModel, outlook?: Outlook): RankedConstruction[] {
  const expected = outlook && afterSeeing(outlook.expected, outlook.made ?? {});
  const judged = (
    id: ConstructionId | WordTopic,
    counted: Verdict,
    evidence: Ranked['evidence'],
  ): Omit<Ranked, 'title'> => {
    const verdict = (outlook?.made?.[id] ?? 0) >= FEWEST_MADE ? 'differs' : counted;
    const score = expected ? Math.max(LEAST_EXPECTED, expected[id] ?? 0) : scoreFromCounts(evidence);
    const [native, target] = [evidence.native?.share ?? null, evidence.target?.share ?? null];
    return { native, target, score: verdict === 'differs' ? score : 0, verdict, evidence };
  };
  const ofOrder = CONSTRUCTIONS.map((construction): RankedOrder => {
    const { id } = construction;
    const evidence = { native: model.native.evidence[id], target: model.target.evidence[id] };
    return {
      id,
      kind: 'order',
      title: titleOf(id, model.target.code),
      ...judged(id, verdictOn(construction, model), evidence),
    };
  });
  const ofWords = (outlook ? wordTopicsOf(model.target.code) : []).map((id): RankedWords => {
    const { differs, shares } = differenceOn(id, model);
    const kind = (Object.keys(WORD_KINDS) as WordKindId[]).find((kind) => topicOfKind(kind) === id) ?? 'agreement';
    return { id, kind, title: titleOf(id), shares, ...judged(id, differs ? 'differs' : 'alike', {}) };
  });
  return [...ofOrder, ...ofWords].sort(
    (a, b) => b.score - a.score || VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict),
  );
}
