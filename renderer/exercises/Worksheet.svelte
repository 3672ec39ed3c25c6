<!-- A worksheet, whose items can be edited or dropped before it is printed. -->
<script lang="ts">
  import { isWorkable, type Exercise } from '../../electron/classroom/exercise-set.ts';
  import { worksheet } from '../../electron/documents/sheets/worksheet.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import Back from '../components/Back.svelte';
  import Field from '../components/Field.svelte';
  import SheetView from '../components/SheetView.svelte';

  let {
    exercises = $bindable(),
    language,
    onClose,
  }: { exercises: Exercise[]; language: string; onClose: () => void } = $props();
  const words = strings.exercises;

  /** A box that is left empty is no sentence. */
  function tidied(exercise: Exercise): Exercise {
    const filled = (sentences: string[]) => sentences.map((sentence) => sentence.trim()).filter(Boolean);
    return {
      ...exercise,
      right: exercise.right.trim(),
      wrong: filled(exercise.wrong),
      alsoRight: filled(exercise.alsoRight),
    };
  }
  const printed = $derived(exercises.map(tidied).filter(isWorkable));

  function drop(index: number) {
    const list = exercises;
    const [dropped] = list.splice(index, 1);
    notices.show({ message: words.dropped, undo: () => Promise.resolve(void list.splice(index, 0, dropped)) });
  }
</script>

<div class="stack unprinted">
  <p><Back onclick={onClose} /></p>
  <details class="small">
    <summary>{words.edit}</summary>
    <ol class="stack">
      {#each exercises as exercise, index (exercise)}
        <li class="card stack">
          <div class="row apart">
            <span>
              <strong>{index + 1}. {words.kinds[exercise.kind]}</strong> <span class="quiet">{exercise.title}</span>
            </span>
            <button class="bare quiet" onclick={() => drop(index)}>{words.drop}</button>
          </div>
          <div class="pairs">
            <Field label={words.rightSentence}>
              <input lang={language} maxlength="500" bind:value={exercise.right} />
            </Field>
            <Field label={words.wrongSentence}>
              <input lang={language} maxlength="500" bind:value={exercise.wrong[0]} />
            </Field>
            {#if exercise.kind === 'choose'}
              <Field label={words.secondWrong}>
                <input lang={language} maxlength="500" bind:value={exercise.wrong[1]} />
              </Field>
            {:else}
              <Field label={words.alsoRight}>
                <input lang={language} maxlength="500" bind:value={exercise.alsoRight[0]} />
              </Field>
            {/if}
          </div>
          {#if !isWorkable(tidied(exercise))}<p class="warning" role="status">{words.unworkable}</p>{/if}
        </li>
      {/each}
    </ol>
  </details>
</div>
<SheetView sheet={worksheet(printed, language)} />

<style>
  ol,
  li {
    --gap: 0.5rem;
  }

  li {
    padding: 0.5rem 1rem 0.8rem;
  }

  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.4rem 0.75rem;
  }
</style>
