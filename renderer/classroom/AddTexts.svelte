<script lang="ts">
  import type { Class } from '../../electron/app/classroom.ts';
  import type { Submission } from '../../electron/documents/files/essays.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import ColumnsForm from './ColumnsForm.svelte';
  import type { Importer } from './importer.svelte.ts';

  const { workspace, importer, group }: { workspace: Workspace; importer: Importer; group: Class } = $props();
  const words = strings.importing;
  const pasted = $state({ learner: '', text: '', native: '' });
  const isBusy = $derived(importer.progress !== undefined);

  const run = (sources: (File | Submission)[]) => importer.run(sources, group);

  function choose(input: HTMLInputElement) {
    void run([...(input.files ?? [])]);
    input.value = '';
  }

  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void run([...event.dataTransfer.files]);
  }

  async function addPasted(event: SubmitEvent) {
    event.preventDefault();
    await run([{ ...pasted, native: pasted.native || undefined }]);
    // A text that was refused stays, to be mended.
    if (importer.added + importer.repeated > 0) Object.assign(pasted, { learner: '', text: '' });
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()} />

<div class="card stack drop small">
  <Field label={words.files}>
    <input
      type="file"
      multiple
      accept=".txt,.docx,.pdf,.csv,.tsv,.xlsx"
      disabled={isBusy}
      onchange={({ currentTarget }) => choose(currentTarget)}
    />
  </Field>
  <p class="quiet">{words.hint(workspace.names)}</p>
  <details>
    <summary>{words.paste}</summary>
    <form class="stack" onsubmit={addPasted}>
      <div class="row">
        <Field label={strings.details.learner}><input required maxlength="200" bind:value={pasted.learner} /></Field>
        <Field label={strings.columns.native}>
          <select bind:value={pasted.native}>
            <option value="">{workspace.names.native}</option>
            {#each workspace.languages as { code, name } (code)}<option value={code}>{name}</option>{/each}
          </select>
        </Field>
      </div>
      <Field label={strings.columns.text}>
        <textarea required spellcheck="false" bind:value={pasted.text}></textarea>
      </Field>
      <p><button class="primary" disabled={isBusy}>{words.add}</button></p>
    </form>
  </details>
</div>

{#if importer.question}{#key importer.question}<ColumnsForm question={importer.question} />{/key}{/if}
<div class="stack small" role="status">
  {#if isBusy}
    <p class="row">
      <progress aria-label={words.progress} value={importer.progress}></progress><button
        onclick={() => importer.cancel()}
      >
        {strings.cancel}
      </button>
    </p>
  {:else if importer.added + importer.repeated > 0}
    <p>{words.outcome({ added: importer.added, repeated: importer.repeated })}</p>
  {/if}
  {#if importer.problems.length > 0}
    <ul class="card drop">
      {#each importer.problems as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  .drop {
    gap: 0.6rem;
    border-style: dashed;
    border-color: var(--muted);
    background: none;
  }

  progress {
    flex: 1;
  }
</style>
