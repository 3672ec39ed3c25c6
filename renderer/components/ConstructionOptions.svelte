<script lang="ts">
  import { CONSTRUCTION_TEXTS } from '../../resources/constructions/texts.ts';

  const byTitle = Object.entries(CONSTRUCTION_TEXTS).sort(([, a], [, b]) =>
    a.title.localeCompare(b.title, 'en', { ignorePunctuation: true }),
  );
</script>

{#each byTitle as [value, { title }] (value)}<option {value}>{title}</option>{/each}
