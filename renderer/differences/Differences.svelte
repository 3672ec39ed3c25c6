<script lang="ts">
  import type { Differences } from '../../electron/app/differences.ts';
  import { guideSheet } from '../../electron/documents/sheets/guide.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { saveFile } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Back from '../components/Back.svelte';
  import Problem from '../components/Problem.svelte';
  import SheetView from '../components/SheetView.svelte';
  import Tabs from '../components/Tabs.svelte';
  import Constructions from './Constructions.svelte';
  import LearnedFrom from './LearnedFrom.svelte';
  import TagPairs from './TagPairs.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.differences;
  const query = new Query<Differences>();
  const differences = $derived(query.value);
  const provisional = $derived(workspace.training?.provisional);
  const ranking = $derived(provisional ?? differences?.tagRanking);
  let tab = $state<'constructions' | 'network'>('constructions');
  let showsGuide = $state(false);

  $effect(() => {
    const { model, send } = workspace;
    if (model) void query.ask(() => send('differences', model));
  });

  const saveCsv = ({ native, target } = workspace.pair) =>
    notices.guard(async () =>
      saveFile(
        `calque-${native}-${target}.csv`,
        'text/csv',
        await workspace.send('differencesCsv', { native, target }),
      ),
    );
</script>

<div class="stack">
  <Problem message={query.error} />
  {#if differences && showsGuide}
    <SheetView sheet={guideSheet(differences.constructions, differences.names, differences.model.target)}>
      <Back onclick={() => (showsGuide = false)} />
    </SheetView>
  {:else if differences}
    {const { names, model } = $derived(differences)}
    <h1>{words.title(names)}</h1>
    <Tabs tabs={{ constructions: words.constructions, network: strings.network.title }} bind:chosen={tab} />
    {#if tab === 'constructions'}
      <p class="quiet">
        {workspace.target?.target ? strings.pairModel.intro : words.intro}
        {model.recipe.native.files.length + model.recipe.target.files.length > 0 ? words.ownCorpus : ''}
      </p>
      <LearnedFrom {workspace} />
      <div class="row small">
        <button onclick={() => (showsGuide = true)}>{words.guide}</button>
        <button onclick={() => saveCsv()}>{words.csv}</button>
      </div>
      <Constructions {differences} />
    {:else}
      <div class="row">
        <h2>{strings.network.title}</h2>
        {#if provisional}<span class="badge">{strings.network.provisional(provisional)}</span>{/if}
      </div>
      <p class="quiet">{strings.network.intro}</p>
      {#if ranking}
        <TagPairs {ranking} pair={model} {names} />
      {:else if workspace.training}
        <p>{strings.training[workspace.training.stage]}</p>
      {:else}
        <p class="row">
          {strings.network.untrained}
          <button onclick={() => notices.guard(() => workspace.completeModel())}>{strings.network.train}</button>
        </p>
      {/if}
    {/if}
  {/if}
</div>
