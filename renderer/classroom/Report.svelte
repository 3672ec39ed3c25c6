<script lang="ts">
  import type { Class } from '../../electron/app/classroom.ts';
  import type { ClassReport } from '../../electron/classroom/report.ts';
  import { reportSheet } from '../../electron/documents/sheets/report.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { saveFile } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import Problem from '../components/Problem.svelte';
  import SheetView from '../components/SheetView.svelte';

  const { group, onOpenEssay }: { group: Class; onOpenEssay: (id: number) => void } = $props();
  const report = new Query<ClassReport>();

  $effect(() => {
    const request = group;
    void report.ask(() => send('classReport', request));
  });

  const saveCsv = () =>
    notices.guard(async () => saveFile(`${group.className}.csv`, 'text/csv', await send('classReportCsv', group)));
</script>

<Problem message={report.error} />
{#if report.value?.essays === 0}
  <p class="empty">{strings.classroom.empty}</p>
{:else if report.value}
  <SheetView sheet={reportSheet(report.value, group.className)} {onOpenEssay}>
    <button onclick={saveCsv}>{strings.differences.csv}</button>
  </SheetView>
{/if}
