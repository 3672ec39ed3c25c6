<script lang="ts">
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import { languageOf } from '../../electron/engine/languages/languages.ts';
  import type { About, Lesson } from '../../electron/engine/check/lessons/lesson.ts';
  import type { SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { isLikely } from '../../electron/engine/predict/likelihood.ts';
  import { paragraphOf } from '../../electron/engine/wording/formats.ts';
  import { noProblemsIn } from '../../electron/engine/wording/findings.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';

  interface Props {
    sentence: SentenceAnalysis;
    about: About;
    names: Pair;
    onApply?: (findings: Finding[]) => void;
    onTeach?: (lesson: Lesson) => void;
  }
  const { sentence, about, names, onApply, onTeach }: Props = $props();
  const { findings, mistakes, question } = $derived(sentence);
  const { language } = $derived(about);
  const words = strings.analysis;
</script>

{#snippet fine(text: string, start: number, end: number)}
  {#if onTeach}
    <button class="bare quiet small" onclick={() => onTeach({ kind: 'fine', language, sentence: text, start, end })}>
      {strings.teaching.fine}
    </button>
  {/if}
{/snippet}

{#if findings.length > 0}
  <div class="row apart">
    <h2 class="label">{words.corrections}</h2>
    {#if onApply && findings.length > 1}<button class="small" onclick={() => onApply(findings)}>
        {words.applyAll}
      </button>{/if}
  </div>
  <ol class="stack">
    {#each findings as finding, index (index)}
      <ExplanationCard explanations={[finding, ...finding.also]} {language} nativeName={names.native} upper="wrong">
        {@render fine(about.sentence, finding.start - sentence.start, finding.end - sentence.start)}
        {#if onApply}
          <button class="primary" aria-label={words.applyLabel(finding)} onclick={() => onApply([finding])}>
            {words.apply}
          </button>
        {/if}
      </ExplanationCard>
    {/each}
  </ol>
{:else if !question}
  <p class="quiet">
    {paragraphOf(noProblemsIn(languageOf(language)), mistakes.length === 0 && words.noMistakes(names))}
  </p>
{/if}
{#if mistakes.length > 0}
  <h2 class="label">{findings.length > 0 ? words.mistakesOnceCorrected : words.mistakes}</h2>
  <ol class="stack">
    {#each mistakes as mistake, index (index)}
      <ExplanationCard explanations={[mistake]} {language} nativeName={names.native} upper="right">
        <span class={['badge', { strong: isLikely(mistake) }]}>
          {isLikely(mistake) ? words.likely : words.possible}
        </span>
        {@render fine(mistake.text, 0, mistake.text.length)}
      </ExplanationCard>
    {/each}
  </ol>
{/if}
