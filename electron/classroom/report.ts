import type { RankedConstruction } from '../engine/contrast/construction-ranking.ts';
import { wordsIn } from '../engine/text/words.ts';
import { strings } from '../engine/wording/strings.ts';
import { categoryName, constructionTitle, kindOf, type Category } from './categories.ts';
import { isMistake, type Mark } from './marks.ts';
import { placesOf } from './places.ts';

export interface ReportedEssay {
  /** Its entry in the library, if it has one. */
  id?: number;
  date?: string;
  learner: string;
  native: string;
  text: string;
  marks: Mark[];
  isReviewed: boolean;
  /** An earlier draft counts towards progress, not towards the class's mistakes. */
  isSuperseded: boolean;
}

export interface ReportedFinding extends Omit<Mark, 'start' | 'end' | 'index' | 'isAllCorrected'> {
  essay?: number;
  learner: string;
  native: string;
  /** The teacher has reviewed the essay, so `corrected` may be shown as right. */
  isVouchedFor: boolean;
}

interface Tally {
  title: string;
  count: number;
  learners: number;
}

export interface ReportedConstruction extends Tally {
  id: string;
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
  /** Of those essays. */
  unreviewed: number;
  words: number;
  kinds: (Tally & { id: Category })[];
  constructions: ReportedConstruction[];
  learners: ReportedLearner[];
  teachNext: string[];
  findings: ReportedFinding[];
}

const sumOf = <Item>(items: Item[], value: (item: Item) => number) => items.reduce((sum, item) => sum + value(item), 0);
const lengthOf = ({ text }: ReportedEssay) => wordsIn(text).length;
const countIn = ({ marks }: ReportedEssay) => marks.filter(isMistake).length;
const tallyOf = (findings: ReportedFinding[] = []) => ({
  count: findings.length,
  learners: new Set(findings.map(({ learner }) => learner)).size,
});

function filedUnder<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const filed = items.flatMap((item) => Array.from(new Set(keysOf(item)), (key) => ({ key, item })));
  return new Map(
    Array.from(
      Map.groupBy(filed, ({ key }) => key),
      ([key, members]) => [key, members.map(({ item }) => item)],
    ),
  );
}

/** A finding that mends several mistakes counts for each of their constructions. */
export const byConstruction = <Item extends Pick<Mark, 'construction' | 'also'>>(findings: Item[]) =>
  filedUnder(findings, ({ construction, also }) => [construction, ...also]);

/** No lesson can be built on these. */
export const isTeachable = (construction: string) => !/^(other|taught|typo)$/.test(construction);

/** `rankings` has each native language's constructions; `essays` are oldest first. */
export function classReport(
  target: string,
  essays: ReportedEssay[],
  rankings: Map<string, RankedConstruction[]>,
): ClassReport {
  const current = essays.filter(({ isSuperseded }) => !isSuperseded);
  const words = sumOf(current, lengthOf);
  const findings = current.flatMap(({ id, learner, native, marks, isReviewed }) =>
    marks.filter(isMistake).map(({ start, end, index, isAllCorrected, ...mark }) => ({
      essay: id,
      learner,
      native,
      ...mark,
      isVouchedFor: isReviewed && isAllCorrected,
    })),
  );

  const expected = new Map<string, number>();
  for (const essay of current) {
    const ranking = rankings.get(essay.native)?.filter(({ score }) => score > 0) ?? [];
    const weight = lengthOf(essay) / words / sumOf(ranking, ({ score }) => score);
    for (const { id, score } of ranking) expected.set(id, (expected.get(id) ?? 0) + weight * score);
  }

  const kinds = Array.from(
    filedUnder(findings, ({ kind, also }) => [kind, ...also.map(kindOf)]),
    ([id, members]) => ({ id, title: categoryName(id), ...tallyOf(members) }),
  ).sort((a, b) => b.count - a.count);

  const found = byConstruction(findings);
  const constructions = Array.from(new Set([...found.keys(), ...expected.keys()]), (id) => ({
    id,
    title: constructionTitle(id, target),
    ...tallyOf(found.get(id)),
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
  ).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

  // A lesson should serve many learners, rather than one who made many mistakes.
  const byReach = constructions.filter(({ id }) => isTeachable(id)).sort((a, b) => b.learners - a.learners);
  return {
    target,
    essays: current.length,
    unreviewed: current.filter(({ isReviewed }) => !isReviewed).length,
    words,
    kinds,
    constructions,
    learners,
    teachNext: byReach.slice(0, 3).map(({ id }) => id),
    findings,
  };
}

/** Numbers the learners, by how much they wrote rather than as in the register, and blots their names out of the texts. */
export function withoutNames(essays: ReportedEssay[], classmates: string[]): ReportedEssay[] {
  const written = Array.from(
    Map.groupBy(essays, ({ learner }) => learner),
    ([name, own]) => ({ name, words: sumOf(own, lengthOf) }),
  );
  const names = written.sort((a, b) => b.words - a.words).map(({ name }) => name);
  const parts = [...new Set([...names, ...classmates])]
    .flatMap((name) => name.match(/\p{L}{2,}/gu) ?? [])
    .flatMap((part) => [part, part.toUpperCase()])
    .map((part) => part[0].toUpperCase() + part.slice(1));
  // A blot is as long as the name, so that offsets hold.
  const blotted = (text: string) =>
    parts
      .flatMap((part) => placesOf(part, text))
      .reduce((rest, { start, end }) => rest.slice(0, start) + '•'.repeat(end - start) + rest.slice(end), text);
  return essays.map((essay) => ({
    ...essay,
    learner: strings.sheets.report.numbered({ number: names.indexOf(essay.learner) + 1 }),
    marks: essay.marks.map((mark) => {
      const texts = (['written', 'replacement', 'sentence', 'corrected', 'message', 'comment'] as const).map(
        (part) => [part, blotted(mark[part])] as const,
      );
      return { ...mark, ...Object.fromEntries(texts) };
    }),
  }));
}
