import type { Output } from '../../electron/api.ts';
import type { LibraryEntry } from '../../electron/store/library.ts';
import { notices } from '../app/notices.svelte.ts';
import { Query } from '../app/query.svelte.ts';
import type { Workspace } from '../app/workspace.svelte.ts';
import { strings } from '../strings.ts';

const PAGE = 50;

/** The part of the library that is in view. */
export class Shelf {
  search = $state('');
  onlyThisPair = $state(false);
  opened = $state.raw<Output<'openAnalysis'>>();
  readonly entries = new Query<LibraryEntry[]>();
  readonly #workspace: Workspace;
  #limit = $state(PAGE);

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get mayHaveMore(): boolean {
    return this.entries.value?.length === this.#limit;
  }

  showMore(): void {
    this.#limit += PAGE;
  }

  list(): Promise<void> {
    const query = {
      search: this.search,
      limit: this.#limit,
      pair: this.onlyThisPair ? this.#workspace.pair : undefined,
    };
    return this.entries.ask(() => this.#workspace.send('listAnalyses', query));
  }

  open(id: number): Promise<void> {
    return notices.guard(async () => (this.opened = await this.#workspace.send('openAnalysis', { id })));
  }

  remove(id: number): Promise<void> {
    const { send } = this.#workspace;
    const undo = () => send('restoreAnalysis', { id }).then(() => this.list());
    return notices.guard(async () => {
      await send('deleteAnalysis', { id });
      notices.show({ message: strings.library.removed, undo });
      await this.list();
    });
  }
}
