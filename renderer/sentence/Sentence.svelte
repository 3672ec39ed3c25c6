<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import type { SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { cardsOf } from '../../electron/engine/predict/likelihood.ts';
  import { overviewOf } from '../../electron/engine/wording/findings.ts';
  import { alternativesOf } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import AnalysisView from '../analysis/AnalysisView.svelte';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Problem from '../components/Problem.svelte';
  import DraftEditor from '../editor/DraftEditor.svelte';
  import TriesFirst from '../settings/TriesFirst.svelte';
  import TranslationPanel from '../translation/TranslationPanel.svelte';
  import type { Translation } from '../translation/translation.svelte.ts';
  import Displaced from './Displaced.svelte';
  import type { Draft } from './draft.svelte.ts';
  import { save, unsaved } from './save.ts';
  import Suggestions from './Suggestions.svelte';

  const { workspace, draft, translation }: { workspace: Workspace; draft: Draft; translation: Translation } = $props();
  const { pair, names, native, target } = $derived(workspace);
  const analysis = $derived(draft.analysis.value);
  const count = (shownOf: (sentence: SentenceAnalysis) => unknown[]) =>
    analysis?.sentences.reduce((sum, sentence) => sum + shownOf(sentence).length, 0) ?? 0;
  const counts = $derived({
    findings: count(({ findings }) => findings),
    mistakes: count(({ start, end }) =>
      cardsOf(draft.predictions.of(analysis?.text.slice(start, end) ?? '')?.mistakes ?? []),
    ),
    moves: count(({ steps }) => steps),
  });
  const languages = $derived(alternativesOf(native?.target ? [names.target, names.native] : [names.target]));

  // Not when the screen is only made again, in another locale.
  $effect(() => untrack(() => void (document.activeElement?.matches('select') || draft.editor.focus())));
  $effect(() => {
    if (draft.text === '' && translation.isMachines) untrack(() => translation.draft.editor.replace(''));
  });

  function pick(text: string) {
    draft.editor.replace(text);
    draft.editor.focus();
  }
</script>

<div class="stack">
  <h1 class="unseen">{strings.screens.sentence}</h1>
  <div class={['card box', { long: draft.text.length > 200 }]}>
    <DraftEditor
      {workspace}
      {draft}
      label={strings.sentence.box}
      hint={target ? strings.sentence.placeholder({ languages }) : ''}
    />
    <div class="row small">
      <label class="row quiet">
        {strings.sentence.readAs}
        <select bind:value={() => draft.side, (side) => Object.assign(draft, { side })}>
          <option value={undefined}>
            {analysis && !draft.side
              ? capitalise(strings.sentence.detected({ language: draft.isNative ? names.native : names.target }))
              : strings.sentence.automatic}
          </option>
          <option value="target">{capitalise(names.target)}</option>
          <option value="native">{capitalise(names.native)}</option>
        </select>
      </label>
      <TriesFirst {workspace} />
      <span class="spring"></span>
      <button disabled={unsaved(draft, translation).length === 0} onclick={() => save(draft, translation)}>
        {strings.sentence.save}
      </button>
    </div>
  </div>

  {#if counts.findings > 0}<p class="keys quiet small">{strings.sentence.keys}</p>{/if}
  <Displaced {draft} />

  <p class="unseen" role="status">
    {analysis ? overviewOf(counts) : ''}
  </p>
  {#if draft.text.trim() === ''}
    <Suggestions {workspace} onPick={pick} />
  {:else if analysis}
    <AnalysisView {analysis} {pair} {names} {draft} />
  {:else}
    <Problem message={draft.analysis.error} />
  {/if}
  {#if translation.isShownUnder(draft)}
    <TranslationPanel {workspace} {translation} text={draft.isNative ? analysis?.text : undefined} />
  {/if}
</div>

<style>
  .box {
    --size: 1.65rem;
    --least-height: 2lh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .long {
    --size: 1.2rem;
  }

  .keys {
    margin-top: -0.5rem;
    text-align: right;
  }
</style>
