<script lang="ts">
  import type { Input } from '../../electron/api.ts';
  import { nameKey } from '../../electron/classroom/names.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Learner } from '../../electron/store/classes.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import LanguageOptions from '../components/LanguageOptions.svelte';
  import { erase } from '../entry/erase.ts';
  import type { Desk, Group } from './desk.svelte.ts';

  const { workspace, desk, learner }: { workspace: Workspace; desk: Desk; learner: Learner } = $props();
  const words = strings.learners;
  const { id, name } = $derived(learner);
  const classmates = $derived(desk.learners.filter((other) => other.id !== id));
  const otherClasses = $derived(desk.classes.filter((group) => group.id !== learner.classId));

  const update = (changes: Input<'updateLearner'>['changes']) => stored.change('updateLearner', { id, changes });

  async function merge(into: Learner) {
    if (await dialogs.confirmErasure(words.confirmMerge({ from: name, into: into.name }), words.merge))
      await stored.change('mergeLearners', { from: id, into: into.id });
  }

  async function move(group: Group) {
    const [from, message] = [
      { id, changes: { classId: learner.classId } },
      words.moved({ name, className: group.name }),
    ];
    await update({ classId: group.id });
    notices.show({ message, undo: () => stored.change('updateLearner', from) });
  }

  /** A classmate's name means that the two are one learner. */
  async function rename(input: HTMLInputElement) {
    const typed = input.value.trim();
    const namesake = classmates.find((other) => nameKey(other.name) === nameKey(typed));
    if (namesake || !typed) input.value = name;
    if (typed) await notices.guard(() => (namesake ? merge(namesake) : update({ name: typed })));
  }

  const actions = $derived<Partial<Record<string, () => Promise<unknown>>>>({
    ...Object.fromEntries(classmates.map((other) => [`merge ${other.id}`, () => merge(other)])),
    ...Object.fromEntries(otherClasses.map((group) => [`move ${group.id}`, () => move(group)])),
    remove: () => stored.remove({ kind: 'learner', id }, name),
    erase: () => erase({ learnerId: id }, workspace),
  });

  function act(select: HTMLSelectElement) {
    const action = actions[select.value];
    select.value = '';
    if (action) void notices.guard(action);
  }
</script>

<tr>
  <td>
    <input
      aria-label={strings.columns.learner}
      maxlength="200"
      value={name}
      onchange={({ currentTarget }) => rename(currentTarget)}
    />
  </td>
  <td>
    <select
      aria-label={words.nativeOf({ name })}
      value={learner.native}
      onchange={({ currentTarget: { value } }) => notices.guard(() => update({ native: value }))}
    >
      <LanguageOptions languages={workspace.languages} />
    </select>
  </td>
  <td>{desk.essays.filter(({ learnerId }) => learnerId === id).length}</td>
  <td>
    <select aria-label={words.actionsFor({ name })} onchange={({ currentTarget }) => act(currentTarget)}>
      <option value="">{words.actions}</option>
      {#if otherClasses.length > 0}
        <optgroup label={words.moveTo}>
          {#each otherClasses as group (group.id)}<option value="move {group.id}">{group.name}</option>{/each}
        </optgroup>
      {/if}
      {#if classmates.length > 0}
        <optgroup label={words.mergeInto}>
          {#each classmates as other (other.id)}<option value="merge {other.id}">{other.name}</option>{/each}
        </optgroup>
      {/if}
      <option value="remove">{strings.remove}</option>
      <option value="erase">{words.erase}</option>
    </select>
  </td>
</tr>

<style>
  input,
  select {
    width: 100%;
  }
</style>
