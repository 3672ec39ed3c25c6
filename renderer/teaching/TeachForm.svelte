<script lang="ts">
  import type { About, Lesson } from '../../electron/engine/check/lessons/lesson.ts';
  import { TAGS } from '../../electron/engine/syntax/tree.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/store/settings.ts';
  import Field from '../components/Field.svelte';
  import { LazyStructure } from '../structure/structure.svelte.ts';

  const { about, pair, onTeach }: { about: About; pair: Pair; onTeach: (lesson: Lesson) => void } = $props();
  const words = strings.teaching;
  const structure = new LazyStructure(() => ({ ...about, ...pair }));
  const typed = $derived(structure.value?.typed ?? []);
  const divided = $derived(typed.map(({ form }) => form).join(' '));

  let corrected = $derived(about.sentence);
  let split = $derived(divided);
  let position = $state(0);
  const word = $derived(typed.at(position) ?? typed.at(0));
  let tag = $derived(word?.tag ?? 'NOUN');

  const teaching = (lesson: () => Lesson) => (event: SubmitEvent) => {
    event.preventDefault();
    onTeach(lesson());
  };
</script>

<details class="small" bind:open={structure.isOpen}>
  <summary>{words.summary}</summary>
  {#if word}
    <div class="card stack">
      {#if about.language === pair.target}
        <form class="row" onsubmit={teaching(() => ({ ...about, kind: 'correction', corrected: corrected.trim() }))}>
          <Field label={words.correction}>
            <input required lang={about.language} spellcheck="false" bind:value={corrected} />
          </Field>
          <button disabled={corrected.trim() === about.sentence}>{words.teach}</button>
        </form>
      {/if}
      <form class="row" onsubmit={teaching(() => ({ ...about, kind: 'class', word: word.form, tag }))}>
        <Field label={words.word}>
          <select lang={about.language} bind:value={position}>
            {#each typed as { form }, value (value)}<option {value}>{form}</option>{/each}
          </select>
        </Field>
        <Field label={words.class}>
          <select bind:value={tag}>
            {#each TAGS as value (value)}<option {value}>{strings.grammar.tags[value]}</option>{/each}
          </select>
        </Field>
        <button disabled={tag === word.tag}>{words.teach}</button>
      </form>
      <form class="row" onsubmit={teaching(() => ({ ...about, kind: 'split', split }))}>
        <Field label={words.split}>
          <input required lang={about.language} spellcheck="false" bind:value={split} />
        </Field>
        <button disabled={split === divided}>{words.teach}</button>
      </form>
    </div>
  {/if}
</details>

<style>
  form {
    align-items: end;
  }
</style>
