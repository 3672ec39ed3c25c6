<script lang="ts">
  import { untrack } from 'svelte';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import Field from '../components/Field.svelte';
  import type { Editing } from './editing.svelte.ts';

  const { editing, onErase }: { editing: Editing; onErase: () => void } = $props();
  const words = strings.details;
  const { title, label, tags, notes, learnerId } = untrack(() => editing.entry);
  const learner = $derived(learnerId === null ? editing.entry.label.trim() : editing.entry.learner);
  const change: Editing['change'] = (changes) => notices.guard(() => editing.change(changes));

  const tagsIn = (text: string) =>
    text
      .split(/[,，、]/)
      .map((tag) => tag.trim().slice(0, 200))
      .filter(Boolean)
      .slice(0, 50);
</script>

<details class="small">
  <summary>{words.summary}</summary>
  <div class="stack">
    <div class="row">
      <Field label={words.title}>
        <input maxlength="200" value={title} oninput={({ currentTarget }) => change({ title: currentTarget.value })} />
      </Field>
      {#if learnerId === null}
        <Field label={words.learner}>
          <input
            maxlength="200"
            value={label}
            oninput={({ currentTarget }) => change({ label: currentTarget.value })}
          />
        </Field>
      {/if}
      <Field label={words.tags}>
        <input value={tags.join(', ')} oninput={({ currentTarget }) => change({ tags: tagsIn(currentTarget.value) })} />
      </Field>
    </div>
    <Field label={words.notes}>
      <textarea maxlength="20000" value={notes} oninput={({ currentTarget }) => change({ notes: currentTarget.value })}
      ></textarea>
    </Field>
    {#if learnerId === null && editing.entry.analysis.language === editing.entry.target}
      <label>
        <input
          type="checkbox"
          checked={editing.entry.isReviewed}
          onchange={({ currentTarget }) => change({ isReviewed: currentTarget.checked })}
        />
        {words.vouch}
      </label>
    {/if}
    {#if learner}<p><button onclick={onErase}>{words.erase({ learner })}</button></p>{/if}
  </div>
</details>
