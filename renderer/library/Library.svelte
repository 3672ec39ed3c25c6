<script lang="ts">
  import { untrack } from 'svelte';
  import type { Output } from '../../electron/api.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import ConstructionOptions from '../components/ConstructionOptions.svelte';
  import EntryList from '../components/EntryList.svelte';
  import Field from '../components/Field.svelte';
  import Problem from '../components/Problem.svelte';
  import EntryView from '../entry/EntryView.svelte';
  import type { Draft } from '../sentence/draft.svelte.ts';
  import Bin from './Bin.svelte';
  import { Shelf } from './shelf.svelte.ts';

  const { workspace, draft }: { workspace: Workspace; draft: Draft } = $props();
  const shelf = new Shelf(untrack(() => workspace));
  const words = strings.library;
  let opened = $state.raw<Output<'openEntry'>>();

  $effect(() => {
    stored.watch();
    if (!opened) void shelf.list();
  });

  const open = (id: number) => notices.guard(async () => (opened = await workspace.send('openEntry', { id })));

  const analyseAgain = () =>
    notices.guard(async () => {
      if (!opened) return;
      await workspace.choose({ native: opened.native, target: opened.target });
      draft.displace(opened.analysis.text);
      workspace.screen = 'sentence';
    });
</script>

<div class="stack">
  {#if opened}
    {#key opened}<EntryView
        {workspace}
        {opened}
        onOpen={open}
        onClose={() => (opened = undefined)}
        next={opened.className ? undefined : { label: words.analyseAgain, go: analyseAgain }}
      />{/key}
  {:else}
    <h1>{strings.screens.library}</h1>
    <input
      type="search"
      bind:value={shelf.search}
      maxlength="500"
      placeholder={words.search}
      aria-label={words.search}
    />
    <details class="small">
      <summary>{words.filters}</summary>
      <div class="card stack">
        <div class="row">
          <Field label={strings.construction}>
            <select bind:value={shelf.construction}>
              <option value="">{strings.anyConstruction}</option><ConstructionOptions />
            </select>
          </Field>
          <Field label={words.from}><input type="date" bind:value={shelf.from} /></Field>
          <Field label={words.until}><input type="date" bind:value={shelf.until} /></Field>
          <Field label={strings.analysis.sort}>
            <select bind:value={shelf.sort}>
              {#each ['newest', 'load'] as const as value (value)}<option {value}>
                  {strings.analysis.sorts[value]}
                </option>{/each}
            </select>
          </Field>
        </div>
        <label>
          <input type="checkbox" bind:checked={shelf.onlyThisPair} />
          {words.onlyPair({ pair: strings.pair.name(workspace.names) })}
        </label>
        <div class="row">
          {#each ['csv', 'json', 'anki'] as const as format (format)}
            <button disabled={!shelf.entries.value?.length} onclick={() => shelf.export(format)}>
              {words.exports[format]}
            </button>
          {/each}
        </div>
      </div>
    </details>
    <Problem message={shelf.entries.error} />
    {#if shelf.entries.value?.length === 0}<p class="empty">{shelf.isFiltered ? words.noMatch : words.empty}</p>{/if}
    <EntryList entries={shelf.entries.value ?? []} showsLoad={shelf.sort === 'load'} onOpen={open} />
    {#if shelf.mayHaveMore}<p><button onclick={() => shelf.showMore()}>{words.more}</button></p>{/if}
    <Bin {workspace} />
  {/if}
</div>
