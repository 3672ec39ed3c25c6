<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { TagRanking } from '../../electron/engine/contrast/tag-ranking.ts';
  import { decimal } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import TagDetails from './TagDetails.svelte';
  import TagMap from './TagMap.svelte';
  import { tagName, tagPairName } from './tag-names.ts';

  const { ranking, names }: { ranking: TagRanking; names: Pair } = $props();
  const words = strings.network;

  const TOP = 10;
  let showsAll = $state(false);
  let chosen = $state<string>();
  const { pairs, map, noiseFloor, runs } = $derived(ranking);
  const selected = $derived(pairs.find(({ tags }) => tags.join() === chosen) ?? pairs[0]);
  const x = $derived(
    scaleLinear([0, Math.max(noiseFloor, ...pairs.map(({ score, spread }) => score + spread))], [0, 100]).clamp(true),
  );
</script>

<div class="columns">
  <div class="stack">
    <ol>
      {#each showsAll ? pairs : pairs.slice(0, TOP) as pair (pair.tags.join())}
        <li>
          <button class="bare small" aria-pressed={pair === selected} onclick={() => (chosen = pair.tags.join())}>
            <span class="name">{tagPairName(pair.tags)}</span>
            <span class="quiet">
              {decimal(pair.score, 2)} ± {decimal(pair.spread, 2)}, {pair.aboveNoise
                ? words.aboveNoise
                : words.withinNoise}
            </span>
            <svg height="12" aria-hidden="true">
              <rect class={{ noise: !pair.aboveNoise }} y="3" width="{x(pair.score)}%" height="6" rx="3" />
              <line x1="{x(pair.score - pair.spread)}%" x2="{x(pair.score + pair.spread)}%" y1="6" y2="6" />
              <line x1="{x(noiseFloor)}%" x2="{x(noiseFloor)}%" y2="12" stroke-dasharray="2 1.5" />
            </svg>
          </button>
        </li>
      {/each}
    </ol>
    <p class="quiet small">{words.legend({ floor: decimal(noiseFloor, 2), runs })}</p>
    <p>
      <button onclick={() => (showsAll = !showsAll)}>
        {showsAll ? words.showTop : words.showAll({ count: pairs.length })}
      </button>
    </p>
  </div>

  <div class="stack maps">
    <TagMap {map} side="native" name={names.native} lit={selected.tags} />
    <TagMap {map} side="target" name={names.target} lit={selected.tags} />
    <p class="quiet small">{words.mapNote}</p>
  </div>
</div>

<div class="card stack" aria-live="polite">
  {#if selected.score === 0}
    <p>{words.tooRare}</p>
  {:else}
    <p>{words.closer({ pair: tagPairName(selected.tags), language: names[selected.closerIn] })}</p>
    <table class="small">
      <thead><tr><th>{words.sequence}</th><th>{names.native}</th><th>{names.target}</th></tr></thead>
      <tbody>
        {#each selected.sequences as { tags, native, target } (tags.join())}
          <tr><td>{tags.map(tagName).join(' + ')}</td><td>{decimal(native, 1)}</td><td>{decimal(target, 1)}</td></tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<details>
  <summary>{words.details}</summary>
  <TagDetails {ranking} />
</details>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 1.5rem;
  }

  .maps {
    position: sticky;
    top: 4.5rem;
    gap: 0.6rem;
  }

  li button {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.75rem;
    width: 100%;
    padding: 0.55rem 0.7rem;
    font-variant-numeric: tabular-nums;
  }

  li button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--card);
    color: inherit;
    font-weight: inherit;
  }

  .name {
    font-weight: 550;
  }

  .name::first-letter {
    text-transform: uppercase;
  }

  svg {
    width: 100%;
  }

  rect {
    fill: var(--accent);
    opacity: 0.6;
  }

  rect.noise {
    fill: var(--muted);
  }

  line {
    stroke: var(--ink);
  }
</style>
