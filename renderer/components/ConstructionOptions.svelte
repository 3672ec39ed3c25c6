<script lang="ts">
  import { AGREEMENTS } from '../../electron/engine/agreement/demands.ts';
  import { FINDING_KINDS } from '../../electron/engine/check/proof.ts';
  import { CONSTRUCTIONS } from '../../electron/engine/mistakes/order/constructions.ts';
  import { titleOf, type Topic } from '../../electron/engine/wording/constructions.ts';
  import { locale } from '../../electron/engine/wording/locale.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  const byTitle = (a: Topic, b: Topic) => titleOf(a).localeCompare(titleOf(b), locale(), { ignorePunctuation: true });
  const topics = {
    order: CONSTRUCTIONS.map(({ id }) => id).sort(byTitle),
    agreement: AGREEMENTS,
    spelling: ['accents', 'chat-spelling', 'typo'] as const,
  };
</script>

{#each FINDING_KINDS as kind (kind)}
  <optgroup label={strings.kinds[kind]}>
    {#each topics[kind] as value (value)}<option {value}>{titleOf(value)}</option>{/each}
  </optgroup>
{/each}
