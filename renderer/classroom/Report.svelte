<script lang="ts">
  import { fileStem } from '../../electron/classroom/names.ts';
  import type { ClassReport } from '../../electron/classroom/report.ts';
  import { reportSheet } from '../../electron/documents/sheets/report.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { saveFile } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import Problem from '../components/Problem.svelte';
  import SheetView from '../components/SheetView.svelte';
  import { assignmentName } from './assignment-name.ts';
  import type { Desk, Group } from './desk.svelte.ts';

  const { group, desk }: { group: Group; desk: Desk } = $props();
  const words = strings.classroom;
  const report = new Query<ClassReport>();
  const assignment = $derived(group.assignments.find(({ id }) => id === desk.reportOn.assignmentId));
  const request = $derived({ classId: group.id, assignmentId: assignment?.id, isAnonymous: desk.reportOn.isAnonymous });
  const name = $derived([group.name, assignment && assignmentName(assignment.title)].filter(Boolean).join(', '));

  $effect(() => {
    const asked = request;
    void report.ask(() => send('classReport', asked));
  });

  const saveCsv = () =>
    notices.guard(async () => saveFile(`${fileStem(name)}.csv`, 'text/csv', await send('classReportCsv', request)));
</script>

<div class="row small unprinted">
  <select
    aria-label={strings.assignments.assignment}
    bind:value={() => assignment?.id ?? 0, (id) => (desk.reportOn.assignmentId = id)}
  >
    <option value={0}>{strings.assignments.all}</option>
    {#each group.assignments as { id, title } (id)}<option value={id}>{assignmentName(title)}</option>{/each}
  </select>
  <label>
    <input type="checkbox" bind:checked={() => desk.reportOn.isAnonymous, (is) => (desk.reportOn.isAnonymous = is)} />
    {words.anonymous}
  </label>
</div>
<Problem message={report.error} />
{#if report.value?.essays === 0}
  <p class="empty">{words.empty}</p>
{:else if report.value}
  <SheetView sheet={reportSheet(report.value, name)} onOpenEssay={(id) => desk.open(id)}>
    <button onclick={saveCsv}>{strings.differences.csv}</button>
  </SheetView>
{/if}
