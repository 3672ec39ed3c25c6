<!-- Two versions of a sentence, with a line from each word that changes place to its other place. -->
<script lang="ts">
  import { moves, type Crossing, type DrawnWord } from '../../electron/engine/text/crossing.ts';
  import { cropped } from './crop.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    crossing: Crossing;
    language: string;
    /** What the upper line is; the lower is the opposite. Neither is judged if this is left out. */
    upper?: 'right' | 'wrong';
  }
  const { crossing, language, upper }: Props = $props();

  const HEIGHT = 34;
  const { before, after, links, isCutBefore, isCutAfter } = $derived(cropped(crossing));
  const centres = $state<number[][]>([[], []]);

  /** Finds the middle of each word, whenever the words or their size change. */
  const measure = (row: number, words: DrawnWord[]) => (line: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      const elements = line.querySelectorAll<HTMLElement>('.word');
      centres[row] = words.map((_, index) => elements[index].offsetLeft + elements[index].offsetWidth / 2);
    });
    observer.observe(line);
    return () => observer.disconnect();
  };

  const curve = (from = 0, to = 0) => `M${from} 2C${from} ${HEIGHT * 0.6} ${to} ${HEIGHT * 0.4} ${to} ${HEIGHT - 2}`;
</script>

{#snippet line(row: number, words: DrawnWord[])}
  <!-- prettier-ignore -->
  <p class="sentence" lang={language} {@attach measure(row, words)}>{isCutBefore ? '…' : ''}{#each words as { form, gap, isMarked, isCue }, index (index)}{gap && ' '}<svelte:element this={isMarked ? 'mark' : isCue ? 'u' : 'span'} class="word">{form}</svelte:element>{/each}{isCutAfter ? ' …' : ''}</p>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long sentence scrolls, and must do so by keyboard) -->
<div class={['crossing', { judged: upper }]} tabindex="0" role="group">
  <span><Verdict kind={upper} /></span>
  {@render line(0, before)}
  <svg height={moves(crossing) ? HEIGHT : 4} aria-hidden="true">
    {#each moves(crossing) ? links : [] as to, from (from)}
      {#if to >= 0 && to !== from}<path
          class={{ moved: before[from].isMarked }}
          d={curve(centres[0][from], centres[1][to])}
        />{/if}
    {/each}
  </svg>
  <span><Verdict kind={upper && (upper === 'right' ? 'wrong' : 'right')} /></span>
  {@render line(1, after)}
</div>

<style>
  .crossing {
    position: relative;
    display: grid;
    grid-template-columns: 0 max-content;
    align-items: center;
    overflow-x: auto;
  }

  .judged {
    grid-template-columns: 1.75rem max-content;
  }

  p {
    position: relative;
    justify-self: start;
    font-size: clamp(1rem, 4vw, 1.3rem);
    white-space: pre;
  }

  svg {
    grid-column: 2;
    width: 1px;
    overflow: visible;
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
  }

  p :global(u) {
    text-decoration: underline dotted var(--accent) 2px;
    text-underline-offset: 0.25em;
  }

  .moved {
    stroke: var(--accent);
    stroke-width: 2.25;
  }
</style>
