<!-- A finding with its correction; or, for a learner who tries first, only its place and its rule. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { ruleForMistake } from '../../electron/classroom/categories.ts';
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import type { Analysis, SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';
  import { lookOf } from '../entry/look.ts';
  import type { Draft } from '../sentence/draft.svelte.ts';

  interface Props {
    finding: Finding;
    sentence: SentenceAnalysis;
    analysis: Analysis;
    nativeName: string;
    messages?: Map<Explanation, string>;
    /** Left out for an analysis that is only read. */
    draft?: Draft;
  }
  const { finding, sentence, analysis, nativeName, messages, draft }: Props = $props();
  const words = strings.analysis;
  const { text, language } = $derived(analysis);
  const written = $derived(text.slice(sentence.start, sentence.end));
  const [start, end] = $derived([finding.start - sentence.start, finding.end - sentence.start]);
  let apply = $state<HTMLElement>();

  async function reveal() {
    draft?.reveal(written);
    await tick();
    apply?.focus();
  }
</script>

{#if draft?.hidesAnswerTo(written)}
  <li class="card stack">
    <div class="row apart">
      <h3>{finding.title}</h3>
      <button class="primary" onclick={reveal}>{words.showAnswer}</button>
    </div>
    <!-- prettier-ignore -->
    <p class="sentence" lang={language}>{written.slice(0, start)}<u {@attach lookOf(finding.kind)}>{written.slice(start, end)}</u>{written.slice(end)}</p>
    <p>{finding.rule ?? (ruleForMistake(finding.construction, language) || ruleForMistake(finding.kind, language))}</p>
  </li>
{:else}
  <ExplanationCard explanations={[finding, ...finding.also]} {language} {nativeName} {messages} upper="wrong">
    {#if draft}
      <button
        class="bare quiet small"
        onclick={() => draft.teach({ kind: 'fine', language, sentence: written, start, end })}
      >
        {strings.teaching.fine}
      </button>
      <button
        class="primary"
        bind:this={apply}
        aria-label={words.applyLabel(finding)}
        onclick={() => draft.apply([finding])}
      >
        {words.apply}
      </button>
    {/if}
  </ExplanationCard>
{/if}

<style>
  li {
    --gap: 0.75rem;
  }

  u {
    text-decoration: underline var(--line-style) var(--colour) 2px;
    text-underline-offset: 0.2em;
  }
</style>
