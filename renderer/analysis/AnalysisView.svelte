<script lang="ts">
  import type { Finding } from '../../electron/engine/check/findings.ts';
  import type { Lesson } from '../../electron/engine/check/lessons/lesson.ts';
  import type { Analysis, SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import StructureDetails from '../structure/StructureDetails.svelte';
  import QuestionCard from '../teaching/QuestionCard.svelte';
  import TeachForm from '../teaching/TeachForm.svelte';
  import NativeSentence from './NativeSentence.svelte';
  import TargetSentence from './TargetSentence.svelte';

  interface Props {
    analysis: Analysis;
    pair: Pair;
    names: Pair;
    /** Where the user is typing. */
    caret?: number;
    /** These are left out for an analysis that is only read. */
    onApply?: (findings: Finding[]) => void;
    onTeach?: (lesson: Lesson) => void;
  }
  const { analysis, pair, names, caret = -1, onApply, onTeach }: Props = $props();
  const words = strings.analysis;

  const AT_ONCE = 8;
  let shown = $state(AT_ONCE);
  let sort = $state<'corrections' | 'load'>('corrections');
  const { text, language } = $derived(analysis);
  /** In a long text, the sentence that is being typed comes before all others. */
  const sentences = $derived.by(() => {
    const typed = analysis.sentences.length > AT_ONCE && analysis.sentences.findLast(({ start }) => start < caret);
    const priority = (sentence: SentenceAnalysis) =>
      sort === 'load' ? sentence.load : sentence === typed ? 2 : Math.sign(sentence.findings.length);
    return analysis.sentences.toSorted((a, b) => priority(b) - priority(a));
  });
</script>

{#if sentences.length > 1}
  <label class="row quiet small">
    {words.sort}
    <select bind:value={sort}>
      {#each ['corrections', 'load'] as const as value (value)}<option {value}>{words.sorts[value]}</option>{/each}
    </select>
  </label>
{/if}
<div class="stack all">
  {#each sentences.slice(0, shown) as sentence, index (index)}
    {const written = $derived(text.slice(sentence.start, sentence.end))}
    {const about = $derived({ sentence: written, language })}
    <section class="stack">
      {#if sentences.length > 1}
        <blockquote class="row apart">
          <span class="sentence" lang={language}>{written}</span>
          {#if sort === 'load'}<span class="badge">{strings.structure.loadBadge(sentence)}</span>{/if}
        </blockquote>
      {/if}
      {#if sentence.question && onTeach}<QuestionCard question={sentence.question} {about} {onTeach} />{/if}
      {#if sentence.inTargetOrder}
        <NativeSentence placed={sentence.inTargetOrder} steps={sentence.steps} {pair} {names} />
      {:else}
        <TargetSentence {sentence} {about} {names} {onApply} {onTeach} />
      {/if}
      <StructureDetails {about} {pair} {names} />
      {#if onTeach}<TeachForm {about} {pair} {onTeach} />{/if}
    </section>
  {/each}
  {#if sentences.length > shown}
    <p>
      <button onclick={() => (shown += AT_ONCE)}>
        {words.more({ count: Math.min(AT_ONCE, sentences.length - shown) })}
      </button>
    </p>
  {/if}
</div>

<style>
  .all {
    gap: 2.5rem;
  }
</style>
