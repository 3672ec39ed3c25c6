<script lang="ts">
  import type { Snippet } from 'svelte';
  import { codeOf } from '../../electron/classroom/categories.ts';
  import { changeOf } from '../../electron/classroom/feedback.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { lookOf } from './look.ts';
  import MarkedText from './MarkedText.svelte';
  import type { Reviewing } from './review.svelte.ts';

  interface Props {
    reviewing: Reviewing;
    nativeName: string;
    /** Goes under the text. */
    children: Snippet;
  }
  const { reviewing, nativeName, children }: Props = $props();
  const words = strings.review;
  let markedText: MarkedText;

  const startMark = () => reviewing.start(markedText.selection());

  const KEYS: Partial<Record<string, () => void>> = {
    j: () => reviewing.step(1),
    k: () => reviewing.step(-1),
    a: () => reviewing.decide(reviewing.selected, 'accepted'),
    d: () => reviewing.decide(reviewing.selected, 'dismissed'),
    e: () => reviewing.change(reviewing.selected),
    m: startMark,
    u: () => reviewing.undo(),
  };

  function onkeydown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (key === 'Escape') reviewing.marking = undefined;
    if (altKey || reviewing.marking || (target as Element).closest('input, textarea, select, dialog')) return;
    const action = ctrlKey || metaKey ? (key === 'z' ? KEYS.u : undefined) : KEYS[key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }

  /** Scrolls the list alone, so that the text stays where it is being read. */
  const keptInView = (position: number) => (card: HTMLElement) => {
    const list = card.parentElement;
    if (position !== reviewing.selected || !list) return;
    const lowest = card.offsetTop + card.offsetHeight - list.clientHeight + 4;
    list.scrollTop = Math.min(card.offsetTop - 4, Math.max(list.scrollTop, lowest));
  };
</script>

<svelte:window {onkeydown} />

<div class="columns wide">
  <div class="stack text">
    <p class="quiet small">{words.hint}</p>
    <MarkedText {reviewing} bind:this={markedText} />
    {@render children()}
  </div>

  <div class="side small">
    <div class="row">
      <h2 class="label">{words.marks}</h2>
      <button onclick={startMark}>{words.add}</button>
      <button disabled={!reviewing.canUndo} onclick={() => reviewing.undo()}>{strings.undo}</button>
    </div>
    <ol class="stack">
      {#each reviewing.marks as mark, position (position)}
        {const { status, message, matchesNative, comment } = $derived(mark)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (its buttons take the focus, which selects it) -->
        <li
          class={['card', 'stack', status]}
          aria-current={position === reviewing.selected}
          onclick={({ target }) => target instanceof HTMLButtonElement || (reviewing.selected = position)}
          onfocusin={({ target }) => (target as Element).matches(':focus-visible') && (reviewing.selected = position)}
          {@attach keptInView(position)}
          {@attach lookOf(mark.kind)}
        >
          <h3><span class="code">{mark.kind === 'own' ? '' : codeOf(mark)}</span> {mark.title}</h3>
          <p class="sentence" lang={reviewing.analysis.language}>{changeOf(mark)}</p>
          {#if comment}<p><em>{comment}</em></p>{/if}
          {#if position === reviewing.selected && message}
            <p class="quiet">
              {message}
              {matchesNative && mark.kind === 'order' ? `(${strings.analysis.matches({ native: nativeName })})` : ''}
            </p>
          {/if}
          <div class="row">
            {#if status === 'added'}
              <button onclick={() => reviewing.decide(position, 'dismissed')}>{strings.remove}</button>
            {:else}
              {#each ['accepted', 'dismissed'] as const as decision (decision)}
                <button aria-pressed={status === decision} onclick={() => reviewing.decide(position, decision)}>
                  {words[decision][status === decision ? 'done' : 'action']}
                </button>
              {/each}
            {/if}
            <button class="bare" onclick={() => reviewing.change(position)}>{words.change}</button>
          </div>
        </li>
      {:else}
        <li class="quiet">{words.none}</li>
      {/each}
    </ol>
    <p class="quiet keys">{words.keys}</p>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem;
  }

  .text {
    --gap: 0.6rem;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  @media (width >= 64rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 18.5rem;
    }

    .side {
      position: sticky;
      top: 5rem;
      max-height: calc(100vh - 6rem);
    }
  }

  h2 {
    margin-right: auto;
  }

  .row {
    gap: 0.35rem;
  }

  button {
    padding: 0.2rem 0.6rem;
  }

  ol {
    position: relative;
    gap: 0.5rem;
    padding: 2px;
    overflow-y: auto;
  }

  li.card {
    gap: 0.25rem;
    padding: 0.6rem 0.8rem;
    border-left: 4px solid var(--colour);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  li[aria-current='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }

  h3 {
    font-size: 0.875rem;
  }

  .code {
    color: var(--colour);
  }

  li .sentence {
    font-size: 1.05rem;
  }

  .dismissed .sentence {
    color: var(--quiet);
    text-decoration: line-through;
  }

  .keys {
    font-size: 0.78rem;
  }
</style>
