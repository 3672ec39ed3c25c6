<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import type { ExerciseRequest } from '../../electron/app/exercises.ts';
  import { EXERCISE_KINDS } from '../../electron/classroom/exercise-set.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import { assignmentName } from '../classroom/assignment-name.ts';
  import ConstructionOptions from '../components/ConstructionOptions.svelte';
  import Field from '../components/Field.svelte';
  import PracticeView from './PracticeView.svelte';
  import type { Workbook } from './workbook.svelte.ts';
  import Worksheet from './Worksheet.svelte';

  const { workspace, workbook }: { workspace: Workspace; workbook: Workbook } = $props();
  const { settings } = $derived(workbook);
  const words = strings.exercises;
  const classes = new Query<Output<'classes'>>();

  $effect(() => {
    stored.watch();
    void classes.ask(() => workspace.send('classes', {}));
  });

  const sources = $derived<{ key: string; label: string; source: ExerciseRequest['source'] }[]>([
    { key: 'examples', label: words.sources.examples, source: { kind: 'examples' } },
    { key: 'text', label: words.sources.text, source: { kind: 'text', text: settings.text } },
    { key: 'library', label: words.sources.library, source: { kind: 'library' } },
    ...(classes.value ?? [])
      .filter(({ target, isArchived }) => target === workspace.pair.target && !isArchived)
      .flatMap(({ id: classId, name, assignments }) =>
        [undefined, ...(assignments.length > 1 ? assignments : [])].map((assignment) => ({
          key: `${classId} ${assignment?.id}`,
          label: words.fromClass({ name: assignment ? `${name}, ${assignmentName(assignment.title)}` : name }),
          source: { kind: 'library' as const, classId, assignmentId: assignment?.id },
        })),
      ),
  ]);
  const chosen = $derived(sources.find(({ key }) => key === settings.from) ?? sources[0]);
  const cannotMake = $derived(workbook.isMaking || settings.kinds.length === 0);

  function make(event: SubmitEvent) {
    event.preventDefault();
    const use = event.submitter?.getAttribute('name') === 'worksheet' ? 'sheet' : 'practice';
    void notices.guard(() => workbook.make(use, chosen.source));
  }
</script>

<div class="stack">
  {#if workbook.sheet}
    <Worksheet
      bind:exercises={workbook.sheet.exercises}
      language={workbook.sheet.language}
      onClose={() => workbook.close()}
    />
  {:else if workbook.practice}
    <PracticeView practice={workbook.practice} onClose={() => workbook.close()} />
  {:else}
    <h1>{strings.screens.exercises}</h1>
    <p class="quiet">{words.intro(workspace.names)}</p>
    <form class="card stack" onsubmit={make}>
      <div class="row">
        <Field label={words.source}>
          <select bind:value={() => chosen.key, (key) => (settings.from = key)}>
            {#each sources as { key, label } (key)}<option value={key}>{label}</option>{/each}
          </select>
        </Field>
        <Field label={strings.construction}>
          <select bind:value={settings.construction}>
            <option value="">{strings.anyConstruction}</option><ConstructionOptions target={workspace.pair.target} />
          </select>
        </Field>
        <Field label={words.count}><input type="number" required min="1" max="60" bind:value={settings.count} /></Field>
      </div>
      {#if chosen.source.kind === 'text'}
        <Field label={words.text}><textarea required spellcheck="false" bind:value={settings.text}></textarea></Field>
      {:else if chosen.source.kind === 'library'}
        <p class="quiet small">{words.ownSentences}</p>
      {/if}
      <div class="row small">
        {#each EXERCISE_KINDS as kind (kind)}
          <label><input type="checkbox" value={kind} bind:group={settings.kinds} /> {words.kinds[kind]}</label>
        {/each}
      </div>
      <div class="row">
        <button class="primary" disabled={cannotMake}>{words.practise}</button>
        <button name="worksheet" disabled={cannotMake}>{words.worksheet}</button>
      </div>
    </form>
  {/if}
</div>
