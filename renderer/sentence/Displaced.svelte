<!-- Texts that had to make room in the box. -->
<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { TypedText } from '../../electron/store/settings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { typed } from '../app/typed.svelte.ts';
  import type { Draft } from './draft.svelte.ts';

  const { draft }: { draft: Draft } = $props();

  function bringBack({ about, text }: TypedText) {
    typed.set('displaced', about, '');
    draft.displace(text);
    draft.editor.focus();
  }

  function remove({ about, text }: TypedText) {
    typed.set('displaced', about, '');
    const undo = () => Promise.resolve(typed.set('displaced', about, text));
    notices.show({ message: strings.sentence.discarded, undo });
  }
</script>

{#each typed.in('displaced') as kept (kept.about)}
  <div class="card row small">
    <p class="spring"><span class="quiet">{strings.sentence.displaced}</span> {kept.text.slice(0, 200)}</p>
    <button onclick={() => bringBack(kept)}>{strings.sentence.bringBack}</button>
    <button class="bare quiet" onclick={() => remove(kept)}>{strings.remove}</button>
  </div>
{/each}

<style>
  .card {
    padding-block: 0.5rem;
  }

  p {
    overflow: hidden;
    min-width: 8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    margin-right: 0.5rem;
  }
</style>
