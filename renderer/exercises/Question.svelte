<script lang="ts">
  import type { Exercise } from '../../electron/classroom/exercise-set.ts';
  import { moves } from '../../electron/engine/explain/crossing.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import type { Practice } from './practice.svelte.ts';

  const { exercise, practice, language }: { exercise: Exercise; practice: Practice; language: string } = $props();
  const { kind, options, right, mistakes, space, ending } = $derived(exercise);
  const { after: wrongWords, links } = $derived(mistakes[0].crossing);
  const isOfOrder = $derived(moves(mistakes[0].crossing));
  const words = strings.exercises;

  /** Positions in `options`. */
  let placed = $state<number[]>([]);
  const settle = (isRight: boolean) => notices.guard(() => practice.settle(isRight ? 'right' : 'wrong'));
  const place = (option: number) =>
    (placed = placed.includes(option) ? placed.filter((other) => other !== option) : [...placed, option]);
</script>

<fieldset class="stack" disabled={practice.outcome !== undefined}>
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    {words.prompts[kind === 'find' && !isOfOrder ? 'findForm' : kind]}
  </h2>
  {#if kind === 'choose'}
    {#each options as option (option)}
      <button class="sentence choice" lang={language} onclick={() => settle(option === right)}>{option}</button>
    {/each}
  {:else if kind === 'find'}
    <div class="row" lang={language}>
      {#each wrongWords as { form, isMarked }, position (position)}
        <!-- When two stretches change places, a word of either is fairly called the misplaced one. -->
        {#if form}<button class="sentence" onclick={() => settle(isMarked || links[position] !== position)}>
            {form}
          </button>{/if}
      {/each}
    </div>
  {:else}
    <p class="sentence answer" lang={language} aria-live="polite">
      {placed.map((option) => options[option]).join(space)}{placed.length === options.length ? ending : ''}
    </p>
    <div class="row" lang={language}>
      {#each options as word, option (option)}
        <button class="sentence" aria-pressed={placed.includes(option)} onclick={() => place(option)}>{word}</button>
      {/each}
    </div>
    <div class="row">
      <button
        class="primary"
        disabled={placed.length < options.length}
        onclick={() => notices.guard(() => practice.judgeOrder(placed.map((option) => options[option])))}
      >
        {words.check}
      </button>
      <button onclick={() => (placed = [])}>{words.clear}</button>
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }

  h2 {
    outline: 0;
  }

  .choice {
    padding: 0.7rem 1rem;
    text-align: left;
  }

  .answer {
    min-height: 1.4lh;
    border-bottom: 1px solid var(--muted);
  }
</style>
