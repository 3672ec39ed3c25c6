<script lang="ts">
  import type { MemoryLoad } from '../../electron/engine/predict/meaning/memory-load.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { decimal } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  interface Props {
    load: MemoryLoad;
    /** The most open links in either chart, so that both have one scale. */
    highest: number;
    language: string;
    /** The name of the language whose order it is. */
    order: string;
    isTarget: boolean;
  }
  const { load, highest, language, order, isTarget }: Props = $props();
  const words = strings.structure;
</script>

<figure>
  <figcaption>
    <strong>{capitalise(words.order({ language: order }))}</strong>
    <span class="quiet">
      {words.loadSummary({ peak: load.peak, longest: load.longest, mean: decimal(load.meanLength, 1) })}
    </span>
  </figcaption>
  <ol>
    {#each load.words as { form, open }, index (index)}
      <li>
        <span class="quiet">{open}</span>
        <span class={['bar', { isTarget }]} style:height="{(2.75 * open) / (highest || 1)}rem"></span>
        <span class="sentence" lang={language}>{form}</span>
      </li>
    {/each}
  </ol>
</figure>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem 2px;
  }

  li {
    display: grid;
    text-align: center;
  }

  .bar {
    min-height: 1px;
    border-radius: 3px 3px 0 0;
    background: var(--muted);
  }

  .isTarget {
    background: var(--accent);
  }

  .sentence {
    padding: 0 0.3rem;
    font-size: 1.05rem;
  }
</style>
