<script lang="ts">
  import { untrack } from 'svelte';
  import { notices } from '../app/notices.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import AnalysisView from '../components/AnalysisView.svelte';
  import Problem from '../components/Problem.svelte';
  import type { Draft } from '../sentence/draft.svelte.ts';
  import { strings } from '../strings.ts';
  import { Shelf } from './shelf.svelte.ts';

  const { workspace, draft }: { workspace: Workspace; draft: Draft } = $props();
  const shelf = new Shelf(untrack(() => workspace));
  const { opened } = $derived(shelf);
  const words = strings.library;

  $effect(() => void shelf.list());

  const analyseAgain = ({ native, target, analysis }: NonNullable<Shelf['opened']>) =>
    notices.guard(async () => {
      await workspace.choose({ native, target });
      draft.text = analysis.text;
      draft.side = undefined;
      workspace.screen = 'sentence';
    });
</script>

<div class="stack">
  {#if opened}
    <div class="row apart">
      <button onclick={() => (shelf.opened = undefined)} {@attach (button) => button.focus()}>← {words.back}</button>
      <button onclick={() => analyseAgain(opened)}>{words.analyseAgain}</button>
    </div>
    <h1 lang={opened.analysis.language}>{opened.summary.opening}</h1>
    <p class="quiet">{strings.pair.name(opened.summary.names)}, {words.asSaved(strings.date(opened.savedAt))}</p>
    <AnalysisView analysis={opened.analysis} names={opened.summary.names} />
  {:else}
    <h1>{strings.screens.library}</h1>
    <div class="row">
      <input
        type="search"
        bind:value={shelf.search}
        maxlength="500"
        placeholder={words.search}
        aria-label={words.search}
      />
      <label class="quiet">
        <input type="checkbox" bind:checked={shelf.onlyThisPair} />
        {words.onlyPair(strings.pair.name(workspace.names))}
      </label>
    </div>
    <Problem message={shelf.entries.error} />
    {#if shelf.entries.value?.length === 0}
      <p class="quiet empty">{shelf.search || shelf.onlyThisPair ? words.noMatch : words.empty}</p>
    {/if}
    <ul class="stack">
      {#each shelf.entries.value ?? [] as { id, savedAt, summary } (id)}
        <li class="card">
          <button class="bare entry" onclick={() => shelf.open(id)}>
            <span class="sentence">{summary.opening}</span>
            <span class="quiet small">
              {strings.pair.name(summary.names)} · {strings.analysis.overview(
                summary.findings,
                summary.mistakes,
                summary.moves,
              )} · {strings.date(savedAt)}
            </span>
          </button>
          <button
            class="bare quiet small"
            aria-label={words.removeLabel(summary.opening)}
            onclick={() => shelf.remove(id)}
          >
            {strings.remove}
          </button>
        </li>
      {/each}
    </ul>
    {#if shelf.mayHaveMore}<p><button onclick={() => shelf.showMore()}>{words.more}</button></p>{/if}
  {/if}
</div>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  input[type='search'] {
    flex: 1 1 16rem;
  }

  ul {
    gap: 0.6rem;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0.4rem;
  }

  .entry {
    display: grid;
    flex: 1;
    min-width: 0;
    text-align: left;
  }

  .entry .sentence {
    overflow: hidden;
    font-size: 1.15rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .empty {
    padding: 4rem 1rem;
    text-align: center;
  }
</style>
