import { rankConstructions, type RankedConstruction } from '../engine/contrast/construction-ranking.ts';
import type { Example } from '../engine/contrast/examples.ts';
import { rankCorrelation } from '../engine/contrast/rank-correlation.ts';
import type { TagRanking } from '../engine/contrast/tag-ranking.ts';
import { nameOf } from '../engine/wording/formats.ts';
import { expectationOf } from '../engine/predict/ranker/expectation.ts';
import { Ranker } from '../engine/predict/ranker/ranker.ts';
import { builtInExperience, hasReader } from '../packs/packs.ts';
import type { ClassModel } from '../store/class-models.ts';
import type { ModelSummary, PairModel } from '../store/pair-models.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { csvOf } from './csv.ts';

export interface Differences {
  model: ModelSummary;
  names: Pair;
  /** `made` is how often the class has got it wrong. */
  constructions: (RankedConstruction & { example?: Example; made?: number })[];
  tagRanking?: TagRanking;
}

export const namesIn = ({ transfer }: PairModel): Pair => ({
  native: nameOf(transfer.native),
  target: nameOf(transfer.target),
});

/** A model's ranking, which follows the class where it has learned from one. */
export function rankingOf({ transfer, target }: PairModel, learned?: ClassModel): RankedConstruction[] {
  if (!hasReader(target)) return rankConstructions(transfer);
  const builtIn = builtInExperience(target);
  const expected = expectationOf(builtIn.prospects, new Ranker(transfer, [builtIn]));
  return rankConstructions(transfer, { expected, made: learned?.made });
}

export async function differencesOf(
  model: PairModel,
  learned: ClassModel | undefined,
  readers: WorkerPool,
): Promise<Differences> {
  const { transfer, tagRanking, ...summary } = model;
  const setup = { code: model.target, sides: transfer, modelId: model.id, lessons: [] };
  const examples = hasReader(model.target) ? await readers.run('examples', { setup }) : undefined;
  const constructions = rankingOf(model, learned).map((construction) => ({
    ...construction,
    example: examples?.[construction.id],
    made: learned?.made[construction.id],
  }));
  return { model: summary, names: namesIn(model), constructions, tagRanking };
}

export interface RankComparison {
  /** Null where fewer than two items are in both. */
  correlation: number | null;
  /** Ranks count from 1; null where a model does not rank the item. */
  rows: { item: string; first: number | null; second: number | null }[];
}

function compareRanks(first: string[], second: string[]): RankComparison {
  const rankIn = (items: string[], item: string) => items.indexOf(item) + 1 || null;
  const correlation = rankCorrelation(first, second);
  return {
    correlation: Number.isNaN(correlation) ? null : correlation,
    rows: Array.from(new Set([...first, ...second]), (item) => ({
      item,
      first: rankIn(first, item),
      second: rankIn(second, item),
    })),
  };
}

/** Sets two models' rankings side by side. A tag pair is its two tags with a space between. */
export function compareModels(first: PairModel, second: PairModel) {
  const constructions = (model: PairModel) => rankingOf(model).flatMap(({ title, score }) => (score > 0 ? title : []));
  const tagPairs = ({ tagRanking }: PairModel) =>
    tagRanking?.pairs.flatMap(({ tags, score }) => (score > 0 ? tags.join(' ') : [])) ?? [];
  return {
    constructions: compareRanks(constructions(first), constructions(second)),
    tagPairs: compareRanks(tagPairs(first), tagPairs(second)),
  };
}

/** Both rankings in one table, which spreadsheets open as text and numbers. `provisional` is from a training under way. */
export function differencesCsv({ constructions, tagRanking }: Differences, provisional?: TagRanking): string {
  const rounded = (value?: number | null) => (typeof value === 'number' ? Number(value.toFixed(4)) : undefined);
  const constructionRows = constructions.map(
    ({ id, kind, title, score, verdict, evidence: { native, target }, example }, index) => ({
      ranking: 'construction',
      rank: index + 1,
      id,
      kind,
      title,
      score: rounded(score),
      verdict,
      native_share: rounded(native?.share),
      native_count: native?.count,
      target_share: rounded(target?.share),
      target_count: target?.count,
      right: example?.right,
      wrong: example?.wrong,
    }),
  );
  const tagRows = ((provisional ?? tagRanking)?.pairs ?? []).map(({ tags, score, spread, aboveNoise }, index) => ({
    ranking: provisional ? 'tag pair, provisional' : 'tag pair',
    rank: index + 1,
    id: tags.join(' '),
    score: rounded(score),
    verdict: aboveNoise ? 'above noise' : 'within noise',
    spread: rounded(spread),
  }));
  // prettier-ignore
  const columns = [
    'ranking', 'rank', 'id', 'title', 'score', 'verdict', 'native_share', 'native_count', 'target_share', 'target_count',
    'right', 'wrong', 'spread', 'kind',
  ];
  return csvOf(columns, [...constructionRows, ...tagRows]);
}
