<script lang="ts">
  import { editBetween, type AddedFinding } from '../../electron/classroom/marks.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { titleOf } from '../../electron/engine/wording/constructions.ts';
  import ConstructionOptions from '../components/ConstructionOptions.svelte';
  import Field from '../components/Field.svelte';
  import type { Reviewing } from './review.svelte.ts';

  const { reviewing }: { reviewing: Reviewing } = $props();
  const words = strings.review;
  const { text, sentences, language } = $derived(reviewing.analysis);

  let chosen = $state(0);
  let construction = $state<AddedFinding['construction']>('other');
  const written = $derived(text.slice(sentences[chosen].start, sentences[chosen].end));
  let corrected = $derived(written);
  const edit = $derived(editBetween(written, corrected.trim(), sentences[chosen].start));

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (edit) reviewing.add({ ...edit, construction });
    corrected = written;
  }
</script>

<details class="card small">
  <summary>{words.addTitle}</summary>
  <form class="stack" onsubmit={add}>
    <Field label={words.sentence}>
      <select bind:value={chosen}>
        {#each sentences as { start, end }, index (start)}<option value={index}>{text.slice(start, end)}</option>{/each}
      </select>
    </Field>
    <Field label={words.shouldRead}>
      <textarea lang={language} required spellcheck="false" bind:value={corrected}></textarea>
    </Field>
    <Field label={strings.construction}>
      <select bind:value={construction}>
        <option value="other">{titleOf('other')}</option><ConstructionOptions />
      </select>
    </Field>
    <p><button disabled={!edit}>{words.add}</button></p>
  </form>
</details>
