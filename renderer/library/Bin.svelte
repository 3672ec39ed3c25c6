<script lang="ts">
  import { DAYS_IN_BIN, type Binned } from '../../electron/classroom/deletable.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import { assignmentName } from '../classroom/assignment-name.ts';
  import { erase as eraseLearner } from '../entry/erase.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.bin;
  const contents = new Query<Binned[]>();
  const things = $derived(contents.value ?? []);

  $effect(() => {
    stored.watch();
    void contents.ask(() => send('bin', {}));
  });

  const nameOf = ({ kind, name }: Binned) => (kind === 'assignment' ? assignmentName(name) : name);
  const factsOf = ({ kind, className, texts, deletedAt }: Binned) =>
    [words.kinds[kind], className, kind !== 'entry' && words.texts({ count: texts }), dateAndTime(deletedAt)]
      .filter(Boolean)
      .join(' · ');

  const erase = (things: Binned[]) =>
    notices.guard(async () => {
      if (await dialogs.confirmErasure(words.confirm({ count: things.length }), strings.erasure.erase))
        await stored.change('eraseBinned', { things });
    });
  const eraseOne = (thing: Binned) =>
    thing.kind === 'learner' ? notices.guard(() => eraseLearner({ learnerId: thing.id }, workspace)) : erase([thing]);
</script>

<details class="small">
  <summary>{words.title({ count: things.length })}</summary>
  <div class="card stack">
    <div class="row apart">
      <p class="quiet">{words.intro({ days: DAYS_IN_BIN })}</p>
      {#if things.length > 0}<button onclick={() => erase(things)}>{words.empty}</button>{/if}
    </div>
    <ul class="stack">
      {#each things as thing (thing.kind + thing.id)}
        <li class="row">
          <div>
            <p><strong>{nameOf(thing)}</strong> {thing.opening}</p>
            <p class="quiet">{factsOf(thing)}</p>
          </div>
          <button onclick={() => notices.guard(() => stored.change('restore', thing))}>{words.restore}</button>
          <button class="bare quiet" onclick={() => eraseOne(thing)}>{strings.erasure.erase}</button>
        </li>
      {/each}
    </ul>
  </div>
</details>

<style>
  li > div {
    flex: 1 1 12rem;
    min-width: 0;
  }

  li p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
