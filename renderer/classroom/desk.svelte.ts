import type { Output } from '../../electron/api.ts';
import { locale } from '../../electron/engine/wording/locale.ts';
import type { Assignment, Learner } from '../../electron/store/classes.ts';
import type { Listing } from '../../electron/store/library.ts';
import { notices } from '../app/notices.svelte.ts';
import { Query } from '../app/query.svelte.ts';
import { Remembered } from '../app/remembered.svelte.ts';
import { stored } from '../app/stored.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import type { OpenEntry } from '../entry/editing.svelte.ts';
import { Importer } from './importer.svelte.ts';

export const TABS = ['essays', 'learners', 'report', 'lesson'] as const;
export type Group = Output<'classes'>[number];

const byName = (a: string, b: string) => a.localeCompare(b, locale(), { numeric: true });

/** The class in view, and the work under way on it. It outlives the screen, so an import goes on meanwhile. */
export class Desk {
  tab = $state<(typeof TABS)[number]>('essays');
  reportOn = $state({ assignmentId: 0, isAnonymous: false });
  readingText = $state('');
  opened = $state.raw<OpenEntry>();
  readonly importer: Importer;
  readonly contents = new Query<{ classes: Group[]; group?: Group; learners: Learner[]; essays: Listing[] }>();
  readonly #workspace: Workspace;
  readonly #classId = new Remembered('class', 0);
  readonly #assignmentId = new Remembered('assignment', 0);

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.importer = new Importer(stored.change);
  }

  /** Those that are learning the pair's target. */
  get classes(): Group[] {
    return this.contents.value?.classes ?? [];
  }

  get group(): Group | undefined {
    return this.contents.value?.group;
  }

  get learners(): Learner[] {
    return this.contents.value?.learners ?? [];
  }

  /** Of the whole class. */
  get essays(): Listing[] {
    return this.contents.value?.essays ?? [];
  }

  get assignment(): Assignment | undefined {
    const assignments = this.group?.assignments ?? [];
    return assignments.find(({ id }) => id === this.#assignmentId.value) ?? assignments.at(-1);
  }

  /** The assignment's essays by learner, the latest draft of each first. */
  get handedIn(): Listing[] {
    return this.essays.filter(({ assignmentId }) => assignmentId === this.assignment?.id);
  }

  /** The essay to mark after the open one. */
  get next(): Listing | undefined {
    const position = this.handedIn.findIndex(({ id }) => id === this.opened?.id);
    return position < 0 ? undefined : this.handedIn.slice(position + 1).find(({ isSuperseded }) => !isSuperseded);
  }

  chooseClass(id: number): void {
    this.#classId.value = id;
  }

  chooseAssignment(id: number): void {
    this.#assignmentId.value = id;
  }

  /** An effect that calls this runs again when another class is chosen, or anything is stored. */
  refresh(): void {
    const [{ send, pair }, chosen] = [this.#workspace, this.#classId.value];
    stored.watch();
    void this.contents.ask(async () => {
      const classes = (await send('classes', {})).filter(({ target }) => target === pair.target);
      const group = classes.find(({ id }) => id === chosen) ?? classes.findLast(({ isArchived }) => !isArchived);
      if (!group) return { classes, learners: [], essays: [] };
      const filter = { classId: group.id };
      const [learners, essays] = await Promise.all([send('learners', filter), send('listEntries', filter)]);
      learners.sort((a, b) => byName(a.name, b.name));
      essays.sort((a, b) => byName(a.learner, b.learner) || a.series - b.series || b.draft - a.draft);
      return { classes, group, learners, essays };
    });
  }

  open(id: number): Promise<void> {
    return notices.guard(async () => (this.opened = await this.#workspace.send('openEntry', { id })));
  }
}
