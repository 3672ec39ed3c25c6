import { EXAMPLES } from '../../resources/examples.ts';
import { applyEdits } from '../engine/check/apply.ts';
import { exerciseSet, type Exercise, type ExerciseKind } from '../classroom/exercise-set.ts';
import type { Material } from '../classroom/exercises.ts';
import { counts, marksOf } from '../classroom/marks.ts';
import { paragraphsOf } from '../documents/files/paragraphs.ts';
import { LIMITS } from '../engine/limits.ts';
import { Random } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Pair } from '../store/settings.ts';
import type { Calque } from './calque.ts';

export interface ExerciseRequest extends Pair {
  source: { kind: 'examples' } | { kind: 'text'; text: string } | { kind: 'library'; className?: string };
  construction?: string;
  kinds: ExerciseKind[];
  count: number;
  seed: number;
}

const NEWEST_ENTRIES = 200;

/** The sentences that learners got wrong, as corrected, and those that were saved on their own. */
function savedSentences({ storage }: Calque, target: string, className?: string): string[] {
  return storage.store.library
    .entries({ target, className, limit: NEWEST_ENTRIES })
    .filter(({ analysis }) => analysis.language === target)
    .flatMap(({ analysis, review, className }) => {
      const marks = marksOf(analysis, review).filter(counts);
      return className ? marks.map(({ corrected }) => corrected) : applyEdits(analysis.text, marks);
    });
}

/** Puts a material's mistake against the wanted construction first, or gives nothing if it has none. */
function practising(material: Material, construction?: string): Material[] {
  if (!construction) return [material];
  const wanted = material.mistakes.filter((mistake) => mistake.construction === construction);
  const others = material.mistakes.filter((mistake) => mistake.construction !== construction);
  return wanted.length > 0 ? [{ ...material, mistakes: [...wanted, ...others] }] : [];
}

/** Constructions that were missed in practice come first, and those that were got right come back later. */
export async function makeExercises(request: ExerciseRequest, calque: Calque): Promise<Exercise[]> {
  const { source, target, construction, kinds, count, seed } = request;
  const random = new Random(seed);
  const sentences =
    source.kind === 'library'
      ? savedSentences(calque, target, source.className)
      : Object.values(EXAMPLES[target] ?? {});
  let room = LIMITS.predictedText / 3;
  const sample = random.shuffled([...new Set(sentences)]).filter(({ length }) => length < room && (room -= length));
  const text = source.kind === 'text' ? paragraphsOf(source.text) : sample.join('\n\n');
  if (source.kind === 'library' && text === '') throw new Refusal('input', strings.refusals.exercises.nothingSaved);

  const made = await calque.texts.materialFrom(text, request);
  const due = calque.storage.store.practice.daysUntilDue(target);
  // Among those equally due, a likelier mistake is the better exercise.
  const urgency = ({ mistakes: [{ construction, likelihood }] }: Material) =>
    -2 * Math.sign(due.get(construction) ?? 0) + likelihood * (1 + random.next());
  const materials = Array.from(new Map(made.map((material) => [material.right, material])).values())
    .flatMap((material) => practising(material, construction))
    .map((material) => ({ material, urgency: urgency(material) }))
    .sort((a, b) => b.urgency - a.urgency);
  const exercises = exerciseSet(
    materials.map(({ material }) => material),
    kinds,
    count,
    random,
  );
  if (exercises.length === 0) throw new Refusal('input', strings.refusals.exercises.noMistakes);
  return exercises;
}
