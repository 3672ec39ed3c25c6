import type { ExerciseRequest } from '../../electron/app/exercises.ts';
import { EXERCISE_KINDS, type Exercise } from '../../electron/classroom/exercise-set.ts';
import { inPrintedOrder } from '../../electron/documents/sheets/worksheet.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import { Practice } from './practice.svelte.ts';

/** What was asked for, and the round or worksheet under way. It outlives the screen, so looking elsewhere loses nothing. */
export class Workbook {
  settings = $state({ from: 'examples', text: '', construction: '', kinds: [...EXERCISE_KINDS], count: 9 });
  isMaking = $state(false);
  practice = $state.raw<Practice>();
  sheet = $state<{ language: string; exercises: Exercise[] }>();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  async make(use: 'practice' | 'sheet', source: ExerciseRequest['source']): Promise<void> {
    const [{ pair, send }, { construction, kinds, count }] = [this.#workspace, this.settings];
    const request = { ...pair, source, construction: construction || undefined, kinds, count };
    this.isMaking = true;
    try {
      const exercises = await send('makeExercises', { ...request, seed: Date.now() % 2 ** 31 });
      if (use === 'practice') this.practice = new Practice(exercises, pair.target, send);
      else this.sheet = { language: pair.target, exercises: inPrintedOrder(exercises) };
    } finally {
      this.isMaking = false;
    }
  }

  close(): void {
    this.practice = this.sheet = undefined;
  }
}
