<script lang="ts">
  import type { Differences } from '../../electron/app/differences.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import ConstructionCard from './ConstructionCard.svelte';

  const { differences }: { differences: Differences } = $props();
  const { names, model } = $derived(differences);
  let isOrderOnly = $state(false);
  const withVerdict = (verdict: string) =>
    differences.constructions.filter(
      (construction) => construction.verdict === verdict && (!isOrderOnly || construction.kind === 'order'),
    );
</script>

<h2 class="unseen">{strings.models.comparison.constructions}</h2>
{#if differences.constructions.some(({ kind }) => kind !== 'order')}
  <label class="row small"><input type="checkbox" bind:checked={isOrderOnly} />{strings.pairModel.orderOnly}</label>
{/if}
<ol class="stack">
  {#each withVerdict('differs') as construction, index (construction.id)}
    <ConstructionCard {construction} {names} language={model.target} rank={index + 1} />
  {:else}
    <li class="quiet">{strings.differences.none}</li>
  {/each}
</ol>
{#each Object.entries(strings.differences.groups) as [verdict, title] (verdict)}
  {const members = $derived(withVerdict(verdict))}
  {#if members.length > 0}
    <details>
      <summary>{title} <span class="quiet">({members.length})</span></summary>
      <ul class="stack">
        {#each members as construction (construction.id)}<ConstructionCard
            {construction}
            {names}
            language={model.target}
          />{/each}
      </ul>
    </details>
  {/if}
{/each}
