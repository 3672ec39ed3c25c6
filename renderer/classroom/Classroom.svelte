<script lang="ts">
  import { onDestroy } from 'svelte';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Problem from '../components/Problem.svelte';
  import EntryView from '../entry/EntryView.svelte';
  import BeforeLesson from './BeforeLesson.svelte';
  import { TABS, type Desk, type Group } from './desk.svelte.ts';
  import Essays from './Essays.svelte';
  import HandBack from './HandBack.svelte';
  import Learners from './Learners.svelte';
  import Report from './Report.svelte';

  let { workspace, desk }: { workspace: Workspace; desk: Desk } = $props();
  const { group, opened, next } = $derived(desk);
  const words = strings.classroom;
  const { true: archived = [], false: current = [] } = $derived(
    Object.groupBy(desk.classes, ({ isArchived }) => `${isArchived}` as const),
  );
  const latest = $derived(desk.handedIn.filter(({ isSuperseded }) => !isSuperseded));
  let isHandingBack = $state(false);

  $effect(() => {
    if (!opened && desk.importer.progress === undefined) desk.refresh();
  });
  onDestroy(() => (desk.opened = undefined));

  function choose(id: number) {
    if (desk.importer.rows.length === 0) desk.importer.clear();
    desk.chooseClass(id);
  }

  const addClass = () =>
    notices.guard(async () => {
      const offered = desk.classes.length === 0 ? words.firstClass({ language: workspace.names.target }) : '';
      const name = await dialogs.askText(words.className, words.create, offered);
      if (!name) return;
      choose(await stored.change('addClass', { name, target: workspace.pair.target }));
      desk.tab = 'essays';
    });
</script>

{#snippet options(classes: Group[])}
  {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
{/snippet}

<div class="stack">
  {#if opened}
    {#key opened}
      <EntryView
        {workspace}
        {opened}
        onOpen={(id) => desk.open(id)}
        onClose={() => (desk.opened = undefined)}
        next={next && { label: words.next(next), go: () => desk.open(next.id) }}
      />
    {/key}
  {:else if isHandingBack && latest.length > 0}
    <HandBack essays={latest} onClose={() => (isHandingBack = false)} />
  {:else}
    <div class="stack unprinted">
      <div class="row apart">
        <h1>{strings.screens.classroom}</h1>
        {#if desk.classes.length > 0}
          <div class="row small">
            {#if group?.isArchived}<span class="badge">{words.archived}</span>{/if}
            <select aria-label={words.class} bind:value={() => group?.id ?? 0, choose}>
              {#if !group}<option value={0}>–</option>{/if}
              {@render options(current)}
              {#if archived.length > 0}<optgroup label={words.archived}>{@render options(archived)}</optgroup>{/if}
            </select>
            <button onclick={addClass}>{words.newClass}</button>
          </div>
        {/if}
      </div>
      {#if group}
        <div class="row tabs">
          {#each TABS as tab (tab)}
            <button class="bare" aria-pressed={desk.tab === tab} onclick={() => (desk.tab = tab)}>
              {words.tabs[tab]}
            </button>
          {/each}
        </div>
      {/if}
    </div>

    <Problem message={desk.contents.error} />
    {#if !group}
      {#if desk.contents.value}
        <div class="empty stack">
          <p>{words.noClass({ language: workspace.names.target })}</p>
          <p><button class="primary" onclick={addClass}>{words.newClass}</button></p>
        </div>
      {/if}
    {:else if desk.tab === 'essays'}
      <Essays {workspace} {desk} {group} onHandBack={() => (isHandingBack = true)} />
    {:else if desk.tab === 'learners'}
      <Learners {workspace} {desk} {group} />
    {:else if desk.tab === 'report'}
      <Report {group} {desk} />
    {:else}
      <BeforeLesson
        {group}
        native={workspace.pair.native}
        bind:text={() => desk.readingText, (text) => (desk.readingText = text)}
      />
    {/if}
  {/if}
</div>

<style>
  .tabs {
    gap: 0.25rem;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--line);
  }

  select {
    max-width: 16rem;
    font-weight: 600;
  }
</style>
