<script lang="ts">
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import type { Analysis, SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import { strings } from '../strings.ts';
  import SentenceView from './SentenceView.svelte';

  interface Props {
    analysis: Analysis;
    names: Pair;
    /** Where the user is typing. */
    caret?: number;
    onApply?: (finding: Finding) => void;
  }
  const { analysis, names, caret = -1, onApply }: Props = $props();

  const AT_ONCE = 8;
  let shown = $state(AT_ONCE);
  const { text, language } = $derived(analysis);
  /** Sentences with corrections come first, but in a long text they follow the one being typed. */
  const sentences = $derived.by(() => {
    const typed = analysis.sentences.length > AT_ONCE && analysis.sentences.findLast(({ start }) => start < caret);
    const priority = (sentence: SentenceAnalysis) => (sentence === typed ? 2 : Math.sign(sentence.findings.length));
    return analysis.sentences.toSorted((a, b) => priority(b) - priority(a));
  });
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
