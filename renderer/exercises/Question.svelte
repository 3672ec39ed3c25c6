<!-- Key it on the exercise's turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { kindOf } from '../../electron/classroom/categories.ts';
  import {
    accepts,
    changedPart,
    differenceOf,
    isWord,
    optionsOf,
    pointsAtMistake,
    sentenceIn,
    spaceIn,
    tilesOf,
    type Exercise,
  } from '../../electron/classroom/exercise-set.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import Verdict from '../components/Verdict.svelte';
  import type { Outcome, Practice } from './practice.svelte.ts';

  const props: { exercise: Exercise; practice: Practice } = $props();
  const { exercise, practice } = untrack(() => props);
  const words = strings.exercises;
  const { kind, right, wrong } = exercise;
  const [options, tiles, space] = [optionsOf(exercise), tilesOf(exercise), spaceIn(right)];
  const [mistake, { pieces, from, to }] = [changedPart(wrong[0], right), differenceOf(wrong[0], right)];
  const isMove = kindOf(exercise.construction) === 'order';
  const prompt = kind !== 'find' ? kind : pointsAtMistake(exercise) ? 'mend' : isMove ? 'find' : 'findForm';
  const { outcome } = $derived(practice);

  /** Positions in `options`. */
  let placed = $state<number[]>([]);
  let typed = $state('');
  const place = (option: number) =>
    (placed = placed.includes(option) ? placed.filter((other) => other !== option) : [...placed, option]);

  const settle = (given: Outcome) => notices.guard(() => practice.settle(given));
  const answer = (sentence: string) => settle({ answer: sentence, isRight: accepts(exercise, sentence) });

  function mend(event: SubmitEvent) {
    event.preventDefault();
    // The whole sentence will do as well as the words that were asked for.
    void answer(accepts(exercise, typed) ? typed : sentenceIn(mistake, [typed.trim()], ''));
  }
</script>

{#snippet verdict(isChosen: boolean)}
  {#if isChosen}<Verdict kind={outcome?.isRight ? 'right' : 'wrong'} />{/if}
{/snippet}

<fieldset class="stack" disabled={outcome !== undefined}>
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{words.prompts[prompt]}</h2>
  {#if kind === 'choose'}
    {#each options as option (option)}
      {const isChosen = $derived(outcome?.answer === option)}
      <button class="sentence choice" lang={practice.language} aria-pressed={isChosen} onclick={() => answer(option)}>
        {option}
        {@render verdict(isChosen)}
      </button>
    {/each}
  {:else if prompt === 'mend'}
    <p class="sentence" lang={practice.language}>
      {mistake.before}<mark>{mistake.words.join('')}</mark>{mistake.after}
    </p>
    <form class="row" onsubmit={mend}>
      <input
        class="sentence"
        lang={practice.language}
        spellcheck="false"
        autocomplete="off"
        aria-label={words.answer}
        bind:value={typed}
      />
      <button class="primary">{words.check}</button>
    </form>
  {:else if kind === 'find'}
    <div class="row" lang={practice.language}>
      {#each pieces as piece, position (position)}
        {const isChosen = $derived(outcome?.position === position)}
        {#if isWord(piece)}
          <!-- When two stretches change places, a word of either is fairly called the misplaced one. -->
          <button
            class="sentence"
            aria-pressed={isChosen}
            onclick={() => settle({ answer: piece, position, isRight: position >= from && position < to })}
          >
            {piece}
            {@render verdict(isChosen)}
          </button>
        {:else if piece.trim()}
          <span class="sentence">{piece}</span>
        {/if}
      {/each}
    </div>
  {:else if tiles}
    {const chosen = $derived(placed.map((option) => options[option]))}
    <p class="sentence" lang={practice.language} aria-live="polite">
      {#if outcome}{outcome.answer}{:else}{tiles.before}<span class="gap">{chosen.join(space)}</span>{tiles.after}{/if}
    </p>
    <div class="row" lang={practice.language}>
      {#each options as word, option (option)}
        <button class="sentence" aria-pressed={placed.includes(option)} onclick={() => place(option)}>
          {word}
        </button>
      {/each}
    </div>
    <div class="row">
      <button
        class="primary"
        disabled={placed.length < options.length}
        onclick={() => answer(sentenceIn(tiles, chosen, space))}
      >
        {words.check}
      </button>
      <button onclick={() => (placed = [])}>{words.clear}</button>
    </div>
  {/if}
</fieldset>

<style>
  h2 {
    outline: 0;
  }

  .choice {
    padding: 0.7rem 1rem;
    text-align: left;
  }

  button[aria-pressed='true']:disabled {
    border-color: var(--accent);
    opacity: 1;
  }

  .gap {
    display: inline-block;
    min-width: 9rem;
    border-bottom: 1px solid var(--muted);
  }
</style>
