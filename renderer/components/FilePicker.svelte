<!-- The system's own file field lies unseen over this one, so that the keyboard and dropping work as ever. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { strings } from '../../electron/engine/wording/strings.ts';

  let { label, files = $bindable(), ...attributes }: HTMLInputAttributes & { label: string } = $props();
  const names = $derived(Array.from(files ?? [], ({ name }) => name).join(', '));
</script>

<div class="picker small">
  <span class="quiet" aria-hidden="true">{label}</span>
  <div>
    <strong aria-hidden="true">{strings.filePicker.choose}</strong>
    <span class={{ quiet: !names }} aria-hidden="true">{names || strings.filePicker.none}</span>
    <input type="file" aria-label={label} title="" {...attributes} bind:files />
  </div>
</div>

<style>
  .picker {
    display: grid;
    flex: 1 1 15rem;
    gap: 0.2rem;
  }

  .picker > div {
    position: relative;
    padding: 0.4rem 0.85rem;
    border: 1px dashed var(--muted);
    border-radius: 8px;
    overflow-wrap: anywhere;
  }

  .picker > div:is(:hover, :focus-within) {
    outline: 2px solid var(--accent);
  }

  strong {
    color: var(--accent);
    font-weight: 550;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
