<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import type { Tag } from '../../electron/engine/text/tags.ts';
  import { decimal } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { tagPairName } from '../differences/tag-names.ts';

  const { comparison }: { comparison: Output<'compareModels'> } = $props();
  const words = strings.models.comparison;
  const TOP = 10;
  const isNearTop = (rank: number | null) => rank !== null && rank <= TOP;
</script>

<div class="tables small">
  {#each ['constructions', 'tagPairs'] as const as ranking (ranking)}
    {const { rows, correlation } = $derived(comparison[ranking])}
    <table>
      <caption>
        {correlation === null
          ? strings.models.noCorrelation
          : strings.models.correlation({ value: decimal(correlation, 2) })}
      </caption>
      <thead><tr><th>{words[ranking]}</th><th>{words.first}</th><th>{words.second}</th></tr></thead>
      <tbody>
        {#each rows.filter(({ first, second }) => isNearTop(first) || isNearTop(second)) as { item, first, second } (item)}
          <tr>
            <td>{ranking === 'tagPairs' ? tagPairName(item.split(' ') as Tag[]) : item}</td>
            <td>{first ?? '–'}</td>
            <td>{second ?? '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 1.5rem;
  }

  caption {
    caption-side: bottom;
    padding-top: 0.4rem;
    color: var(--quiet);
    text-align: left;
  }
</style>
