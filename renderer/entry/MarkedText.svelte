<!-- An essay with its marks. Selecting words in it starts a new one. -->
<script lang="ts">
  import { codeOf } from '../../electron/classroom/categories.ts';
  import { runsOf, stands, type Stretch } from '../../electron/classroom/marks.ts';
  import { wholeWords } from '../../electron/classroom/places.ts';
  import { lookOf } from './look.ts';
  import MarkForm from './MarkForm.svelte';
  import type { Reviewing } from './review.svelte.ts';

  const { reviewing }: { reviewing: Reviewing } = $props();
  const { text, language } = $derived(reviewing.analysis);
  const { marking } = $derived(reviewing);
  const PENDING = { position: -1, kind: 'comment', construction: 'comment' } as const;
  const runs = $derived(
    runsOf(text, [
      ...reviewing.marks.map((mark, position) => ({ ...mark, position })).filter(stands),
      ...(marking?.stretch ? [{ ...marking.stretch, ...PENDING }] : []),
    ]),
  );
  let essay: HTMLElement;
  let isDragging = false;

  /** The part of the essay that the browser has selected, if any. Codes are drawn by the style sheet, and so do not count. */
  export function selection(): Stretch | undefined {
    const selected = getSelection();
    const range = selected?.rangeCount ? selected.getRangeAt(0) : undefined;
    if (!range?.intersectsNode(essay)) return undefined;
    const offsetOf = (node: Node, offset: number, outside: number) => {
      if (!essay.contains(node)) return outside;
      const before = new Range();
      before.setStart(essay, 0);
      before.setEnd(node, offset);
      return before.toString().length;
    };
    const stretch = wholeWords(text, {
      start: offsetOf(range.startContainer, range.startOffset, 0),
      end: offsetOf(range.endContainer, range.endOffset, text.length),
    });
    return stretch.start < stretch.end ? stretch : undefined;
  }

  function onmousedown({ target, button }: MouseEvent) {
    isDragging = button === 0 && essay.contains(target as Node);
  }

  function onmouseup({ target }: MouseEvent) {
    if (!isDragging) return;
    const [stretch, clicked] = [selection(), (target as HTMLElement).dataset?.position];
    if (stretch) reviewing.start(stretch);
    else if (clicked !== undefined && Number(clicked) >= 0) reviewing.selected = Number(clicked);
  }

  const keptInView = (isSelected: boolean) => (element: Element) => {
    if (isSelected && reviewing.selected > 0) element.scrollIntoView({ block: 'nearest' });
  };

  /** Just under the words that are being marked. */
  function underWords(element: HTMLElement) {
    const last = [...essay.querySelectorAll<HTMLElement>('.pending')].at(-1);
    element.style.top = `${last ? last.offsetTop + last.offsetHeight + 10 : 0}px`;
  }
</script>

<svelte:document {onmousedown} {onmouseup} />

<div class="paper">
  {#if marking && !marking.stretch}{#key marking}<MarkForm {reviewing} {marking} />{/key}{/if}
  <!-- prettier-ignore -->
  <p class="card sentence" lang={language} bind:this={essay}>{#each runs as { text, over, closing }, index (index)}{#if over.length === 0}{text}{:else}<mark class={{ selected: over.some(({ position }) => position === reviewing.selected), pending: over.some(({ position }) => position < 0), gap: text === '' }} data-position={over[0].position} data-code={closing.filter(({ position }) => position >= 0).map(codeOf).join(' ')} {@attach lookOf(over[0].kind)} {@attach keptInView(over[0].position === reviewing.selected)}>{text}</mark>{/if}{/each}</p>
  {#if marking?.stretch}
    {#key marking}<div class="form" {@attach underWords}><MarkForm {reviewing} {marking} /></div>{/key}
  {/if}
</div>

<style>
  .paper {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  p {
    font-size: 1.15rem;
    line-height: 2;
    white-space: pre-line;
  }

  .form {
    position: absolute;
    inset-inline: 0.75rem;
    z-index: 1;
  }

  mark {
    scroll-margin: 6rem;
    border-radius: 0;
    background: none;
    color: inherit;
    font-weight: inherit;
    text-decoration: underline var(--line-style) var(--colour) 1.5px;
    text-decoration-skip-ink: none;
    text-underline-offset: 0.25em;
    cursor: pointer;
  }

  mark::after {
    content: attr(data-code);
    display: inline-block;
    translate: 0.1em -0.8em;
    color: var(--colour);
    font: 650 0.62rem/1 var(--sans);
  }

  .gap::before {
    content: '‸';
  }

  .selected {
    background: var(--wash);
  }

  .pending {
    background: light-dark(#ffe9a8, #57480f);
    text-decoration: none;
  }
</style>
