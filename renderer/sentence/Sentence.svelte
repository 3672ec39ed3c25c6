<script lang="ts">
  import type { Workspace } from '../app/workspace.svelte.ts';
  import AnalysisView from '../components/AnalysisView.svelte';
  import Problem from '../components/Problem.svelte';
  import { strings } from '../strings.ts';
  import type { Draft } from './draft.svelte.ts';
  import Suggestions from './Suggestions.svelte';

  const { workspace, draft }: { workspace: Workspace; draft: Draft } = $props();
  const { names, native, target } = $derived(workspace);
  const analysis = $derived(draft.analysis.value);
  const count = (part: 'findings' | 'mistakes' | 'steps') =>
    analysis?.sentences.reduce((sum, sentence) => sum + sentence[part].length, 0) ?? 0;
  let caret = $state<number>();
  let box = $state<HTMLTextAreaElement>();

  $effect(() => void draft.analyse());
  $effect(() => box?.focus());

  /** The button that was pressed goes away, so the keyboard goes back to the text. */
  function edit(change: () => void) {
    change();
    box?.focus({ preventScroll: true });
  }
</script>

<div class="stack">
  <h1 class="unseen">{strings.screens.sentence}</h1>
  <div class="card box">
    <textarea
      bind:this={box}
      bind:value={draft.text}
      oninput={({ currentTarget }) => (caret = currentTarget.selectionStart)}
      class="sentence"
      lang={analysis?.language}
      spellcheck="false"
      autocomplete="off"
      aria-label={strings.sentence.box}
      placeholder={target &&
        strings.sentence.placeholder(native?.target ? [names.target, names.native] : [names.target])}></textarea>
    <div class="row apart small">
      <label class="row quiet">
        {strings.sentence.readAs}
        <select bind:value={draft.side}>
          <option value={undefined}>
            {strings.sentence.automatic(
              analysis && !draft.side ? names[analysis.language === target?.code ? 'target' : 'native'] : undefined,
            )}
          </option>
          <option value="target">{names.target}</option>
          <option value="native">{names.native}</option>
        </select>
      </label>
      <button disabled={!draft.canSave} onclick={() => draft.save()}>{strings.sentence.save}</button>
    </div>
  </div>

  <p class="unseen" role="status">
    {analysis ? strings.analysis.overview(count('findings'), count('mistakes'), count('steps')) : ''}
  </p>
  {#if draft.text.trim() === ''}
    <Suggestions {workspace} onPick={(text) => edit(() => (draft.text = text))} />
  {:else if analysis}
    <AnalysisView {analysis} {names} {caret} onApply={(finding) => edit(() => draft.apply(finding))} />
  {:else}
    <Problem message={draft.analysis.error} />
  {/if}
</div>

<style>
  .box {
    margin-bottom: 0.75rem;
  }

  .box:has(textarea:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  textarea {
    display: block;
    width: 100%;
    min-height: 2lh;
    max-height: 40vh;
    field-sizing: content;
    margin-bottom: 0.5rem;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    font-size: 1.65rem;
    resize: none;
  }
</style>
