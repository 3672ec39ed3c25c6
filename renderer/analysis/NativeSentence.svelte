<script lang="ts">
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import type { SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { isPunctuation, textOf } from '../../electron/engine/text/token.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';

  interface Props {
    sentence: SentenceAnalysis;
    language: string;
    target?: string;
    names: Pair;
    messages: Map<Explanation, string>;
  }
  const { sentence, language, target, names, messages }: Props = $props();
  const { inTargetOrder: placed = [], steps, setPhrases = [] } = $derived(sentence);
  const words = strings.analysis;
  const hasGlosses = $derived(placed.some(({ gloss }) => gloss));
</script>

{#if setPhrases.length > 0}
  <div class="card set-phrase">
    <h2 class="label warning">{words.setPhrase}</h2>
    {#each setPhrases as warning (warning)}<p>{warning}</p>{/each}
  </div>
{/if}
<h2 class="label">{words.inOrderOf(names)}</h2>
<div>
  {#if hasGlosses}
    <p class="unseen" lang={language}>{textOf(placed)}</p>
    <dl>
      {#each placed.filter((word) => word.form && !isPunctuation(word)) as { form, gloss }, index (index)}
        <div>
          <dt class="sentence" lang={language}>{form}</dt>
          <dd lang={target}>{gloss}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p class="sentence" lang={language}>{textOf(placed)}</p>
  {/if}
  <p class="quiet small">
    {#if steps.length === 0 && setPhrases.length === 0}{words.nothingMoves(names)}{/if}
    {hasGlosses ? words.glosses(names) : steps.length > 0 ? words.notTranslation : ''}
  </p>
</div>
{#if steps.length > 0}
  <ol class="stack">
    {#each steps as step, index (index)}<ExplanationCard explanations={[step]} {language} {messages} />{/each}
  </ol>
{/if}

<style>
  .set-phrase {
    border-left: 3px solid var(--danger);
  }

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
