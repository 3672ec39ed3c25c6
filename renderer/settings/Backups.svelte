<script lang="ts">
  import type { Input } from '../../electron/api.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { base64Of, saveFile } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import { typed } from '../app/typed.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import { bytesOf } from '../components/bytes.ts';
  import FilePicker from '../components/FilePicker.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.backups;
  const { automatic, setAside } = $derived(workspace.backups);

  let files = $state<FileList>();

  const save = () =>
    notices.guard(async () => {
      const bytes = bytesOf(await workspace.send('makeBackup', {}));
      await saveFile(`calque-${new Date().toISOString().slice(0, 10)}.calque`, 'application/octet-stream', bytes);
    });

  const restore = (source: () => Promise<Input<'restoreBackup'>['from']>) =>
    notices.guard(async () => {
      if (!(await dialogs.confirmErasure(words.confirm, words.restore))) return;
      await stored.change('restoreBackup', { from: await source() });
      await typed.keepAll();
      await workspace.open();
      notices.show({ message: words.restored });
    });
  const restoreAutomatic = (name: string) => restore(() => Promise.resolve({ automatic: name }));

  async function restoreFile(input: HTMLInputElement) {
    const file = input.files?.item(0);
    if (file) await restore(async () => ({ base64: await base64Of(file) }));
    files = new DataTransfer().files;
    input.value = '';
  }
</script>

{#if setAside}
  <div class="card stack" role="alert">
    <p>{words.damaged({ file: setAside })} {automatic.length === 0 ? words.noneAutomatic : ''}</p>
    <div class="row">
      {#if automatic.length > 0}
        <button class="primary" onclick={() => restoreAutomatic(automatic[0].name)}>
          {words.restoreLast({ date: dateAndTime(automatic[0].madeAt) })}
        </button>
      {/if}
      <button onclick={() => notices.guard(() => workspace.send('forgetDamage', {}).then(() => workspace.open()))}>
        {words.startAfresh}
      </button>
    </div>
  </div>
{/if}

<h2>{words.title}</h2>
<div class="card stack">
  <p class="quiet">{words.intro}</p>
  <div class="row">
    <button onclick={save}>{words.save}</button>
    <FilePicker
      label={words.restoreFile}
      accept=".calque,.sqlite"
      bind:files
      onchange={({ currentTarget }) => restoreFile(currentTarget)}
    />
  </div>
  {#each automatic as { name, madeAt, reason } (name)}
    <p class="row apart">
      {dateAndTime(madeAt)}, {words.reasons[reason]}
      <button onclick={() => restoreAutomatic(name)}>{words.restore}</button>
    </p>
  {/each}
</div>

<style>
  div.row {
    align-items: end;
  }

  [role='alert'] {
    overflow-wrap: anywhere;
  }
</style>
