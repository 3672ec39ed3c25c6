<script lang="ts">
  import { untrack } from 'svelte';
  import type { About, Lesson } from '../../electron/engine/check/lessons/lesson.ts';
  import type { Tree } from '../../electron/engine/syntax/tree.ts';
  import { TAGS } from '../../electron/engine/text/tags.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import { typed } from '../app/typed.svelte.ts';
  import Field from '../components/Field.svelte';

  interface Props {
    about: About;
    pair: Pair;
    tree: Tree;
    onTeach: (lesson: Lesson) => unknown;
  }
  const { about, pair, tree, onTeach }: Props = $props();
  const words = strings.teaching;
  const divided = $derived(tree.map(({ form }) => form).join(' '));

  // Apart from the store, which forgets a field that has been emptied to be typed afresh.
  const kept = (box: 'correction' | 'split', sentence: string) => untrack(() => typed.get(box, sentence));
  const sentence = $derived(about.sentence);
  let corrected = $derived(kept('correction', sentence) ?? sentence);
  let split = $derived(kept('split', sentence) ?? divided);
  let position = $state(0);
  const word = $derived(tree.at(position) ?? tree.at(0));
  let tag = $derived(word?.tag ?? 'NOUN');

  const keeping = (box: 'correction' | 'split') => (event: { currentTarget: HTMLInputElement }) =>
    typed.set(box, sentence, event.currentTarget.value);

  const teaching = (lesson: () => Lesson) => (event: SubmitEvent) => {
    event.preventDefault();
    onTeach(lesson());
  };
</script>

{#if word}
  <div class="card stack small">
    {#if about.language === pair.target}
      <form class="row" onsubmit={teaching(() => ({ ...about, kind: 'correction', corrected: corrected.trim() }))}>
        <Field label={words.correction}>
          <input
            required
            lang={about.language}
            spellcheck="false"
            bind:value={corrected}
            oninput={keeping('correction')}
          />
        </Field>
        <button disabled={corrected.trim() === about.sentence}>{words.teach}</button>
      </form>
    {/if}
    <form class="row" onsubmit={teaching(() => ({ ...about, kind: 'class', word: word.form, tag }))}>
      <Field label={words.word}>
        <select lang={about.language} bind:value={position}>
          {#each tree as { form }, value (value)}<option {value}>{form}</option>{/each}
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
        <input required lang={about.language} spellcheck="false" bind:value={split} oninput={keeping('split')} />
      </Field>
      <button disabled={split === divided}>{words.teach}</button>
    </form>
  </div>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
