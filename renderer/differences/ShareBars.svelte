<!-- Two bars either side of a line: to the left, how often the moving part stands before; to the right, after. -->
<script lang="ts">
  import type { RankedOrder } from '../../electron/engine/contrast/construction-ranking.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { questionOn } from '../../electron/engine/wording/constructions.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import { habitOf } from './habit.ts';

  const { construction, names }: { construction: RankedOrder; names: Pair } = $props();
  const { sides } = strings.grammar.order;
</script>

<figure class="small">
  <figcaption class="quiet">{questionOn(construction.id)}</figcaption>
  <div class="axis quiet" aria-hidden="true"><span>{sides.before}</span><span>{sides.after}</span></div>
  {#each ['native', 'target'] as const as side (side)}
    {const evidence = $derived(construction.evidence[side])}
    <span class="language">{capitalise(names[side])}</span>
    {#if evidence}
      {const habit = $derived(habitOf(construction.id, evidence))}
      <div class="track"><div class="bar {side}" style:left="{50 - 50 * habit.shareBefore}%"></div></div>
      <strong>{habit.usual}</strong>
      <span class="count quiet" title={habit.interval}>{habit.evidence}</span>
    {:else}
      <span class="thin quiet">{strings.differences.thin}</span>
    {/if}
  {/each}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(4rem, 1fr) minmax(6rem, auto);
    align-content: start;
    align-items: center;
    gap: 0 0.75rem;
  }

  figcaption {
    grid-column: 1 / -1;
    margin-bottom: 0.3rem;
  }

  .axis {
    grid-column: 2;
    display: flex;
    justify-content: space-around;
    font-size: 0.75rem;
  }

  .language {
    grid-column: 1;
  }

  .track {
    position: relative;
    height: 0.7rem;
    border-radius: 4px;
    background: var(--line);
  }

  .track::after {
    content: '';
    position: absolute;
    inset: -0.25rem auto -0.25rem 50%;
    border-left: 1px solid var(--ink);
  }

  .bar {
    position: absolute;
    width: 50%;
    height: 100%;
    border-radius: 4px;
    background: var(--muted);
  }

  .bar.target {
    background: var(--accent);
  }

  strong {
    font-weight: 600;
  }

  .count,
  .thin {
    grid-column: 2 / -1;
  }

  .count {
    margin-bottom: 0.3rem;
    font-size: 0.75rem;
  }
</style>
