<script lang="ts">
  import { overviewOf } from '../../electron/engine/wording/findings.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Listing } from '../../electron/store/library.ts';
  import { stored } from '../app/stored.svelte.ts';
  import { pairNameOf } from '../entry/pair-name.ts';

  interface Props {
    entries: Listing[];
    /** They are all for one assignment, which need not be said. */
    isInClass?: boolean;
    showsLoad?: boolean;
    onOpen: (id: number) => void;
  }
  const { entries, isInClass, showsLoad, onOpen }: Props = $props();
  const words = strings.library;

  function factsOf(entry: Listing): string {
    const { summary, className, assignment, draft, isSuperseded, savedAt, tags } = entry;
    return [
      ...(isInClass ? [] : [pairNameOf(entry), className, assignment]),
      (draft > 1 || isSuperseded) && strings.drafts.number({ draft }),
      className ? words.findings({ count: summary.findings }) : overviewOf(summary),
      showsLoad && strings.structure.loadBadge(summary),
      ...tags,
      dateAndTime(savedAt),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ul class="stack">
  {#each entries as entry (entry.id)}
    {const name = $derived([entry.learner, entry.title].filter(Boolean).join(': '))}
    {const label = $derived(name || entry.summary.opening.slice(0, 60))}
    <li class={['card', { earlier: isInClass && entry.isSuperseded }]}>
      <button class="bare entry" onclick={() => onOpen(entry.id)}>
        <span class="opening">
          {#if name}<strong>{name}</strong>{/if}<span class="sentence">{entry.summary.opening}</span>
        </span>
        <span class="quiet small">
          {#if entry.className && entry.isReviewed}
            <span class="badge strong">✓ {strings.review.reviewed}</span>
          {:else if entry.className && !entry.isSuperseded}
            <span class="badge">{words.unreviewed}</span>
          {/if}
          {factsOf(entry)}
        </span>
      </button>
      <button
        class="bare quiet small"
        aria-label={words.removeLabel({ name: label })}
        onclick={() => stored.remove({ kind: 'entry', id: entry.id }, label)}
      >
        {strings.remove}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.6rem;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0.4rem;
  }

  .earlier {
    margin-left: 2rem;
    background: none;
    color: var(--quiet);
  }

  .badge {
    margin-right: 0.3rem;
    padding-block: 0;
  }

  .entry {
    display: grid;
    flex: 1;
    min-width: 0;
    text-align: left;
  }

  .opening {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    margin-right: 0.6rem;
    font-weight: 600;
  }

  .sentence {
    font-size: 1.1rem;
  }
</style>
