<!-- Who wrote what, to be corrected before anything is stored. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameKey } from '../../electron/classroom/names.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import LanguageOptions from '../components/LanguageOptions.svelte';
  import { assignmentName, freeTitle } from './assignment-name.ts';
  import type { Desk, Group } from './desk.svelte.ts';
  import type { Row } from './importer.svelte.ts';

  const { workspace, desk, group }: { workspace: Workspace; desk: Desk; group: Group } = $props();
  const { importer } = $derived(desk);
  const words = strings.importing;
  const NEW = 0;
  // The untitled one only holds what there was before assignments.
  const inView = $derived(desk.assignment?.title ? desk.assignment.id : NEW);
  let assignmentId = $derived(inView);
  let title = $state(untrack(() => freeTitle(group)));
  let isStoring = $state(false);

  const isOf = (row: Row) => (name: string) => nameKey(name) === nameKey(row.learner);
  const learnerOf = (row: Row) => desk.learners.find(({ name }) => isOf(row)(name));
  const followsAnother = (row: Row) =>
    row.learner.trim() !== '' &&
    (importer.before(row).length > 0 ||
      desk.essays.some((essay) => essay.assignmentId === assignmentId && isOf(row)(essay.learner)));

  /** A learner has one native language, whichever of their texts says it. */
  const nativeOf = (row: Row) =>
    importer.rows.findLast((other) => other.native && (other === row || (row.learner && isOf(row)(other.learner))))
      ?.native ??
    learnerOf(row)?.native ??
    workspace.pair.native;
  function setNative(row: Row, native: string) {
    for (const other of importer.rows)
      if (other === row || (row.learner && isOf(row)(other.learner))) other.native = native;
  }

  async function store(event: SubmitEvent) {
    event.preventDefault();
    if (isStoring) return;
    isStoring = true;
    const [{ id: classId }, { native }] = [group, workspace.pair];
    for (const row of importer.rows)
      if (nativeOf(row) !== (learnerOf(row)?.native ?? native) || row.native) row.native = nativeOf(row);
    await notices.guard(async () => {
      const id = assignmentId === NEW ? await stored.change('addAssignment', { classId, title }) : assignmentId;
      desk.chooseAssignment((assignmentId = id));
      await importer.store(id, native);
    });
    isStoring = false;
  }
</script>

<form class="card small" onsubmit={store}>
  <fieldset class="stack" disabled={isStoring || importer.progress !== undefined}>
    <h2>{words.check}</h2>
    <div class="row">
      <Field label={words.into}>
        <select bind:value={assignmentId}>
          {#each group.assignments as { id, title } (id)}<option value={id}>{assignmentName(title)}</option>{/each}
          <option value={NEW}>{strings.assignments.add}</option>
        </select>
      </Field>
      {#if assignmentId === NEW}
        <Field label={strings.assignments.title}>
          <input required pattern=".*\S.*" maxlength="200" bind:value={title} />
        </Field>
      {/if}
    </div>
    <table class="rows">
      <thead>
        <tr>
          <th>{strings.columns.text}</th>
          <th>{strings.details.learner}</th>
          <th>{strings.columns.native}</th>
          <th>{words.countsAs}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each importer.rows as row (row)}
          <tr>
            <td class="text">
              <details>
                <summary><span class="quiet">{row.file}</span> {row.text.slice(0, 120)}</summary>
                <textarea aria-label={strings.columns.text} spellcheck="false" bind:value={row.text}></textarea>
              </details>
              {#if row.problem}<p class="warning" role="alert">{row.problem}</p>{/if}
              {#if row.note}<p class="warning">{row.note}</p>{/if}
              {#if importer.hasTwin(row)}<p class="warning">{words.twin}</p>{/if}
            </td>
            <td>
              <input
                required
                pattern=".*\S.*"
                maxlength="200"
                list="learners"
                placeholder={words.who}
                aria-label={strings.columns.learner}
                bind:value={row.learner}
              />
            </td>
            <td>
              <select
                aria-label={strings.columns.native}
                bind:value={() => nativeOf(row), (code) => setNative(row, code)}
              >
                <LanguageOptions languages={workspace.languages} />
              </select>
            </td>
            <td>
              {#if followsAnother(row)}
                <select
                  aria-label={words.countsAs}
                  bind:value={() => importer.isSeparate(row), (value) => (row.isSeparate = value)}
                >
                  <option value={false}>{words.asDraft}</option>
                  <option value={true}>{words.asSeparate}</option>
                </select>
              {:else if row.learner.trim()}
                <span class="quiet">{learnerOf(row) ? words.firstText : words.newLearner}</span>
              {/if}
            </td>
            <td>
              <button
                type="button"
                class="bare"
                aria-label={words.leaveOut}
                title={words.leaveOut}
                onclick={() => importer.drop(row)}
              >
                ✕
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row">
      <button class="primary">{words.add({ count: importer.rows.length })}</button>
      <button type="button" onclick={() => importer.clear()}>{words.discard}</button>
    </div>
  </fieldset>
</form>

<style>
  h2 {
    font-size: 1.2rem;
  }

  table {
    table-layout: fixed;
  }

  th:not(:first-child) {
    width: 19%;
  }

  thead td {
    width: 2.75rem;
  }

  tbody td {
    vertical-align: baseline;
  }

  summary {
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  td :is(input, select, textarea) {
    width: 100%;
    padding-inline: 0.5rem;
  }

  input:placeholder-shown {
    border-color: var(--danger);
  }
</style>
