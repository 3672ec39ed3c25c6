<script lang="ts">
  import type { Snippet } from 'svelte';
  import { languageOf } from '../../electron/engine/languages/languages.ts';
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import type { Analysis, SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { cardsOf, isLikely } from '../../electron/engine/predict/likelihood.ts';
  import { noProblemsIn, uncheckedIn } from '../../electron/engine/wording/findings.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';
  import type { Draft } from '../sentence/draft.svelte.ts';
  import FindingCard from './FindingCard.svelte';

  interface Props {
    sentence: SentenceAnalysis;
    analysis: Analysis;
    names: Pair;
    messages: Map<Explanation, string>;
    /** The learner is trying first, and all else would give the answer away. */
    isHidden: boolean;
    draft?: Draft;
    /** Stands between what is so and what might be. */
    children: Snippet;
  }
  const { sentence, analysis, names, messages, isHidden, draft, children }: Props = $props();
  const { findings, question } = $derived(sentence);
  const mistakes = $derived(cardsOf(sentence.mistakes));
  const { language } = $derived(analysis);
  const words = strings.analysis;
</script>

{#if findings.length > 0}
  <div class="row apart">
    <h2 class="label">{words.corrections}</h2>
    {#if draft && !isHidden && findings.length > 1}
      <button class="small" onclick={() => draft.apply(findings)}>{words.applyAll}</button>
    {/if}
  </div>
  <ol class="stack">
    {#each findings as finding, index (index)}
      <FindingCard {finding} {sentence} {analysis} nativeName={names.native} {messages} {draft} />
    {/each}
  </ol>
{:else if !question}
  <div>
    <p>{noProblemsIn(languageOf(language))}</p>
    <p class="quiet small">{uncheckedIn(languageOf(language))}</p>
  </div>
{/if}
{#if !isHidden}
  {@render children()}
  {#if mistakes.length > 0}
    <div class="traps">
      <h2 class="label">{words.traps(names)}</h2>
      <p class="quiet small">{words.trapsNote}</p>
    </div>
    <ol class="stack">
      {#each mistakes as mistake, index (index)}
        {const { text } = $derived(mistake)}
        <ExplanationCard explanations={[mistake]} {language} nativeName={names.native} {messages} upper="right">
          <span class={['badge', { warning: isLikely(mistake) }]}>
            {isLikely(mistake) ? words.likely : words.possible}
          </span>
          {#if draft}
            <button
              class="bare quiet small"
              onclick={() => draft.teach({ kind: 'fine', language, sentence: text, start: 0, end: text.length })}
            >
              {strings.teaching.fine}
            </button>
          {/if}
        </ExplanationCard>
      {/each}
    </ol>
  {:else if draft && !draft.predictions.of(analysis.text.slice(sentence.start, sentence.end))}
    <div class="traps quiet small" aria-busy={!draft.predictions.error}>
      {draft.predictions.error ?? words.predicting}
    </div>
  {:else if draft && !question}
    <p class="traps quiet small">{strings.pairModel.noTraps(names)}</p>
  {/if}
{/if}

<style>
  .traps {
    padding-top: 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
