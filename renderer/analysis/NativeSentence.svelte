<script lang="ts">
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import type { PlacedWord } from '../../electron/engine/predict/analysis.ts';
  import { isPunctuation, textOf } from '../../electron/engine/text/token.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';

  const { placed, steps, pair, names }: { placed: PlacedWord[]; steps: Explanation[]; pair: Pair; names: Pair } =
    $props();
  const words = strings.analysis;
  const hasGlosses = $derived(placed.some(({ gloss }) => gloss));
</script>

<h2 class="label">{words.inOrderOf(names)}</h2>
<div>
  {#if hasGlosses}
    <p class="unseen" lang={pair.native}>{textOf(placed)}</p>
    <dl>
      {#each placed.filter((word) => word.form && !isPunctuation(word)) as { form, gloss }, index (index)}
        <div>
          <dt class="sentence" lang={pair.native}>{form}</dt>
          <dd lang={pair.target}>{gloss || '·'}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p class="sentence" lang={pair.native}>{textOf(placed)}</p>
  {/if}
  <p class="quiet small">
    {#if steps.length === 0}{words.nothingMoves(names)}{/if}
    {hasGlosses ? words.glosses(names) : steps.length > 0 ? words.notTranslation : ''}
  </p>
</div>
{#if steps.length > 0}
  <ol class="stack">
    {#each steps as step, index (index)}<ExplanationCard explanations={[step]} language={pair.native} />{/each}
  </ol>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.9rem;
    margin: 0 0 0.5rem;
  }

  dd {
    margin: 0;
    color: var(--accent);
    font-size: 0.9rem;
  }
</style>
