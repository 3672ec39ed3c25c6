import type { Database } from 'better-sqlite3';
import type { Experience } from '../engine/predict/ranker/ranker.ts';
import type { Pair } from '../engine/languages/pair.ts';

/** What a pair's model has learned from the essays that a teacher marked: weights and counts, and no sentences. */
export interface ClassModel {
  /** A hash of all that it was trained on. */
  stamp: string;
  trainedAt: string;
  essays: number;
  /** Confirmed mistakes, by construction. */
  made: Record<string, number>;
  experience: Experience;
}

export const classModelsIn = (database: Database) => ({
  pairs: () => database.prepare<[], Pair>('SELECT native, target FROM class_models').all(),

  stampOf: ({ native, target }: Pair) =>
    database
      .prepare<string[], string>('SELECT stamp FROM class_models WHERE native = ? AND target = ?')
      .pluck()
      .get(native, target),

  get({ native, target }: Pair): ClassModel | undefined {
    const model = database
      .prepare<string[], string>('SELECT model FROM class_models WHERE native = ? AND target = ?')
      .pluck()
      .get(native, target);
    return model === undefined ? undefined : (JSON.parse(model) as ClassModel);
  },

  set({ native, target }: Pair, model: ClassModel): void {
    database
      .prepare('REPLACE INTO class_models VALUES (?, ?, ?, ?)')
      .run(native, target, model.stamp, JSON.stringify(model));
  },

  remove({ native, target }: Pair): void {
    database.prepare('DELETE FROM class_models WHERE native = ? AND target = ?').run(native, target);
  },
});
