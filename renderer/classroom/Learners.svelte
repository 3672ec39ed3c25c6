<!-- Who is in the class, and what can be done with the class itself. -->
<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import type { Desk, Group } from './desk.svelte.ts';
  import LearnerRow from './LearnerRow.svelte';

  const { workspace, desk, group }: { workspace: Workspace; desk: Desk; group: Group } = $props();
  const words = strings.classroom;
  const { id } = $derived(group);

  const add = () =>
    notices.guard(async () => {
      const name = await dialogs.askText(strings.columns.learner, strings.learners.add);
      if (name) await stored.change('addLearner', { classId: id, name, native: workspace.pair.native });
    });

  const rename = () =>
    notices.guard(async () => {
      const name = await dialogs.askText(words.className, words.rename, group.name);
      if (name) await stored.change('updateClass', { id, changes: { name } });
    });

  function archive() {
    desk.chooseClass(id);
    return notices.guard(() => stored.change('updateClass', { id, changes: { isArchived: !group.isArchived } }));
  }
</script>

<div class="row small">
  <button onclick={add}>{strings.learners.add}</button>
  <span class="spring"></span>
  <button onclick={rename}>{words.renameClass}</button>
  <button onclick={archive}>{group.isArchived ? words.unarchive : words.archive}</button>
  <button onclick={() => stored.remove({ kind: 'class', id }, group.name)}>{words.removeClass}</button>
</div>
{#if desk.learners.length === 0}
  <p class="empty">{strings.learners.none}</p>
{:else}
  <table class="rows small">
    <thead>
      <tr>
        <th>{strings.details.learner}</th>
        <th>{strings.columns.native}</th>
        <th class="count">{strings.learners.texts}</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each desk.learners as learner (learner.id)}<LearnerRow {workspace} {desk} {learner} />{/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  .count {
    width: 5rem;
  }

  thead td {
    width: 10rem;
  }
</style>
