<script lang="ts">
  import { untrack } from 'svelte';
  import type { Analysis, SentenceAnalysis } from '../../electron/engine/predict/analysis.ts';
  import { languageName } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import Problem from '../components/Problem.svelte';
  import { cardsOf } from '../../electron/engine/predict/likelihood.ts';
  import type { Draft } from '../sentence/draft.svelte.ts';
  import QuestionCard from '../teaching/QuestionCard.svelte';
  import NativeSentence from './NativeSentence.svelte';
  import { withoutRepeats } from './repeats.ts';
  import SentenceTools from './SentenceTools.svelte';
  import TargetSentence from './TargetSentence.svelte';

  interface Props {
    analysis: Analysis;
    /** Left out where it can no longer be read, so that no details can be asked for. */
    pair?: Pair;
    names: Pair;
    /** Left out for an analysis that is only read. */
    draft?: Draft;
  }
  const { analysis, pair, names, draft }: Props = $props();
  const words = strings.analysis;

  const AT_ONCE = 8;
  let shown = $state(AT_ONCE);
  let sort = $state<'corrections' | 'load'>('corrections');
  const { text, language } = $derived(analysis);
  /** In a long text, the sentence that is being typed comes before all others. */
  const sentences = $derived.by(() => {
    const caret = untrack(() => draft?.editor.caret) ?? -1;
    const typed = analysis.sentences.length > AT_ONCE && analysis.sentences.findLast(({ start }) => start < caret);
    const priority = (sentence: SentenceAnalysis) =>
      sort === 'load' ? sentence.load : sentence === typed ? 2 : Math.sign(sentence.findings.length);
    return analysis.sentences.toSorted((a, b) => priority(b) - priority(a));
  });

  const writtenOf = ({ start, end }: SentenceAnalysis) => text.slice(start, end);
  const isHidden = (sentence: SentenceAnalysis) =>
    sentence.findings.length > 0 && Boolean(draft?.hidesAnswerTo(writtenOf(sentence)));
  const isPredictable = (sentence: SentenceAnalysis) => !sentence.otherLanguage && !sentence.inTargetOrder;
  const visible = $derived(
    sentences.slice(0, shown).map((sentence) => {
      const predicted = draft?.predictions.of(writtenOf(sentence));
      return predicted && isPredictable(sentence) ? { ...sentence, ...predicted } : sentence;
    }),
  );
  $effect(() => draft?.predictions.want(visible.filter(isPredictable).map(writtenOf), draft.typedAt));

  const messages = $derived(
    withoutRepeats(
      visible
        .filter((sentence) => !isHidden(sentence))
        .flatMap(({ findings, mistakes, steps }) => [
          ...findings.flatMap((each) => [each, ...each.also]),
          ...cardsOf(mistakes),
          ...steps,
        ]),
    ),
  );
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
  {#each visible as sentence, index (index)}
    {const written = $derived(writtenOf(sentence))}
    {const about = $derived({ sentence: written, language })}
    <section class="stack">
      {#if sentences.length > 1}
        <blockquote class="row apart">
          <span class="sentence" lang={language}>{written}</span>
          {#if sort === 'load'}<span class="badge">{strings.structure.loadBadge(sentence)}</span>{/if}
        </blockquote>
      {/if}
      {#if sentence.question && draft}
        <QuestionCard question={sentence.question} {about} onTeach={(lesson) => draft.teach(lesson)} />
      {/if}
      {#if sentence.otherLanguage}
        <Problem message={words.otherLanguage({ expected: languageName(language) })} />
      {:else if sentence.inTargetOrder}
        <NativeSentence {sentence} {language} target={pair?.target} {names} {messages} />
        {#if pair}<SentenceTools {about} {pair} {names} {draft} />{/if}
      {:else}
        <TargetSentence {sentence} {analysis} {names} {messages} isHidden={isHidden(sentence)} {draft}>
          {#if pair}<SentenceTools {about} {pair} {names} {draft} />{/if}
        </TargetSentence>
      {/if}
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
