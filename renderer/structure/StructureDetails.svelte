<script lang="ts">
  import type { About } from '../../electron/engine/check/lessons/lesson.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import Problem from '../components/Problem.svelte';
  import DependencyTree from './DependencyTree.svelte';
  import LoadChart from './LoadChart.svelte';
  import Meaning from './Meaning.svelte';
  import { LazyStructure } from './structure.svelte.ts';

  const { about, pair, names }: { about: About; pair: Pair; names: Pair } = $props();
  const words = strings.structure;
  const structure = new LazyStructure(() => ({ ...about, ...pair }));
</script>

<details class="small" bind:open={structure.isOpen}>
  <summary>{words.summary}</summary>
  <Problem message={structure.error} />
  {#if structure.value}
    {const { meaning, tree, load } = $derived(structure.value)}
    <div class="card stack">
      <h3>{words.meaning}</h3>
      {#if meaning}<Meaning predicate={meaning} language={about.language} />{/if}
      <p class="quiet">{meaning ? words.sameMeaning : words.noVerb}</p>

      <h3>{words.load}</h3>
      <p class="quiet">{words.loadIntro}</p>
      {#each ['target', 'native'] as const as side (side)}
        <LoadChart
          load={load[side]}
          highest={Math.max(load.target.peak, load.native.peak)}
          language={about.language}
          order={names[side]}
          isTarget={side === 'target'}
        />
      {/each}

      <h3>{words.tree}</h3>
      <DependencyTree {tree} language={about.language} />
    </div>
  {/if}
</details>

<style>
  .card {
    gap: 0.6rem;
  }

  h3:not(:first-child) {
    margin-top: 1rem;
  }
</style>
