<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const choose = (triesFirst: boolean) => notices.guard(() => workspace.chooseTriesFirst(triesFirst));
</script>

<label><input type="checkbox" bind:checked={() => workspace.triesFirst, choose} /> {strings.sentence.triesFirst}</label>
