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

  const isDropped = (from: number) => links[from] < 0;
  const isAdded = (to: number) => !links.includes(to);
  const hasLines = $derived(moves(crossing) || links.includes(-1) || after.some((_, to) => isAdded(to)));

  const curve = (from = 0, to = 0) => `M${from} 2C${from} ${HEIGHT * 0.6} ${to} ${HEIGHT * 0.4} ${to} ${HEIGHT - 2}`;
</script>

{#snippet line(row: number, words: DrawnWord[])}
  <!-- prettier-ignore -->
  <p class={['sentence', { wrong: upper === (row === 0 ? 'wrong' : 'right') }]} lang={language} {@attach measure(row, words)}>{isCutBefore ? '…' : ''}{#each words as { form, gap, isMarked, isCue }, index (index)}{gap && ' '}<svelte:element this={row === 0 && isDropped(index) && upper !== 'right' ? 'del' : row === 1 && isAdded(index) ? 'ins' : isMarked ? 'mark' : isCue ? 'u' : 'span'} class="word">{form}</svelte:element>{/each}{isCutAfter ? ' …' : ''}</p>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long sentence scrolls, and must do so by keyboard) -->
<div class={['crossing', { judged: upper }]} tabindex="0" role="group">
  <span><Verdict kind={upper} /></span>
  {@render line(0, before)}
  <svg height={hasLines ? HEIGHT : 4} aria-hidden="true">
    {#each hasLines ? links : [] as to, from (from)}
      {#if to < 0}
        <path class="dropped" d="M{centres[0][from] ?? 0} 2v12m-4 4l8 8m0-8l-8 8" />
      {:else if (moves(crossing) && to !== from) || before[from].isMarked}<path
          class={{ moved: before[from].isMarked }}
          d={curve(centres[0][from], centres[1][to])}
        />{/if}
    {/each}
    {#each after.keys().filter(isAdded) as to (to)}
      <path class="moved" d="M{centres[1][to] ?? 0} {HEIGHT - 2}v-10m0-4v-10m-5 5h10" />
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

  .wrong :global(:is(mark, ins)) {
    background: color-mix(in srgb, var(--danger) 10%, var(--card));
    color: var(--danger);
  }

  p :global(del) {
    color: var(--danger);
  }

  p :global(ins) {
    border-radius: 4px;
    background: var(--wash);
    color: var(--accent);
    font-weight: 650;
    text-decoration: none;
  }

  .dropped {
    stroke: var(--danger);
    stroke-width: 2.25;
  }

  .moved {
    stroke: var(--accent);
    stroke-width: 2.25;
  }
</style>
