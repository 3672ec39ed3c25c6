<script lang="ts">
  import type { Submission } from '../../electron/documents/files/submission.ts';
  import { ACCEPTED_EXTENSIONS } from '../../electron/documents/files/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import ColumnsForm from './ColumnsForm.svelte';
  import type { Desk, Group } from './desk.svelte.ts';
  import { chosenFolder, droppedFiles } from './folders.ts';
  import ImportTable from './ImportTable.svelte';

  const { workspace, desk, group }: { workspace: Workspace; desk: Desk; group: Group } = $props();
  const { importer } = $derived(desk);
  const words = strings.importing;
  const pasted = $state({ learner: '', text: '' });
  const isBusy = $derived(importer.progress !== undefined);
  let isPasting = $state(false);
  let files: HTMLInputElement, folder: HTMLInputElement;

  async function read(sources: (File | Submission)[]) {
    if (sources.length === 0) notices.show({ message: words.noFiles, isError: true });
    else await importer.read(sources, { ...workspace.pair, classId: group.id });
  }

  function choose(input: HTMLInputElement) {
    const chosen = [...(input.files ?? [])];
    if (chosen.length > 0)
      void notices.guard(async () => read(input === folder ? [await chosenFolder(chosen)] : chosen));
    input.value = '';
  }

  function ondrop(event: DragEvent) {
    const dropped = event.dataTransfer;
    if (!dropped?.types.includes('Files')) return;
    event.preventDefault();
    if (isBusy) notices.show({ message: words.busy, isError: true });
    else void notices.guard(async () => read(await droppedFiles(dropped)));
  }

  async function addPasted(event: SubmitEvent) {
    event.preventDefault();
    await read([{ ...pasted }]);
    if (!importer.rows.some(({ text }) => text === pasted.text)) return;
    Object.assign(pasted, { learner: '', text: '' });
    isPasting = false;
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()} />

<div class="card stack drop small">
  <div class="row">
    <span>{words.drop}</span>
    <button disabled={isBusy} onclick={() => files.click()}>{words.files}</button>
    <button disabled={isBusy} onclick={() => folder.click()}>{words.folder}</button>
    <button aria-expanded={isPasting} onclick={() => (isPasting = !isPasting)}>{words.paste}</button>
  </div>
  <input
    hidden
    type="file"
    multiple
    accept={ACCEPTED_EXTENSIONS.join()}
    bind:this={files}
    onchange={() => choose(files)}
  />
  <input hidden type="file" webkitdirectory bind:this={folder} onchange={() => choose(folder)} />
  {#if isPasting}
    <form class="stack" onsubmit={addPasted}>
      <Field label={strings.columns.learner}>
        <input
          required
          maxlength="200"
          list="learners"
          bind:value={pasted.learner}
          {@attach (input) => input.focus()}
        />
      </Field>
      <Field label={strings.columns.text}>
        <textarea required spellcheck="false" bind:value={pasted.text}></textarea>
      </Field>
      <p><button class="primary" disabled={isBusy}>{words.goOn}</button></p>
    </form>
  {:else if desk.handedIn.length === 0}
    <p class="quiet">{words.hint}</p>
  {/if}
</div>
<datalist id="learners">
  {#each desk.learners as { id, name } (id)}<option value={name}></option>{/each}
</datalist>

{#if importer.question}{#key importer.question}<ColumnsForm question={importer.question} />{/key}{/if}
<div class="stack small status" role="status">
  {#if isBusy}
    <p class="row">
      <progress aria-label={words.progress} value={importer.progress}></progress>
      <button onclick={() => importer.cancel()}>{strings.cancel}</button>
    </p>
  {:else if importer.added + importer.repeated > 0}
    <p>{words.outcome({ added: importer.added, repeated: importer.repeated })}</p>
  {/if}
  {#if importer.problems.length > 0}
    <ul class="card drop warning">
      {#each importer.problems as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
  {/if}
</div>
{#if importer.rows.length > 0}{#key group.id}<ImportTable {workspace} {desk} {group} />{/key}{/if}

<style>
  .drop {
    gap: 0.6rem;
    padding-block: 0.8rem;
    border-style: dashed;
    border-color: var(--muted);
    background: none;
  }

  .status:not(:has(*)) {
    position: absolute;
  }

  progress {
    flex: 1;
  }
</style>
