<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from './notices.svelte.ts';
  import { isSamePair } from '../../electron/engine/languages/pair.ts';
  import type { Workspace } from './workspace.svelte.ts';

  const { workspace }: { workspace: Workspace } = $props();
</script>

{#each workspace.trainings as training (`${training.native} ${training.target}`)}
  <div class="row small quiet">
    <label>
      {#if !isSamePair(training, workspace.pair)}<strong>{strings.pair.name(workspace.namesOf(training))}</strong>{/if}
      {strings.training[training.stage]}<progress value={training.done}></progress>
    </label>
    <button onclick={() => notices.guard(() => workspace.cancelTraining(training))}>{strings.cancel}</button>
  </div>
{/each}

<style>
  label {
    display: grid;
    flex: 1 1 10rem;
  }

  progress {
    width: 100%;
  }
</style>
