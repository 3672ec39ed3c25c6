<script lang="ts">
  import type { DraftChanges } from '../../electron/classroom/drafts.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  const { changes, language }: { changes: DraftChanges; language: string } = $props();
</script>

<section class="card stack small">
  <h2 class="label">{strings.drafts.title}</h2>
  <div class="groups">
    {#each ['gone', 'still', 'new'] as const as group (group)}
      <div>
        <h3>{strings.drafts[group]}: {changes[group].length}</h3>
        <ul lang={language}>
          {#each changes[group] as { written, replacement }, index (index)}<li class="quiet">
              {written || `‸${replacement}`}
            </li>{/each}
        </ul>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
  }

  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 1rem;
  }
</style>
