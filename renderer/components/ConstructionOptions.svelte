<script lang="ts">
  import { kindOf } from '../../electron/classroom/categories.ts';
  import { KINDS } from '../../electron/engine/mistakes/kinds.ts';
  import { titleOf, TOPICS, type Topic } from '../../electron/engine/wording/constructions.ts';
  import { locale } from '../../electron/engine/wording/locale.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  const byTitle = (a: Topic, b: Topic) => titleOf(a).localeCompare(titleOf(b), locale(), { ignorePunctuation: true });
  const topics = Map.groupBy(TOPICS.filter((topic) => topic !== 'other').sort(byTitle), kindOf);
</script>

{#snippet options(members: Topic[])}
  {#each members as value (value)}<option {value}>{titleOf(value)}</option>{/each}
{/snippet}

{#each KINDS as kind (kind)}
  {const members = topics.get(kind) ?? []}
  {#if members.length > 1}
    <optgroup label={strings.kinds[kind]}>
      <option value={kind}>{strings.categories.any({ kind: strings.kinds[kind] })}</option>{@render options(
        members.filter((topic) => topic !== (kind as string)),
      )}
    </optgroup>
  {:else}
    {@render options(members)}
  {/if}
{/each}
<option value="word-choice">{strings.categories.names['word-choice']}</option>
