<script lang="ts">
  import type { Predicate } from '../../electron/engine/predict/meaning/meaning.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import Meaning from './Meaning.svelte';

  const { predicate, language }: { predicate: Predicate; language: string } = $props();
</script>

<div class="predicate">
  <p class="row">
    <strong class="sentence" lang={language}>{predicate.verb}</strong>
    {#if predicate.isNegated}<span class="badge strong">{strings.structure.negated}</span>{/if}
  </p>
  <dl>
    {#each predicate.parts as { role, words, clauses }, index (index)}
      <dt class="quiet">{strings.structure.roles[role]}</dt>
      <dd>
        {#if words}<p class="sentence" lang={language}>{words}</p>{/if}
        {#each clauses as clause, at (at)}<Meaning predicate={clause} {language} />{/each}
      </dd>
    {/each}
  </dl>
</div>

<style>
  .predicate {
    padding-left: 0.8rem;
    border-left: 2px solid var(--accent);
  }

  strong {
    color: var(--accent);
    font-weight: 650;
  }

  .sentence {
    font-size: 1.1rem;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.15rem 0.9rem;
    margin: 0;
  }

  dd {
    margin: 0;
  }
</style>
