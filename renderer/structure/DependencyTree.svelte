<script lang="ts">
  import type { Tree } from '../../electron/engine/syntax/tree.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { layOut, relationName } from './arcs.ts';

  const { tree, language }: { tree: Tree; language: string } = $props();
  const { words, arcs, width, top } = $derived(layOut(tree));
  const links = $derived(
    tree.map((word) => `${word.form}, ${relationName(word)}, ${tree[word.head]?.form ?? ''}`).join('; '),
  );
  const BELOW = 42;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long sentence scrolls, and must do so by keyboard) -->
<div tabindex="0" role="img" aria-label={strings.structure.treeLabel({ links })}>
  <svg {width} height={top + BELOW} viewBox="0 {-top} {width} {top + BELOW}">
    {#each arcs as { position, head, height, relation } (position)}
      {const x = $derived(words[position].x)}
      {const turn = $derived(head > position ? 6 : -6)}
      {const origin = $derived(words[head].x - turn)}
      <path d="M{origin} 0V{6 - height}q0 -6 {-turn} -6H{x + turn}q{-turn} 0 {-turn} 6V0m-3 -5l3 5 3 -5" />
      <text class="relation" x={(x + origin) / 2} y={-height - 3}>{relation}</text>
    {/each}
    {#each words as { form, tag, x }, position (position)}
      <text class="word" lang={language} {x} y="19">{form}</text>
      <text {x} y="36">{tag}</text>
    {/each}
  </svg>
</div>

<style>
  div {
    overflow-x: auto;
  }

  path {
    fill: none;
    stroke: var(--muted);
  }

  text {
    fill: var(--quiet);
    font-size: 11px;
    text-anchor: middle;
  }

  .relation {
    fill: var(--accent);
  }

  .word {
    fill: var(--ink);
    font: 17px var(--serif);
  }
</style>
