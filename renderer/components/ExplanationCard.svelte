<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import { moves } from '../../electron/engine/text/crossing.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import Crossing from './Crossing.svelte';

  interface Props {
    explanations: Explanation[];
    language: string;
    /** Named where a wrong order is the native language's. */
    nativeName?: string;
    upper?: 'right' | 'wrong';
    /** What to say in place of an explanation's own message. */
    messages?: Map<Explanation, string>;
    children?: Snippet;
  }
  const { explanations, language, nativeName, upper, messages, children }: Props = $props();
</script>

<li class="card stack">
  {#each explanations as explanation, index (index)}
    {const { title, counts, matchesNative, crossing } = $derived(explanation)}
    {const message = $derived(messages?.get(explanation) ?? explanation.message)}
    <div class="row">
      <h3>{title}</h3>
      {#if matchesNative && nativeName && moves(crossing)}<span class="badge">
          {strings.analysis.matches({ native: nativeName })}
        </span>{/if}
      {#if index === 0}{@render children?.()}{/if}
    </div>
    <Crossing {crossing} {language} {upper} />
    {#if message}<p>{message}</p>{/if}
    {#if counts}
      <details class="quiet small">
        <summary>{strings.grammar.order.counts}</summary>
        <p>{counts}</p>
      </details>
    {/if}
  {/each}
</li>

<style>
  li {
    --gap: 0.75rem;
  }

  details[open] > summary {
    margin-bottom: 0.25rem;
  }

  h3 {
    margin-right: auto;
  }
</style>
