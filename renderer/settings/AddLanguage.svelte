<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { sentFiles } from '../app/files.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import FilePicker from '../components/FilePicker.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.addLanguage;

  let name = $state('');
  let code = $state('');
  let files = $state<FileList>();

  function add(event: SubmitEvent) {
    event.preventDefault();
    void notices.guard(async () => {
      await workspace.send('addLanguage', { name, code: code.trim().toLowerCase(), files: await sentFiles(files) });
      await workspace.open();
      notices.show({ message: words.added({ name }) });
    });
  }

  const remove = (code: string) =>
    notices.guard(() => workspace.send('removeLanguage', { code }).then(() => workspace.open()));
</script>

<form class="card stack" onsubmit={add}>
  <h2>{words.title}</h2>
  <p class="quiet small">{words.intro}</p>
  <div class="row">
    <Field label={words.name}><input required maxlength="60" bind:value={name} /></Field>
    <Field label={words.code}><input required maxlength="40" bind:value={code} /></Field>
    <FilePicker label={words.files} required multiple accept=".conllu" bind:files />
  </div>
  <p><button>{words.add}</button></p>
  {#each workspace.languages.filter(({ added }) => added) as language (language.code)}
    <p class="row apart small">
      {language.name} ({language.code})
      <button
        type="button"
        class="bare quiet"
        onclick={async () =>
          (await dialogs.confirmErasure(words.confirmRemoval(language), strings.remove)) && remove(language.code)}
      >
        {strings.remove}
      </button>
    </p>
  {/each}
</form>
