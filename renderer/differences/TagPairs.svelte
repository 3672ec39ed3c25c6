<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { TagRanking } from '../../electron/engine/contrast/tag-ranking.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { decimal } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import TagDetails from './TagDetails.svelte';
  import TagMap from './TagMap.svelte';
  import { tagName, tagPairName } from './tag-names.ts';
  import { phrasesWith } from './tag-phrases.ts';
  import { mapsFor, withoutPunctuation } from './tag-view.ts';

  const { ranking: whole, pair, names }: { ranking: TagRanking; pair: Pair; names: Pair } = $props();
  const ranking = $derived(withoutPunctuation(whole));
  const words = strings.network;

  const TOP = 10;
  let showsAll = $state(false);
  let chosen = $state<string>();
  const { pairs, map, noiseFloor, runs } = $derived(ranking);
  const selected = $derived(pairs.find(({ tags }) => tags.join() === chosen) ?? pairs[0]);
  const maps = $derived(mapsFor(map, selected));
  const phrases = $derived(phrasesWith(selected.tags, [pair.native, pair.target]));
  const x = $derived(
    scaleLinear([0, Math.max(noiseFloor, ...pairs.map(({ score, spread }) => score + spread))], [0, 100]).clamp(true),
  );
</script>

<div class="columns">
  <div class="stack">
    <ol>
      {#each showsAll ? pairs : pairs.slice(0, TOP) as each (each.tags.join())}
        <li>
          <button class="bare small" aria-pressed={each === selected} onclick={() => (chosen = each.tags.join())}>
            <span class="name">{tagPairName(each.tags)}</span>
            <span class="quiet">
              {decimal(each.score, 2)} ± {decimal(each.spread, 2)}, {each.aboveNoise
                ? words.aboveNoise
                : words.withinNoise}
            </span>
            <svg height="12" aria-hidden="true">
              <rect class={{ noise: !each.aboveNoise }} y="3" width="{x(each.score)}%" height="6" rx="3" />
              <line x1="{x(each.score - each.spread)}%" x2="{x(each.score + each.spread)}%" y1="6" y2="6" />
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
    <TagMap places={maps.native} name={names.native} lit={selected.tags} />
    <TagMap places={maps.target} name={names.target} lit={selected.tags} />
    <p class="quiet small">{words.mapNote}</p>
  </div>
</div>

<div class="card stack" aria-live="polite">
  {#if selected.score === 0}
    <p>{words.tooRare}</p>
  {:else}
    <p>{words.closer({ pair: tagPairName(selected.tags), language: names[selected.closerIn] })}</p>
    <dl>
      {#each ['native', 'target'] as const as side, index (side)}
        {#if phrases[index]}
          <dt class="quiet small">{capitalise(names[side])}</dt>
          <!-- prettier-ignore -->
          <dd class="sentence" lang={pair[side]}>{#each phrases[index] as { form, gap, isMarked }, at (at)}{gap}{#if isMarked}<mark>{form}</mark>{:else}{form}{/if}{/each}</dd>
        {/if}
      {/each}
    </dl>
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

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.25rem 1rem;
    margin: 0;
  }

  dd {
    margin: 0;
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
