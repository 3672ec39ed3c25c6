import type { RankedConstruction } from '../engine/contrast/construction-ranking.ts';
import type { Explanation } from '../engine/explain/explanation.ts';
import { wordsIn } from '../engine/text/words.ts';
import { titleOf } from '../engine/wording/constructions.ts';
import { counts, type Mark } from './marks.ts';

export interface ReviewedEssay {
  /** Its entry in the library, if it has one. */
  id?: number;
  date?: string;
  learner: string;
  native: string;
  text: string;
  marks: Mark[];
  /** An earlier draft counts towards progress, not towards the class's mistakes. */
  isSuperseded?: boolean;
}

export interface ReportedFinding extends Omit<Mark, 'start' | 'end' | 'index'> {
  essay?: number;
  learner: string;
  native: string;
}

export interface ReportedConstruction {
  id: Explanation['construction'];
  title: string;
  count: number;
  learners: number;
  /** Its share of the trouble that these native languages lead one to expect. */
  expected: number;
}

export interface ReportedLearner {
  name: string;
  native: string;
  words: number;
  count: number;
  /** Every essay and draft, oldest first. */
  progress: { date?: string; perHundredWords: number }[];
}

export interface ClassReport {
  target: string;
  essays: number;
  words: number;
  constructions: ReportedConstruction[];
  learners: ReportedLearner[];
  teachNext: ReportedConstruction['id'][];
  findings: ReportedFinding[];
}

const sumOf = <Item>(items: Item[], value: (item: Item) => number) => items.reduce((sum, item) => sum + value(item), 0);
const lengthOf = ({ text }: ReviewedEssay) => wordsIn(text).length;
const countIn = ({ marks }: ReviewedEssay) => marks.filter(counts).length;

/** A finding that mends several mistakes counts for each of their constructions. */
export function byConstruction(findings: ReportedFinding[]): Map<ReportedConstruction['id'], ReportedFinding[]> {
  const filed = findings.flatMap((finding) =>
    Array.from(new Set([finding.construction, ...finding.also]), (id) => ({ id, finding })),
  );
  return new Map(
    Array.from(
      Map.groupBy(filed, ({ id }) => id),
      ([id, members]) => [id, members.map(({ finding }) => finding)],
    ),
  );
}

/** `rankings` has each native language's constructions; `essays` are oldest first. */
export function classReport(
  target: string,
  essays: ReviewedEssay[],
  rankings: Map<string, RankedConstruction[]>,
): ClassReport {
  const current = essays.filter(({ isSuperseded }) => !isSuperseded);
  const words = sumOf(current, lengthOf);
  const findings = current.flatMap(({ id, learner, native, marks }) =>
    marks.filter(counts).map(({ start, end, index, ...mark }) => ({ essay: id, learner, native, ...mark })),
  );

  const expected = new Map<ReportedConstruction['id'], number>();
  for (const essay of current) {
    const ranking = rankings.get(essay.native)?.filter(({ score }) => score > 0) ?? [];
    const weight = lengthOf(essay) / words / sumOf(ranking, ({ score }) => score);
    for (const { id, score } of ranking) expected.set(id, (expected.get(id) ?? 0) + weight * score);
  }

  const found = byConstruction(findings);
  const constructions = Array.from(new Set([...found.keys(), ...expected.keys()]), (id) => ({
    id,
    title: titleOf(id),
    count: found.get(id)?.length ?? 0,
    learners: new Set(found.get(id)?.map(({ learner }) => learner)).size,
    expected: expected.get(id) ?? 0,
  })).sort((a, b) => b.count - a.count || b.expected - a.expected);

  const learners = Array.from(
    Map.groupBy(essays, ({ learner }) => learner),
    ([name, own]) => {
      const latest = own.filter(({ isSuperseded }) => !isSuperseded);
      const progress = own.map((essay) => ({
        date: essay.date,
        perHundredWords: (100 * countIn(essay)) / lengthOf(essay),
      }));
      return {
        name,
        native: own[own.length - 1].native,
        words: sumOf(latest, lengthOf),
        count: sumOf(latest, countIn),
        progress,
      };
    },
  ).sort((a, b) => a.name.localeCompare(b.name));

  // A lesson should serve many learners, rather than one who made many mistakes.
  const byReach = constructions
    .filter(({ id }) => !/^(other|taught|typo)$/.test(id))
    .sort((a, b) => b.learners - a.learners);
  return {
    target,
    essays: current.length,
    words,
    constructions,
    learners,
    teachNext: byReach.slice(0, 3).map(({ id }) => id),
    findings,
  };
}
