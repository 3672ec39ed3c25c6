<script lang="ts">
  const { message }: { message?: string } = $props();
</script>

{#if message}<p class="card" role="alert">{message}</p>{/if}

<style>
  p {
    border-style: dashed;
    border-color: var(--muted);
    background: none;
  }
</style>
