<!-- How often each language marks something other than order. -->
<script lang="ts">
  import type { Shares } from '../../electron/engine/contrast/word-differences.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { percent } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';

  const { shares, names }: { shares: Shares; names: Pair } = $props();
</script>

<figure class="small">
  <figcaption class="quiet">{strings.pairModel.points[shares.point]}</figcaption>
  {#each ['native', 'target'] as const as side (side)}
    <span>{capitalise(names[side])}</span>
    <div class="track"><div class="bar {side}" style:width="{100 * shares[side]}%"></div></div>
    <strong>{percent(shares[side])}</strong>
  {/each}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(4rem, 1fr) minmax(6rem, auto);
    align-items: center;
    gap: 0.3rem 0.75rem;
  }

  figcaption {
    grid-column: 1 / -1;
  }

  .track,
  .bar {
    height: 0.7rem;
    border-radius: 4px;
    background: var(--line);
  }

  .bar {
    background: var(--muted);
  }

  .bar.target {
    background: var(--accent);
  }

  strong {
    font-weight: 600;
  }
</style>
