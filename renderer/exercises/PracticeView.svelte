<script lang="ts">
  import { changedPart } from '../../electron/classroom/exercise-set.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import Back from '../components/Back.svelte';
  import Verdict from '../components/Verdict.svelte';
  import type { Practice } from './practice.svelte.ts';
  import Question from './Question.svelte';

  const { practice, onClose }: { practice: Practice; onClose: () => void } = $props();
  const words = strings.exercises;
  const exercise = $derived(practice.queue.at(0));
</script>

{#snippet line(kind: 'right' | 'wrong', sentence: string, other: string)}
  {const { before, words, after } = $derived(changedPart(sentence, other))}
  <p class="sentence" lang={practice.language}><Verdict {kind} /> {before}<mark>{words.join('')}</mark>{after}</p>
{/snippet}

<h1 class="unseen">{strings.screens.exercises}</h1>
<div class="row apart">
  <Back onclick={onClose} />
  <progress aria-label={words.progress} max={practice.total} value={practice.total - practice.queue.length}></progress>
</div>
{#if exercise}
  {#key practice.queue}<Question {exercise} {practice} />{/key}
  {#if practice.outcome}
    {const verdict = $derived(practice.outcome?.isRight ? 'right' : 'wrong')}
    <div class="row apart">
      <p role="alert"><Verdict kind={verdict} /> <strong>{words.outcomes[verdict]}</strong></p>
      <button class="primary" onclick={() => practice.next()} {@attach (button) => button.focus()}>
        {words.next}
      </button>
    </div>
    <section class="card stack">
      <h3>{exercise.title}</h3>
      <div>
        {@render line('right', exercise.right, exercise.wrong[0])}
        {@render line('wrong', exercise.wrong[0], exercise.right)}
      </div>
      {#if exercise.message}<p>{exercise.message}</p>{/if}
    </section>
  {/if}
{:else}
  <p class="empty" role="alert">{words.finished({ right: practice.rightFirstTime, total: practice.total })}</p>
{/if}
