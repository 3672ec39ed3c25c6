<script lang="ts">
  import type { Structure } from '../../electron/engine/predict/meaning/structure.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import DependencyTree from './DependencyTree.svelte';
  import LoadChart from './LoadChart.svelte';
  import Meaning from './Meaning.svelte';

  const { structure, language, names }: { structure: Structure; language: string; names: Pair } = $props();
  const { meaning, tree, load } = $derived(structure);
  const words = strings.structure;
</script>

<div class="card stack small">
  <h3>{words.meaning}</h3>
  {#if meaning}<Meaning predicate={meaning} {language} />{/if}
  <p class="quiet">{meaning ? words.sameMeaning : words.noVerb}</p>

  <h3>{words.load}</h3>
  <p class="quiet">{words.loadIntro}</p>
  {#each ['target', 'native'] as const as side (side)}
    <LoadChart
      load={load[side]}
      highest={Math.max(load.target.peak, load.native.peak)}
      {language}
      order={names[side]}
      isTarget={side === 'target'}
    />
  {/each}

  <h3>{words.tree}</h3>
  <DependencyTree {tree} {language} />
</div>

<style>
  .card {
    gap: 0.6rem;
  }

  h3:not(:first-child) {
    margin-top: 1rem;
  }
</style>
