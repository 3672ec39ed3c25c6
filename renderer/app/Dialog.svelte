<script lang="ts">
  import { untrack } from 'svelte';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Answer, Question } from './dialogs.svelte.ts';

  const { question }: { question: Question & { settle: (answer?: Answer) => void } } = $props();
  const { message, points = [], action, isErasure, text, extras = {}, settle } = untrack(() => question);
  const answer = $state<Answer>({ text: text ?? '', extras: [] });
  let dialog: HTMLDialogElement;

  function open(element: HTMLDialogElement) {
    element.showModal();
    element.querySelector<HTMLInputElement>('.text')?.select();
    element.querySelector<HTMLElement>(isErasure ? '.cancel' : '.text, .primary')?.focus();
  }

  function agree(event: SubmitEvent) {
    event.preventDefault();
    dialog.close();
    settle($state.snapshot(answer));
  }
</script>

<dialog class="card" aria-labelledby="question" bind:this={dialog} onclose={() => settle()} {@attach open}>
  <form class="stack" onsubmit={agree} onreset={() => dialog.close()}>
    <p id="question">{message}</p>
    {#if points.length > 0}
      <ul class="small">
        {#each points as point (point)}<li>{point}</li>{/each}
      </ul>
    {/if}
    {#if text !== undefined}
      <input
        class="text"
        required
        pattern=".*\S.*"
        maxlength="200"
        aria-labelledby="question"
        bind:value={answer.text}
      />
    {/if}
    {#each Object.entries(extras).filter(([, label]) => label) as [value, label] (value)}
      <label class="small"><input type="checkbox" {value} bind:group={answer.extras} /> {label}</label>
    {/each}
    <div class="row">
      <button type="reset" class="cancel">{strings.cancel}</button>
      <button class={isErasure ? 'danger' : 'primary'}>{action}</button>
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 2rem);
    padding: 1.4rem;
    color: inherit;
    box-shadow: 0 12px 48px #0004;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: #0006;
  }

  ul {
    padding-left: 1.2rem;
    list-style: disc;
  }

  .row {
    justify-content: end;
  }
</style>
