<!-- Two bars either side of a line: to the left, how often the moving part stands before; to the right, after. -->
<script lang="ts">
  import type { RankedConstruction } from '../../electron/engine/contrast/construction-ranking.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import { CONSTRUCTION_TEXTS } from '../../resources/constructions/texts.ts';
  import { told } from '../../resources/constructions/wording.ts';
  import { strings } from '../strings.ts';
  import { habitOf } from './habit.ts';

  const { construction, names }: { construction: RankedConstruction; names: Pair } = $props();
  const words = strings.differences;
  const text = $derived(CONSTRUCTION_TEXTS[construction.id]);
  const { mover, anchor } = $derived(told(text, true));
</script>

<figure class="small">
  <figcaption class="quiet">{words.question(mover, anchor, text.context)}</figcaption>
  <div class="axis quiet" aria-hidden="true"><span>{words.axis.before}</span><span>{words.axis.after}</span></div>
  {#each ['native', 'target'] as const as side (side)}
    {const evidence = $derived(construction.evidence[side])}
    <span class="language">{names[side]}</span>
    {#if evidence}
      {const habit = $derived(habitOf(construction.id, evidence))}
      <div class="track"><div class="bar {side}" style:left="{50 - 50 * habit.shareBefore}%"></div></div>
      <strong>{words.habit(habit.side, habit.share)}</strong>
      <span class="count quiet">{words.evidence(evidence.count, habit.low, habit.high)}</span>
    {:else}
      <span class="thin quiet">{words.thin}</span>
    {/if}
  {/each}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(4rem, 1fr) 6rem;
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
