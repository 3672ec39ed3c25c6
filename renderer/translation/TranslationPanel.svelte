<script lang="ts">
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import AnalysisView from '../analysis/AnalysisView.svelte';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Problem from '../components/Problem.svelte';
  import DraftEditor from '../editor/DraftEditor.svelte';
  import type { Translation } from './translation.svelte.ts';
  import TranslatorSettings from './TranslatorSettings.svelte';

  const { workspace, translation, text }: { workspace: Workspace; translation: Translation; text?: string } = $props();
  const words = strings.translation;
  const { names, pair } = $derived(workspace);
  const draft = $derived(translation.draft);
  const translator = $derived(translation.translator.value?.name);

  $effect(() => void translation.findTranslator());
  $effect(() => {
    if (translator && text) void translation.translate(text);
  });

  function translateAgain() {
    draft.editor.replace('');
    if (text) void translation.translate(text);
  }
</script>

<section class="stack">
  <div class="row">
    <h2 class="label">{capitalise(words.title(names))}</h2>
    {#if translation.isMachines}<span class="badge strong">{words.machine}</span>{/if}
  </div>
  <div class="card box">
    <DraftEditor {workspace} {draft} label={words.box(names)} hint={translation.isWorking ? words.working : ''} />
  </div>
  {#if translation.isMachines}
    <p class="quiet small">{words.machineNote}</p>
  {:else if draft.text.trim() === ''}
    {#if !translator}<p class="quiet small">{words.needed(names)}</p>{/if}
  {:else if translator && text}
    <p><button class="small" onclick={translateAgain}>{words.again}</button></p>
  {/if}
  <Problem message={(translator && text ? translation.machine.error : undefined) ?? draft.analysis.error} />
  <TranslatorSettings {workspace} {translation} />
  {#if draft.analysis.value}
    <AnalysisView analysis={draft.analysis.value} {pair} {names} {draft} />
  {/if}
</section>

<style>
  section {
    margin-top: 1.5rem;
    padding-top: 1.5rem;
    border-top: 1px solid var(--line);
  }

  .box {
    padding: 0.6rem 0.9rem;
  }
</style>
