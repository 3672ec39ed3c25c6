<script lang="ts">
  import type { Tag } from '../../electron/engine/text/tags.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { placeLabels } from './place-labels.ts';
  import { tagName } from './tag-names.ts';
  import type { Place } from './tag-view.ts';

  const { places, name, lit }: { places: Place[]; name: string; lit: Tag[] } = $props();

  const points = $derived(placeLabels(places.map((place) => ({ ...place, label: tagName(place.tag) }))));
  const ends = $derived(points.filter(({ tag }) => lit.includes(tag)));
</script>

<figure class="card">
  <figcaption class="label">{name}</figcaption>
  <svg viewBox="0 0 400 280" role="img" aria-label={strings.network.map({ language: name })}>
    {#if ends.length === 2}<line x1={ends[0].x} y1={ends[0].y} x2={ends[1].x} y2={ends[1].y} />{/if}
    {#each points as point (point.tag)}
      <g class={{ lit: lit.includes(point.tag) }}>
        <circle cx={point.x} cy={point.y} r={lit.includes(point.tag) ? 5.5 : 3.5} />
        <text x={point.x} y={point.labelY}>{point.label}</text>
      </g>
    {/each}
  </svg>
</figure>

<style>
  figure {
    padding: 0.7rem 0.9rem 0.2rem;
  }

  g {
    fill: var(--quiet);
    font-size: 12px;
    text-anchor: middle;
  }

  .lit {
    fill: var(--accent);
    font-weight: 700;
  }

  line {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
</style>
