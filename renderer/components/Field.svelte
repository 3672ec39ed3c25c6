<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label class="small"><span class="quiet">{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1 1 7rem;
    gap: 0.2rem;
  }

  label > :global(:is(input, select):not([type='file'])) {
    min-height: 2.3rem;
  }

  label:has(:global(input[type='file'], select)) {
    flex-basis: 15rem;
  }
</style>
