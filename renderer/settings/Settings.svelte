<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Tabs from '../components/Tabs.svelte';
  import LearnedFrom from '../differences/LearnedFrom.svelte';
  import Lessons from '../teaching/Lessons.svelte';
  import AddLanguage from './AddLanguage.svelte';
  import Backups from './Backups.svelte';
  import ModelList from './ModelList.svelte';
  import TrainForm from './TrainForm.svelte';
  import TriesFirst from './TriesFirst.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const { general, lessons, models, languages, writing, triesFirstNote } = strings.settings;
  let tab = $state<'general' | 'lessons' | 'models' | 'languages'>('general');
</script>

<div class="stack">
  <h1>{strings.screens.settings}</h1>
  <Tabs tabs={{ general, lessons, models, languages }} bind:chosen={tab} />
  {#if tab === 'general'}
    <Backups {workspace} />
    <h2>{writing}</h2>
    <div class="card">
      <TriesFirst {workspace} />
      <p class="quiet small">{triesFirstNote}</p>
    </div>
  {:else if tab === 'lessons'}
    <Lessons {workspace} />
  {:else if tab === 'models'}
    <h2>{strings.models.title}</h2>
    <LearnedFrom {workspace} />
    <ModelList {workspace} />
    {#key workspace.pair}<TrainForm {workspace} />{/key}
  {:else}
    <AddLanguage {workspace} />
  {/if}
</div>
