<script lang="ts">
  import { capitalise } from '../../electron/engine/text/letters.ts';

  const { languages }: { languages: { code: string; name: string }[] } = $props();
</script>

{#each languages as { code, name } (code)}<option value={code}>{capitalise(name)}</option>{/each}
