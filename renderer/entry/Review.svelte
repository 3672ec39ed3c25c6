<script lang="ts">
  import { counts } from '../../electron/classroom/marks.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import AddFinding from './AddFinding.svelte';
  import type { Reviewing } from './review.svelte.ts';

  const { reviewing, nativeName }: { reviewing: Reviewing; nativeName: string } = $props();
  const words = strings.review;
  const { text, language } = $derived(reviewing.analysis);
  const underlined = $derived(reviewing.marks.map((mark, position) => ({ ...mark, position })).filter(counts));

  const KEYS: Partial<Record<string, () => void>> = {
    j: () => reviewing.step(1),
    k: () => reviewing.step(-1),
    a: () => reviewing.decide(reviewing.selected, 'accepted'),
    d: () => reviewing.decide(reviewing.selected, 'dismissed'),
    u: () => reviewing.undo(),
  };

  function onkeydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (altKey || (target as Element).closest('input, textarea, select')) return;
    if (!ctrlKey && !metaKey) KEYS[key.toLowerCase()]?.();
    else if (key === 'z') reviewing.undo();
  }

  const keptInView = (position: number) => (element: Element) => {
    if (position === reviewing.selected && position > 0) element.scrollIntoView({ block: 'nearest' });
  };
</script>

<svelte:window {onkeydown} />

<div class="columns">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text scrolls, and must do so by keyboard) -->
  <!-- prettier-ignore -->
  <p class="card sentence" lang={language} tabindex="0">{#each underlined as { start, written, position }, index (start)}{text.slice(underlined[index - 1]?.end ?? 0, start)}<mark class={{ selected: position === reviewing.selected }} {@attach keptInView(position)}>{written}</mark>{/each}{text.slice(underlined.at(-1)?.end ?? 0)}</p>

  <div class="stack side">
    <div class="row apart small">
      <h2 class="label">{words.findings}</h2>
      <button disabled={!reviewing.canUndo} onclick={() => reviewing.undo()}>{strings.undo}</button>
    </div>
    <ol class="stack small">
      {#each reviewing.marks as { title, written, replacement, message, matchesNative, status }, position (position)}
        <li
          class={['card', 'stack', status]}
          aria-current={position === reviewing.selected}
          onfocusin={() => (reviewing.selected = position)}
          {@attach keptInView(position)}
        >
          <h3>{title}</h3>
          <p class="sentence" lang={language}>{written} → <strong>{replacement}</strong></p>
          {#if position === reviewing.selected}<p class="quiet">
              {message}
              {matchesNative ? `(${strings.analysis.matches({ native: nativeName })})` : ''}
            </p>{/if}
          <div class="row">
            {#if status === 'added'}
              <span class="badge strong">{words.added}</span>
              <button class="bare" onclick={() => reviewing.decide(position, 'dismissed')}>{strings.remove}</button>
            {:else}
              {#each ['accepted', 'dismissed'] as const as decision (decision)}
                <button aria-pressed={status === decision} onclick={() => reviewing.decide(position, decision)}>
                  {words[decision][status === decision ? 'done' : 'action']}
                </button>
              {/each}
            {/if}
          </div>
        </li>
      {:else}
        <li class="quiet">{words.none}</li>
      {/each}
    </ol>
    <p class="quiet small">{words.keys}</p>
    <AddFinding {reviewing} />
  </div>
</div>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1.25rem;
  }

  .columns > p {
    flex: 3 1 22rem;
    max-height: calc(100vh - 6rem);
    overflow-y: auto;
    font-size: 1.15rem;
    line-height: 1.7;
    white-space: pre-line;
  }

  @media (width >= 64rem) {
    .columns > p {
      position: sticky;
      top: 5rem;
    }
  }

  .side {
    flex: 2 1 16rem;
    gap: 0.6rem;
  }

  mark {
    scroll-margin: 5rem;
    background: none;
    color: inherit;
    font-weight: inherit;
    text-decoration: underline wavy var(--accent);
    text-underline-offset: 0.25em;
  }

  mark.selected {
    background: var(--wash);
    font-weight: 600;
  }

  ol {
    gap: 0.6rem;
  }

  li.card {
    gap: 0.35rem;
    padding: 0.8rem 1rem;
    scroll-margin: 5rem;
  }

  li[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  li .sentence {
    font-size: 1.05rem;
  }

  .dismissed .sentence {
    color: var(--quiet);
    text-decoration: line-through;
  }
</style>
