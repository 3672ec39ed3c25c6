<!-- Whose an essay is, what it was for, and whether it is a draft. -->
<script lang="ts">
  import type { EssayMove } from '../../electron/app/roster.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import { assignmentName } from '../classroom/assignment-name.ts';
  import Field from '../components/Field.svelte';
  import type { OpenEntry } from './editing.svelte.ts';

  const { entry, onMove }: { entry: OpenEntry; onMove: (move: EssayMove) => void } = $props();
  const words = strings.filing;
  const { id, classId, learnerId, assignmentId, target } = $derived(entry);

  const load = async () => ({
    classes: (await send('classes', {})).filter((group) => group.target === target),
    learners: await send('learners', { classId: classId ?? undefined }),
    others: (
      await send('listEntries', { learnerId: learnerId ?? undefined, assignmentId: assignmentId ?? undefined })
    ).filter((other) => other.id !== id),
  });
  const around = new Query<Awaited<ReturnType<typeof load>>>();
  void around.ask(load);

  async function chooseLearner(select: HTMLSelectElement) {
    const chosen = select.value;
    select.value = entry.learner;
    const learner = chosen || (await dialogs.askText(strings.columns.learner, words.move));
    if (learner) onMove({ learner });
  }
</script>

<details class="small">
  <summary>{words.summary}</summary>
  {#if around.value}
    {const { classes, learners, others } = $derived(around.value)}
    <div class="stack">
      <div class="row">
        <Field label={strings.details.learner}>
          <select value={entry.learner} onchange={({ currentTarget }) => chooseLearner(currentTarget)}>
            {#each learners as { id, name } (id)}<option value={name}>{name}</option>{/each}
            <option value="">{words.somebodyElse}</option>
          </select>
        </Field>
        <Field label={strings.assignments.assignment}>
          <select value={assignmentId} onchange={({ currentTarget }) => onMove({ assignmentId: +currentTarget.value })}>
            {#each classes as { id, name, assignments } (id)}
              <optgroup label={name}>
                {#each assignments as { id, title } (id)}<option value={id}>{assignmentName(title)}</option>{/each}
              </optgroup>
            {/each}
          </select>
        </Field>
      </div>
      {#if others.length > 0}
        <div class="row">
          {#if entry.isSuperseded || entry.earlierDraft !== null}
            <button onclick={() => onMove({ isSeparate: true })}>{words.separate}</button>
          {:else}
            <button onclick={() => onMove({ isSeparate: false })}>{words.join}</button>
          {/if}
          {#if entry.isSuperseded}<button onclick={() => onMove({ isLatest: true })}>{words.latest}</button>{/if}
        </div>
      {/if}
    </div>
  {/if}
</details>
