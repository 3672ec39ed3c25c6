<!-- What the pair's model has learned from, and the way back to the built-in one. -->
<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.pairModel;
  const summary = new Query<Output<'classModel'>>();

  $effect(() => {
    const { model, send } = workspace;
    if (model) void summary.ask(() => send('classModel', model));
  });

  const choose = (isWanted: boolean) =>
    notices.guard(async () => {
      await workspace.send('useClassModel', { ...workspace.pair, isWanted });
      workspace.modelChanged();
    });
</script>

{#if summary.value && workspace.target?.target}
  {const { isWanted, learned, needed } = $derived(summary.value)}
  <p class="row small quiet">
    {#if learned && isWanted}
      <span>{words.learned({ ...learned, native: workspace.names.native })}</span>
      <button onclick={() => choose(false)}>{words.useBuiltIn}</button>
    {:else if !isWanted}
      <span>{words.builtIn}</span>
      <button onclick={() => choose(true)}>{words.useLearned}</button>
    {:else}
      <span>{words.builtIn} {words.willLearn({ needed, native: workspace.names.native })}</span>
    {/if}
  </p>
{/if}
