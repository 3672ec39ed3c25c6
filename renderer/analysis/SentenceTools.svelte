<!-- What is one step away from a sentence: its structure, and the form that teaches Calque. -->
<script lang="ts">
  import type { About } from '../../electron/engine/check/lessons/lesson.ts';
  import type { Structure } from '../../electron/engine/predict/meaning/structure.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import { untrack } from 'svelte';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import { typed } from '../app/typed.svelte.ts';
  import Problem from '../components/Problem.svelte';
  import type { Draft } from '../sentence/draft.svelte.ts';
  import StructureDetails from '../structure/StructureDetails.svelte';
  import TeachForm from '../teaching/TeachForm.svelte';

  const { about, pair, names, draft }: { about: About; pair: Pair; names: Pair; draft?: Draft } = $props();
  const structure = new Query<Structure>();
  const isHalfWritten = untrack(
    () => draft && (typed.get('correction', about.sentence) ?? typed.get('split', about.sentence)),
  );
  const tools = $derived(draft ? (['structure', 'teaching'] as const) : (['structure'] as const));
  let open = $state<'structure' | 'teaching' | undefined>(isHalfWritten ? 'teaching' : undefined);

  $effect(() => {
    const input = open && { ...about, ...pair };
    if (input) void structure.ask(() => send('structure', input));
  });
</script>

<div class="row small">
  {#each tools as tool (tool)}
    <button aria-expanded={open === tool} onclick={() => (open = open === tool ? undefined : tool)}>
      {strings[tool].summary}
    </button>
  {/each}
</div>
{#if open}<Problem message={structure.error} />{/if}
{#if open === 'structure' && structure.value}
  <StructureDetails structure={structure.value} language={about.language} {names} />
{:else if open === 'teaching' && structure.value && draft}
  <TeachForm {about} {pair} tree={structure.value.typed} onTeach={(lesson) => draft.teach(lesson)} />
{/if}

<style>
  button {
    padding-block: 0.2rem;
    border-radius: 1rem;
    background: none;
    color: var(--quiet);
  }

  [aria-expanded='true'] {
    background: var(--wash);
    color: var(--accent);
  }
</style>
