<script lang="ts" generics="Tab extends string">
  let { tabs, chosen = $bindable() }: { tabs: Record<Tab, string>; chosen: Tab } = $props();
</script>

<div class="row">
  {#each Object.keys(tabs) as Tab[] as tab (tab)}
    <button class="bare" aria-pressed={chosen === tab} onclick={() => (chosen = tab)}>{tabs[tab]}</button>
  {/each}
</div>

<style>
  div {
    gap: 0.25rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
</style>
