<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import { EXERCISE_KINDS } from '../../electron/classroom/exercise-set.ts';
  import type { Sheet } from '../../electron/documents/sheets/sheet.ts';
  import { worksheet } from '../../electron/documents/sheets/worksheet.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Back from '../components/Back.svelte';
  import ConstructionOptions from '../components/ConstructionOptions.svelte';
  import Field from '../components/Field.svelte';
  import SheetView from '../components/SheetView.svelte';
  import { Practice } from './practice.svelte.ts';
  import PracticeView from './PracticeView.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.exercises;
  const classes = new Query<Output<'classes'>>();
  void classes.ask(() => workspace.send('classes', {}));

  /** `examples`, `text`, `library`, or `library` and a class's name with a space between. */
  let from = $state('examples');
  let text = $state('');
  let construction = $state('');
  let kinds = $state([...EXERCISE_KINDS]);
  let count = $state(9);
  let isMaking = $state(false);
  let made = $state.raw<{ language: string; sheet?: Sheet; practice?: Practice }>();

  async function make(event: SubmitEvent) {
    event.preventDefault();
    const { pair, send } = workspace;
    const source =
      from === 'examples'
        ? ({ kind: from } as const)
        : from === 'text'
          ? ({ kind: from, text } as const)
          : ({ kind: 'library', className: from.slice('library '.length) || undefined } as const);
    const isWorksheet = event.submitter?.getAttribute('name') === 'worksheet';
    isMaking = true;
    await notices.guard(async () => {
      const exercises = await send('makeExercises', {
        ...pair,
        source,
        construction: construction || undefined,
        kinds,
        count,
        seed: Date.now() % 2 ** 31,
      });
      made = {
        language: pair.target,
        ...(isWorksheet
          ? { sheet: worksheet(exercises, pair.target) }
          : { practice: new Practice(exercises, pair.target, send) }),
      };
    });
    isMaking = false;
  }
</script>

<div class="stack">
  {#if made?.sheet}
    <SheetView sheet={made.sheet}><Back onclick={() => (made = undefined)} /></SheetView>
  {:else if made?.practice}
    <PracticeView practice={made.practice} language={made.language} onClose={() => (made = undefined)} />
  {:else}
    <h1>{strings.screens.exercises}</h1>
    <p class="quiet">{words.intro(workspace.names)}</p>
    <form class="card stack" onsubmit={make}>
      <div class="row">
        <Field label={words.source}>
          <select bind:value={from}>
            {#each Object.entries(words.sources) as [value, label] (value)}<option {value}>{label}</option>{/each}
            {#each classes.value?.filter(({ target }) => target === workspace.pair.target) ?? [] as { className } (className)}
              <option value="library {className}">{words.fromClass({ name: className })}</option>
            {/each}
          </select>
        </Field>
        <Field label={strings.construction}>
          <select bind:value={construction}>
            <option value="">{strings.anyConstruction}</option><ConstructionOptions />
          </select>
        </Field>
        <Field label={words.count}><input type="number" required min="1" max="60" bind:value={count} /></Field>
      </div>
      {#if from === 'text'}<Field label={strings.columns.text}>
          <textarea required spellcheck="false" bind:value={text}></textarea>
        </Field>{/if}
      <div class="row small">
        {#each EXERCISE_KINDS as kind (kind)}<label>
            <input type="checkbox" value={kind} bind:group={kinds} />
            {words.kinds[kind]}
          </label>{/each}
      </div>
      <div class="row">
        <button class="primary" disabled={isMaking || kinds.length === 0}>{words.practise}</button>
        <button name="worksheet" disabled={isMaking || kinds.length === 0}>{words.worksheet}</button>
      </div>
    </form>
  {/if}
</div>
