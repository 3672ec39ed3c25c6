<!-- A draft in its editor, with the card of the finding that is open. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import FindingCard from '../analysis/FindingCard.svelte';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import type { Draft } from '../sentence/draft.svelte.ts';

  const { workspace, draft, label, hint }: { workspace: Workspace; draft: Draft; label: string; hint: string } =
    $props();
  const { editor } = untrack(() => draft);
  const analysis = $derived(draft.analysis.value);
  const language = $derived(analysis?.language ?? workspace.pair.target);
  const sentence = $derived.by(() => {
    const { start = -1 } = editor.opened?.finding ?? {};
    return analysis?.sentences.findLast((each) => each.start <= start);
  });
  let frame = $state<HTMLElement>();

  $effect(() => void draft.analyse());
  $effect(() => {
    const description = { label, hint, language };
    untrack(() => editor.describe(description));
  });
  $effect(() => {
    if (editor.isComposing || (analysis && analysis.text !== editor.text)) return;
    const findings = analysis?.sentences.flatMap((each) => each.findings) ?? [];
    untrack(() => editor.underline(findings));
  });

  function place(card: HTMLElement) {
    if (!editor.opened) return;
    const { start, end } = editor.opened.finding;
    const [{ x }, { y }] = [editor.pointUnder(start), editor.pointUnder(end)];
    card.style.left = `${Math.max(0, Math.min(x - 24, editor.host.offsetWidth - card.offsetWidth))}px`;
    card.style.top = `${y + 10}px`;
    if (editor.opened.byKeyboard) card.querySelector<HTMLElement>('.primary')?.focus();
  }

  function closeIfOutside(event: Event) {
    if (frame && !event.composedPath().includes(frame)) editor.opened = undefined;
  }
</script>

<svelte:window onpointerdown={closeIfOutside} onfocusin={closeIfOutside} />

<div class="frame" bind:this={frame}>
  <div class="text" {@attach (element) => element.replaceChildren(editor.host)}></div>
  {#if editor.opened && analysis && sentence}
    {const { finding } = $derived(editor.opened)}
    <div
      class="opened"
      role="dialog"
      tabindex="-1"
      aria-label={finding.title}
      onkeydown={(event) => editor.leaveCard(event)}
      {@attach place}
    >
      <h2 class="unseen">{strings.kinds[finding.kind]}</h2>
      <ul><FindingCard {finding} {sentence} {analysis} nativeName={workspace.names.native} {draft} /></ul>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
  }

  .text {
    font: var(--size, 1.3rem) var(--serif);
  }

  .opened {
    position: absolute;
    z-index: 1;
    width: min(34rem, 100%);
    border-radius: var(--radius);
    box-shadow: 0 10px 36px #0004;
  }
</style>
