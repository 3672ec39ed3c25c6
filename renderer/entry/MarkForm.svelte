<!-- Writes or changes one mark. Key it on the marking. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import {
    CATEGORIES,
    categoryName,
    constructionTitle,
    ownConstruction,
    type Category,
  } from '../../electron/classroom/categories.ts';
  import { changeOf } from '../../electron/classroom/feedback.ts';
  import type { AddedMark, Stretch } from '../../electron/classroom/marks.ts';
  import { placesOf } from '../../electron/classroom/places.ts';
  import { topicOfKind } from '../../electron/engine/mistakes/kinds.ts';
  import { wordsIn } from '../../electron/engine/text/words.ts';
  import { listOf } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { Remembered } from '../app/remembered.svelte.ts';
  import Field from '../components/Field.svelte';
  import type { Marking, Reviewing } from './review.svelte.ts';

  const { reviewing, marking }: { reviewing: Reviewing; marking: Marking } = $props();
  const words = strings.review;
  const { text, language } = untrack(() => reviewing.analysis);
  const { stretch: selected, replaces } = untrack(() => marking);
  const ownNames = new Remembered<string[]>('own categories', []);

  /** Without a selection, as from the keyboard, the words are typed. */
  let sought = $state('');
  const places = $derived(selected ? [selected] : placesOf(sought.trim(), text).slice(0, 50));
  let stretch = $derived(places.at(0));
  const written = $derived(stretch ? text.slice(stretch.start, stretch.end) : '');

  let correction = $state(replaces && replaces.replacement !== replaces.written ? replaces.replacement : '');
  let isLeftOut = $state(replaces?.replacement === '' && replaces.written !== '');
  let comment = $state(replaces?.comment ?? '');
  let chosen = $state(replaces?.kind);
  let ownName = $state(replaces?.kind === 'own' ? constructionTitle(replaces.construction) : '');
  const replacement = $derived(
    isLeftOut ? '' : correction.trim() ? (written ? correction.trim() : correction) : written,
  );

  function likeliestKind(): Category {
    const [before, after] = [wordsIn(written), wordsIn(replacement)];
    if (replacement === written) return 'comment';
    if (before.join() === after.join()) return 'spelling';
    return before.sort().join() === after.sort().join() ? 'order' : 'word-choice';
  }
  const kind = $derived(chosen ?? likeliestKind());
  const construction = $derived(
    kind === 'own'
      ? ownConstruction(ownName.trim())
      : kind === replaces?.kind
        ? replaces.construction
        : topicOfKind(kind),
  );
  const mark = $derived<AddedMark | undefined>(
    stretch && { ...stretch, replacement, kind, construction, comment: comment.trim() },
  );
  const rivals = $derived(mark ? reviewing.rivalsOf(mark, replaces) : []);
  const saysSomething = $derived(kind !== 'comment' || replacement !== written || comment.trim() !== '');

  const contextOf = ({ start, end }: Stretch) =>
    `…${text.slice(Math.max(0, start - 25), start)}[${text.slice(start, end)}]${text.slice(end, end + 25)}…`;

  let isEdited = $state(false);
  $effect(() => {
    const isWhole = isEdited && saysSomething && rivals.length === 0 && (kind !== 'own' || ownName.trim() !== '');
    reviewing.keepTyped(isWhole ? mark : undefined);
  });

  function save(event: SubmitEvent) {
    event.preventDefault();
    if (!mark || !saysSomething) return;
    if (kind === 'own') ownNames.value = [...new Set([ownName.trim(), ...ownNames.value])].slice(0, 30);
    reviewing.add(mark);
  }

  function appear(form: HTMLFormElement) {
    form.querySelector('input')?.focus({ preventScroll: true });
    requestAnimationFrame(() => form.scrollIntoView({ block: 'nearest' }));
  }
</script>

<form
  class="card stack small"
  aria-label={words.add}
  onsubmit={save}
  oninput={() => (isEdited = true)}
  {@attach appear}
>
  {#if !selected}
    <Field label={words.words}><input lang={language} required spellcheck="false" bind:value={sought} /></Field>
    {#if places.length > 1}
      <Field label={words.which}>
        <select bind:value={stretch}>
          {#each places as place (place.start)}<option value={place}>{contextOf(place)}</option>{/each}
        </select>
      </Field>
    {:else if sought.trim() && places.length === 0}
      <p role="status" class="quiet">{words.notFound}</p>
    {/if}
  {/if}
  <div class="row">
    <Field label={words.correction}>
      <input lang={language} spellcheck="false" maxlength="5000" disabled={isLeftOut} bind:value={correction} />
    </Field>
    <Field label={words.category}>
      <select bind:value={() => kind, (value) => (chosen = value)}>
        {#each CATEGORIES as value (value)}<option {value}>{categoryName(value)}</option>{/each}
      </select>
    </Field>
  </div>
  {#if kind === 'own'}
    <Field label={words.ownName}>
      <input required pattern=".*\S.*" maxlength="30" list="own-names" bind:value={ownName} />
    </Field>
    <datalist id="own-names">
      {#each ownNames.value as name (name)}<option value={name}></option>{/each}
    </datalist>
  {/if}
  <Field label={words.markComment}><input maxlength="5000" bind:value={comment} /></Field>
  {#if rivals.length > 0}<p role="status">{words.replaces({ marks: listOf(rivals.map(changeOf)) })}</p>{/if}
  <div class="row">
    <button class="primary" disabled={!mark || !saysSomething}>{rivals.length > 0 ? words.replace : words.save}</button>
    <button type="button" onclick={() => (reviewing.marking = undefined)}>{strings.cancel}</button>
    <label><input type="checkbox" bind:checked={isLeftOut} /> {words.leaveOut}</label>
  </div>
</form>

<style>
  form {
    --gap: 0.6rem;
    padding: 0.9rem 1rem;
    border-color: var(--accent);
    box-shadow: 0 8px 28px #0003;
    scroll-margin: 5rem 1rem;
  }

  .row > :global(label:has(select)) {
    flex-basis: 9rem;
  }
</style>
