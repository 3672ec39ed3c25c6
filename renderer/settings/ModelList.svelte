<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { CorpusNote } from '../../electron/store/pair-models.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Comparison from './Comparison.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.models;
  const models = new Query<Output<'models'>>();
  let compared = $state.raw<{ id: string; comparison: Output<'compareModels'> }>();

  $effect(() => {
    const { model, send } = workspace;
    compared = undefined;
    if (model) void models.ask(() => send('models', model));
  });

  const corpusOf = ({ files, words: count }: CorpusNote) =>
    words.corpus({ files: files.join(', ') || words.builtIn, words: count });

  const change = (operation: 'useModel' | 'deleteModel', id: string) =>
    notices.guard(async () => {
      await workspace.send(operation, { id });
      workspace.modelChanged();
    });

  const compare = (id: string) =>
    notices.guard(async () => {
      const first = models.value?.find(({ inUse }) => inUse)?.id ?? id;
      compared =
        compared?.id === id
          ? undefined
          : { id, comparison: await workspace.send('compareModels', { first, second: id }) };
    });
</script>

<h3>{words.stored}</h3>
<ul class="stack">
  {#each models.value ?? [] as { id, inUse, createdAt, recipe: { native, target, settings } } (id)}
    <li class="card stack">
      <div class="row small">
        <div>
          <p>{words.against({ native: corpusOf(native), target: corpusOf(target) })}</p>
          <p class="quiet">
            {dateAndTime(createdAt)} · {words.settings({
              ...settings,
              objective: words.objectives[settings.objective],
            })}
          </p>
        </div>
        {#if inUse}
          <span class="badge strong">{words.inUse}</span>
        {:else}
          <button onclick={() => change('useModel', id)}>{words.use}</button>
          <button aria-expanded={compared?.id === id} onclick={() => compare(id)}>{words.compare}</button>
        {/if}
        <button
          class="bare quiet"
          onclick={async () =>
            (await dialogs.confirmErasure(words.confirmRemoval, strings.remove)) && change('deleteModel', id)}
        >
          {strings.remove}
        </button>
      </div>
      {#if compared?.id === id}<Comparison comparison={compared.comparison} />{/if}
    </li>
  {/each}
</ul>

<style>
  .row > div {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }
</style>
