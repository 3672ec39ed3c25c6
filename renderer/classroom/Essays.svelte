<!-- One assignment: what has been handed in, and what can be done with it. -->
<script lang="ts">
  import { listOf } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Assignment } from '../../electron/store/classes.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import EntryList from '../components/EntryList.svelte';
  import AddTexts from './AddTexts.svelte';
  import { assignmentName, freeTitle } from './assignment-name.ts';
  import type { Desk, Group } from './desk.svelte.ts';

  const {
    workspace,
    desk,
    group,
    onHandBack,
  }: { workspace: Workspace; desk: Desk; group: Group; onHandBack: () => void } = $props();
  const words = strings.assignments;
  const { assignment, handedIn } = $derived(desk);
  const latest = $derived(handedIn.filter(({ isSuperseded }) => !isSuperseded));
  const missing = $derived(desk.learners.filter(({ id }) => !handedIn.some(({ learnerId }) => learnerId === id)));

  const add = () =>
    notices.guard(async () => {
      const title = await dialogs.askText(words.title, strings.classroom.create, freeTitle(group));
      if (title) desk.chooseAssignment(await stored.change('addAssignment', { classId: group.id, title }));
    });

  const rename = ({ id, title: old }: Assignment) =>
    notices.guard(async () => {
      const title = await dialogs.askText(words.title, strings.classroom.rename, assignmentName(old));
      if (title) await stored.change('renameAssignment', { id, title });
    });
  const remove = ({ id, title }: Assignment) => stored.remove({ kind: 'assignment', id }, assignmentName(title));
</script>

{#if assignment}
  <div class="row small">
    <select aria-label={words.assignment} bind:value={() => assignment?.id ?? 0, (id) => desk.chooseAssignment(id)}>
      {#each group.assignments as { id, title } (id)}<option value={id}>{assignmentName(title)}</option>{/each}
    </select>
    <button onclick={add}>{words.add}</button>
    <button class="bare quiet" aria-label={words.rename} onclick={() => rename(assignment)}>
      {strings.classroom.rename}
    </button>
    <button class="bare quiet" aria-label={words.remove} onclick={() => remove(assignment)}>
      {strings.remove}
    </button>
    <span class="spring"></span>
    {#if latest.length > 0}<button class="primary" onclick={onHandBack}>{strings.handBack.all}</button>{/if}
  </div>
{/if}
<AddTexts {workspace} {desk} {group} />
{#if latest.length > 0}
  <h2 class="label">
    {words.progress({ reviewed: latest.filter(({ isReviewed }) => isReviewed).length, count: latest.length })}
  </h2>
  <EntryList entries={handedIn} isInClass onOpen={(id) => desk.open(id)} />
  {#if missing.length > 0}<p class="quiet small">
      {words.missing({ names: listOf(missing.map(({ name }) => name)) })}
    </p>{/if}
{:else if desk.importer.rows.length === 0}
  <p class="empty">{strings.classroom.empty}</p>
{/if}

<style>
  select {
    max-width: 16rem;
    font-weight: 600;
  }

  .row {
    gap: 0.4rem;
  }
</style>
