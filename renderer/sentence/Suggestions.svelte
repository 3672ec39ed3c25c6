<!-- Sentences to start from: the examples of the pair's worst differences, in order and in words. -->
<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';

  const { workspace, onPick }: { workspace: Workspace; onPick: (text: string) => void } = $props();

  const suggestions = new Query<{ text: string; kind: 'right' | 'wrong' }[]>();
  $effect(() => {
    const { model, send } = workspace;
    if (!model) return;
    void suggestions.ask(async () => {
      const { constructions } = await send('differences', model);
      const { order = [], words = [] } = Object.groupBy(
        constructions.flatMap(({ kind, example }) =>
          example?.wrong ? { ...example, wrong: example.wrong, kind } : [],
        ),
        ({ kind }) => (kind === 'order' ? kind : 'words'),
      );
      const offered = async ([first, ...others]: typeof order) => {
        const tried = others.slice(0, 3);
        const checks = await send('check', { ...model, texts: tried.map(({ wrong }) => wrong) });
        // One that the checker misses would get the all-clear.
        const found = tried.find((_, at) => checks[at].ok && checks[at].value.corrected === tried[at].right);
        return [
          first && { text: first.right, kind: 'right' as const },
          found && { text: found.wrong, kind: 'wrong' as const },
        ];
      };
      return [...(await offered(order)), ...(await offered(words))].filter((each) => each !== undefined);
    });
  });
</script>

{#if suggestions.value?.length}
  <h2 class="label">{strings.sentence.examples}</h2>
  <ul>
    {#each suggestions.value as { text, kind } (text)}
      <li>
        <button class="card" onclick={() => onPick(text)}>
          <span class="sentence" lang={workspace.pair.target}>{text}</span>
          <span class="quiet small">{strings.sentence.exampleHints[kind]}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
  }

  button {
    display: grid;
    align-content: space-between;
    width: 100%;
    height: 100%;
    text-align: left;
  }

  .sentence {
    font-size: 1.15rem;
  }
</style>
