import { moves } from '../engine/explain/crossing.ts';
import type { Random } from '../engine/random.ts';
import type { Material } from './exercises.ts';

export const EXERCISE_KINDS = ['choose', 'order', 'find'] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

/** The first of its `mistakes` is the one that it practises. */
export interface Exercise extends Material {
  kind: ExerciseKind;
  /** Shuffled: the sentences to choose from, or the words to put in order. */
  options: string[];
}

function exerciseOf(material: Material, kind: ExerciseKind, random: Random): Exercise {
  const { right, mistakes, tiles } = material;
  if (kind === 'find') return { ...material, kind, options: [] };
  if (kind === 'choose')
    return { ...material, kind, options: random.shuffled([right, ...mistakes.slice(0, 2).map(({ text }) => text)]) };
  const options = random.shuffled(tiles);
  return { ...material, kind, options: options.join() === tiles.join() ? options.reverse() : options };
}

/** Deals the sentences out over the kinds, so that none gives away the answer to another. */
export function exerciseSet(
  materials: Material[],
  kinds: readonly ExerciseKind[],
  count: number,
  random: Random,
): Exercise[] {
  const exercises: Exercise[] = [];
  const timesUsed = (kind: ExerciseKind) => exercises.filter((exercise) => exercise.kind === kind).length;
  for (const material of materials) {
    const fitting = kinds.filter(
      (kind) => kind !== 'order' || (material.tiles.length > 0 && moves(material.mistakes[0].crossing)),
    );
    const kind = fitting.sort((a, b) => timesUsed(a) - timesUsed(b)).at(0);
    if (kind && exercises.length < count) exercises.push(exerciseOf(material, kind, random));
  }
  return exercises;
}
