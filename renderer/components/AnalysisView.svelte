<script lang="ts">
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import type { Analysis } from '../../electron/engine/predict/analysis.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import { strings } from '../strings.ts';
  import SentenceView from './SentenceView.svelte';

  const { analysis, names, onApply }: { analysis: Analysis; names: Pair; onApply?: (finding: Finding) => void } =
    $props();

  const AT_ONCE = 12;
  let shown = $state(AT_ONCE);
  const { text, language } = $derived(analysis);
  /** Those with corrections come first. */
  const sentences = $derived(
    analysis.sentences.toSorted((a, b) => Math.sign(b.findings.length) - Math.sign(a.findings.length)),
  );
</script>

<div class="stack all">
  {#each sentences.slice(0, shown) as sentence, index (index)}
    <section class="stack">
      {#if sentences.length > 1}<blockquote class="sentence" lang={language}>
          {text.slice(sentence.start, sentence.end)}
        </blockquote>{/if}
      <SentenceView {sentence} {language} {names} {onApply} />
    </section>
  {/each}
  {#if sentences.length > shown}
    <p>
      <button onclick={() => (shown += AT_ONCE)}>
        {strings.analysis.more(Math.min(AT_ONCE, sentences.length - shown))}
      </button>
    </p>
  {/if}
</div>

<style>
  .all {
    gap: 2.5rem;
  }
</style>
