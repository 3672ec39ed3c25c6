<script lang="ts">
  import type { Differences } from '../../electron/app/differences.ts';
  import { exceptionsTo, ruleIn, usualHabit } from '../../electron/engine/wording/constructions.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import Crossing from '../components/Crossing.svelte';
  import Verdict from '../components/Verdict.svelte';
  import MarkingBars from './MarkingBars.svelte';
  import ShareBars from './ShareBars.svelte';

  interface Props {
    construction: Differences['constructions'][number];
    names: Pair;
    language: string;
    rank?: number;
  }
  const { construction, names, language, rank }: Props = $props();
  const { id, title, example, evidence, made } = $derived(construction);
</script>

<li class="card stack">
  <h3>
    {#if rank}<span class="rank">{rank}</span>{/if}{title}
    {#if made}<span class="badge">{strings.pairModel.made({ count: made })}</span>{/if}
  </h3>
  <div class="columns">
    {#if construction.kind === 'order'}
      <ShareBars {construction} {names} />
    {:else if construction.shares}
      <MarkingBars shares={construction.shares} {names} />
    {/if}
    {#if example?.crossing}
      <Crossing crossing={example.crossing} {language} upper="right" />
    {:else if example}
      <div class="sentence" lang={language}>
        <p><Verdict kind="right" /> {example.right}</p>
        {#if example.wrong}<p><Verdict kind="wrong" /> {example.wrong}</p>{/if}
      </div>
    {/if}
  </div>
  <p class="small">
    {ruleIn(id, language)}
    {#if construction.kind === 'order' && evidence.target}
      {const { decidedBy, share, exceptions } = $derived(evidence.target)}
      {#if decidedBy !== 'rule'}{strings.differences.decidedBy[decidedBy]({ language: names.target })}{/if}
      {#if exceptions.length > 0}{exceptionsTo(construction.id, usualHabit(names.target, share), exceptions)}{/if}
    {/if}
  </p>
</li>

<style>
  li {
    --gap: 0.6rem;
  }

  h3 {
    font-size: 1.1rem;
  }

  .badge {
    margin-left: 0.6rem;
    vertical-align: middle;
  }

  .rank {
    margin-right: 0.6rem;
    color: var(--accent);
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2rem;
  }

  .columns > :global(*) {
    flex: 1 1 auto;
    min-width: min(100%, 22rem);
  }

  .columns > :global(figure) {
    flex: 1 1 22rem;
  }

  .columns :global(.sentence) {
    font-size: 1.1rem;
  }
</style>
