import { EXAMPLES } from '../../resources/examples.ts';
import { WORD_EXAMPLES } from '../../resources/word-examples.ts';
import { kindOf } from '../classroom/categories.ts';
import { drillsFrom, ownDrill, standInsFor } from '../classroom/drills.ts';
import { exerciseSet, type Drill, type Exercise, type ExerciseKind } from '../classroom/exercise-set.ts';
import { isMistake, marksOf } from '../classroom/marks.ts';
import { afterAnswer, urgencyOf } from '../classroom/schedule.ts';
import { paragraphsOf } from '../documents/files/paragraphs.ts';
import { Random } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Filter } from '../store/library.ts';
import type { Pair } from '../engine/languages/pair.ts';
import type { Store } from '../store/storage.ts';
import type { Calque } from './calque.ts';

export interface ExerciseRequest extends Pair {
  source:
    | { kind: 'examples' }
    | { kind: 'text'; text: string }
    | ({ kind: 'library' } & Pick<Filter, 'classId' | 'assignmentId'>);
  construction?: string;
  kinds: ExerciseKind[];
  count: number;
  seed: number;
}

/** Drills with their share in the set: a construction that was got wrong twice as often gets twice as many. */
type Weighted = Drill & { weight: number };

const NEWEST_ENTRIES = 200;
const MOST_NATIVES = 4;
/** Beyond one for each time that a mistake was made, so that a rare one does not fill a worksheet. */
const SPARE_DRILLS = 2;

/** For each sentence, its drills. One that the checker had to correct may have more wrong with it, and is left out. */
async function drillsIn(text: string, pair: Pair, { texts }: Calque): Promise<Drill[][]> {
  const spaced = (sentence: string) => sentence.replace(/\s+/g, ' ');
  const asGiven = spaced(text);
  const materials = await texts.materialFrom(text, pair);
  return materials.filter(({ right }) => asGiven.includes(spaced(right))).map(drillsFrom);
}

const examplesIn = (target: string) =>
  [EXAMPLES[target] ?? {}, Object.values(WORD_EXAMPLES[target] ?? {}).flatMap((pairs) => pairs.map(([right]) => right))]
    .flatMap((sentences) => Object.values<string>(sentences))
    .join('\n\n');

/** The mistakes that were made: in the learner's own sentence if it is reviewed, and in one of Calque's if not. */
async function savedDrills(filter: Filter, { native, target }: Pair, calque: Calque): Promise<Weighted[]> {
  const entries = calque.storage.store.library
    .entries({ ...filter, target, limit: NEWEST_ENTRIES })
    .filter(({ analysis, isSuperseded, isReviewed }) => analysis.language === target && (isReviewed || !isSuperseded));
  const made = entries.flatMap(({ analysis, review, isReviewed }) => {
    const marks = marksOf(analysis, review);
    return marks
      .filter(isMistake)
      .map((mark) => ({ mark, own: isReviewed ? ownDrill(mark, marks, target) : undefined }));
  });
  const predicted = entries.flatMap(({ analysis }) => analysis.sentences.flatMap(({ mistakes }) => mistakes));
  if (made.length + predicted.length === 0) throw new Refusal('input', strings.refusals.exercises.nothingSaved);

  const natives = [...new Set([...entries.map(({ learnerNative }) => learnerNative), native])]
    .filter((code) => calque.classroom.hasModel(code, target))
    .slice(0, MOST_NATIVES);
  const known = (
    await Promise.all(natives.map((code) => drillsIn(examplesIn(target), { native: code, target }, calque)))
  ).flat(2);
  const drills = [
    ...made.flatMap(({ own }) => own ?? []),
    ...made.flatMap(({ mark }) => standInsFor(mark, known)),
    ...known.filter((drill) => predicted.some(({ construction }) => construction === drill.construction)),
  ];
  const times = Map.groupBy([...made.map(({ mark }) => mark), ...predicted], ({ construction }) => construction);
  return [...Map.groupBy(new Set(drills), ({ construction }) => construction)].flatMap(([construction, alike]) => {
    const weight = times.get(construction)?.length ?? 1;
    return [...new Map(alike.map((drill) => [drill.right, drill])).values()]
      .slice(0, weight + SPARE_DRILLS)
      .map((drill) => ({ ...drill, weight }));
  });
}

async function drillsFor(request: ExerciseRequest, random: Random, calque: Calque): Promise<Weighted[]> {
  const { source, native, target } = request;
  if (source.kind === 'library') return savedDrills(source, request, calque);
  const text = source.kind === 'text' ? paragraphsOf(source.text) : examplesIn(target);
  const sentences = random.shuffled(await drillsIn(text, { native, target }, calque));
  // A sentence's most realistic mistake is its best exercise, and word order is what the native language bears on most.
  return sentences
    .flatMap((drills) =>
      drills.map((drill, rank) => ({
        ...drill,
        weight: (kindOf(drill.construction) === 'order' ? 2 : 1) / (1 + rank),
      })),
    )
    .sort((a, b) => b.weight - a.weight);
}

const schedulesOf = ({ practice }: Store, target: string) =>
  new Map(practice.all().flatMap((row) => (row.target === target ? [[row.construction, row] as const] : [])));

/** Constructions that were missed in practice come first, and those that were got right come back later. */
export async function makeExercises(request: ExerciseRequest, calque: Calque): Promise<Exercise[]> {
  const { target, construction: wanted, kinds, count, seed } = request;
  const random = new Random(seed);
  const drills = (await drillsFor(request, random, calque)).filter(
    ({ construction }) => !wanted || wanted === construction || wanted === kindOf(construction),
  );
  const [schedules, now] = [schedulesOf(calque.storage.store, target), new Date()];
  const ranked = [...Map.groupBy(drills, ({ construction }) => construction).values()]
    .flatMap((alike) =>
      alike.map(({ weight, ...drill }, turn) => ({
        drill,
        urgency: urgencyOf(schedules.get(drill.construction), now),
        claim: (weight / (1 + turn)) * (1 + random.next() / 2),
      })),
    )
    .sort((a, b) => b.urgency - a.urgency || b.claim - a.claim);
  const exercises = exerciseSet(
    ranked.map(({ drill }) => drill),
    kinds,
    count,
    random,
  );
  if (exercises.length > 0) return exercises;
  const isSaved = request.source.kind === 'library';
  throw new Refusal('input', isSaved ? strings.classroom.refusals.noDrills : strings.refusals.exercises.noMistakes);
}

export function recordAnswer(store: Store, target: string, construction: string, wasRight: boolean): void {
  store.atOnce(() =>
    store.practice.set(
      target,
      construction,
      afterAnswer(schedulesOf(store, target).get(construction), wasRight, new Date()),
    ),
  );
}
