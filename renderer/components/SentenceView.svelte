<script lang="ts">
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import type { SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { isLikely } from '../../electron/engine/predict/likelihood.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import { strings } from '../strings.ts';
  import ExplanationCard from './ExplanationCard.svelte';

  interface Props {
    sentence: SentenceAnalysis;
    language: string;
    names: Pair;
    onApply?: (finding: Finding) => void;
  }
  const { sentence, language, names, onApply }: Props = $props();
  const { findings, mistakes, inTargetOrder, steps } = $derived(sentence);
  const words = strings.analysis;
</script>

{#if inTargetOrder !== undefined}
  {#if steps.length === 0}
    <p class="quiet">{words.nothingMoves(names.target)}</p>
  {:else}
    <h2 class="label">{words.inOrderOf(names.target)}</h2>
    <div>
      <p class="sentence" lang={language}>{inTargetOrder}</p>
      <p class="quiet small">{words.notTranslation}</p>
    </div>
    <ol class="stack">
      {#each steps as step, index (index)}<ExplanationCard explanations={[step]} {language} />{/each}
    </ol>
  {/if}
{:else}
  {#if findings.length > 0}
    <h2 class="label">{words.corrections}</h2>
    <ol class="stack">
      {#each findings as finding, index (index)}
        <ExplanationCard explanations={[finding, ...finding.also]} {language} nativeName={names.native} upper="wrong">
          {#if onApply}
            <button class="primary" aria-label={words.applyLabel(finding.replacement)} onclick={() => onApply(finding)}>
              {words.apply}
            </button>
          {/if}
        </ExplanationCard>
      {/each}
    </ol>
  {:else}
    <p class="quiet">{words.noProblems} {mistakes.length === 0 ? words.noMistakes(names.native) : ''}</p>
  {/if}
  {#if mistakes.length > 0}
    <h2 class="label">{findings.length > 0 ? words.mistakesOnceCorrected : words.mistakes}</h2>
    <ol class="stack">
      {#each mistakes as mistake, index (index)}
        <ExplanationCard explanations={[mistake]} {language} nativeName={names.native} upper="right">
          <span class={['badge', { strong: isLikely(mistake) }]}>
            {isLikely(mistake) ? words.likely : words.possible}
          </span>
        </ExplanationCard>
      {/each}
    </ol>
  {/if}
{/if}
