<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Explanation } from '../../electron/engine/mistakes/explanation.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import Crossing from './Crossing.svelte';

  interface Props {
    explanations: Explanation[];
    language: string;
    /** Named where a wrong order is the native language's. */
    nativeName?: string;
    upper?: 'right' | 'wrong';
    children?: Snippet;
  }
  const { explanations, language, nativeName, upper, children }: Props = $props();
</script>

<li class="card stack">
  {#each explanations as { title, message, matchesNative, crossing }, index (index)}
    <div class="row">
      <h3>{title}</h3>
      {#if matchesNative && nativeName}<span class="badge">
          {strings.analysis.matches({ native: nativeName })}
        </span>{/if}
      {#if index === 0}{@render children?.()}{/if}
    </div>
    <Crossing {crossing} {language} {upper} />
    <p>{message}</p>
  {/each}
</li>

<style>
  li {
    --gap: 0.75rem;
  }

  h3 {
    margin-right: auto;
  }
</style>
