import type { About } from '../../electron/engine/check/lessons/lesson.ts';
import type { Structure } from '../../electron/engine/predict/meaning/structure.ts';
import type { Pair } from '../../electron/store/settings.ts';
import { Query } from '../app/query.svelte.ts';
import { send } from '../app/send.ts';

/** A sentence's structure, asked for only while the details that show it are open. Make it as a component starts. */
export class LazyStructure extends Query<Structure> {
  isOpen = $state(false);

  constructor(request: () => About & Pair) {
    super();
    $effect(() => {
      const input = this.isOpen && request();
      if (input) void this.ask(() => send('structure', input));
    });
  }
}
