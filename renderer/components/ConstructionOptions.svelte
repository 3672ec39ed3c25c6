<script lang="ts">
  import { kindOf } from '../../electron/classroom/categories.ts';
  import { KINDS } from '../../electron/engine/mistakes/kinds.ts';
  import { hasTopic, titleOf, TOPICS } from '../../electron/engine/wording/constructions.ts';
  import type { Topic } from '../../electron/engine/mistakes/topics.ts';
  import { locale } from '../../electron/engine/wording/locale.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  /** With a target, only what that language has is offered, under its own names. */
  const { target }: { target?: string } = $props();

  const byTitle = (a: Topic, b: Topic) =>
    titleOf(a, target).localeCompare(titleOf(b, target), locale(), { ignorePunctuation: true });
  const isOffered = (topic: Topic) => topic !== 'other' && (!target || hasTopic(topic, target));
  const topics = $derived(Map.groupBy(TOPICS.filter(isOffered).sort(byTitle), kindOf));
</script>

{#snippet options(members: Topic[])}
  {#each members as value (value)}<option {value}>{titleOf(value, target)}</option>{/each}
{/snippet}

{#each KINDS as kind (kind)}
  {const members = $derived(topics.get(kind) ?? [])}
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
