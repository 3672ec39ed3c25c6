<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { valueOf } from '../../electron/result.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { bridge } from '../app/send.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import type { Translation } from './translation.svelte.ts';

  const { workspace, translation }: { workspace: Workspace; translation: Translation } = $props();
  const words = strings.translation;
  const { pair, send } = $derived(workspace);
  const { name, downloaded, isOnHub } = $derived(translation.translator.value ?? { isOnHub: false });
  const POLL_MS = 300;

  let offer = $state.raw<Output<'lookUpTranslator'> & { pair: typeof pair }>();
  let isAsking = $state(false);
  let folder = $state('');

  $effect(() => {
    if (downloaded === undefined) return;
    const timer = setInterval(() => translation.findTranslator(), POLL_MS);
    return () => clearInterval(timer);
  });

  const change = (request: Promise<unknown>) =>
    notices.guard(() => request.finally(() => translation.findTranslator()));
  const browse = () => notices.guard(async () => (folder = (bridge && valueOf(await bridge.chooseFolder())) ?? folder));

  async function lookUp() {
    isAsking = true;
    await notices.guard(async () => (offer = { pair, ...(await send('lookUpTranslator', pair)) }));
    isAsking = false;
  }

  function download() {
    void change(send('downloadTranslator', pair));
    translation.translator.value = { name, downloaded: 0, isOnHub };
  }

  function useFolder(event: SubmitEvent) {
    event.preventDefault();
    void change(send('chooseTranslator', { ...pair, folder }));
  }
</script>

<details class="small">
  <summary>{words.model}</summary>
  <div class="card stack">
    {#if name}
      <p class="row apart">
        {words.inUse({ name })}
        <button onclick={() => change(send('removeTranslator', pair))}>{words.remove}</button>
      </p>
    {:else if downloaded !== undefined}
      <p class="row">
        {#if downloaded > 0}
          <progress aria-label={words.downloading} value={downloaded}></progress>
        {:else}
          <progress aria-label={words.downloading}></progress>
        {/if}
        <button onclick={() => change(send('cancelDownload', pair))}>{strings.cancel}</button>
      </p>
    {:else}
      <p class="quiet">{words.intro}</p>
      <p>
        {#if !isOnHub}
          {words.unknown(workspace.names)}
        {:else if offer?.pair === pair}
          <button class="primary" onclick={download}>
            {words.download({ name: offer.name, megabytes: Math.ceil(offer.bytes / 1e6) })}
          </button>
        {:else}
          <button disabled={isAsking} onclick={lookUp}>{words.lookUp}</button>
          <span role="status">{isAsking ? words.asking : ''}</span>
        {/if}
      </p>
      <form class="row" onsubmit={useFolder}>
        <Field label={words.folder}><input required spellcheck="false" bind:value={folder} /></Field>
        {#if bridge}<button type="button" onclick={browse}>{words.browse}</button>{/if}
        <button>{words.useFolder}</button>
      </form>
    {/if}
  </div>
</details>

<style>
  form {
    align-items: end;
  }

  progress {
    flex: 1;
  }
</style>
