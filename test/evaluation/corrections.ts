/** Mistakes of every kind: real learners' sentences, classic cases, and cases after other checkers' bug reports. */
import type { DataFolder } from '../../build/packs/data-folder.ts';
import { changeScores } from '../../build/calibration/word-changes.ts';
import { readCases, type Case } from './cases.ts';
import { ask, fixes, flagged, shareOf, type Checker } from './measures.ts';
import { markdownTable, percent, shown, type Scores } from './tables.ts';

/** FCE is several times the size of the others. */
const FCE_STRIDE = 4;

export async function correctedTable(check: Checker, data: DataFolder, targets: string[]): Promise<string> {
  const sets = [
    ...targets.map((target) => ({ name: target, target, cases: data.corrected(target, 'dev') })),
    {
      name: 'FCE',
      target: 'en',
      cases: targets.includes('en')
        ? data.corrected('en', 'natives').filter((_, index) => index % FCE_STRIDE === 0)
        : [],
    },
  ];
  const rows: string[][] = [];
  for (const { name, target, cases } of sets.filter(({ cases }) => cases.length > 0)) {
    const outputs = (await ask(check, cases, target, 'learner')).map(({ corrected }) => corrected);
    const { score, precision, recall } = changeScores(cases, outputs);
    const isOdd = (_: unknown, index: number) => index % 2 === 1;
    const unseen = changeScores(cases.filter(isOdd), outputs.filter(isOdd));
    rows.push([name, ...[score, precision, recall, unseen.score].map(percent)]);
  }
  return markdownTable(['', 'F0.5', 'precision', 'recall', 'F0.5, odd half'], rows);
}

export async function transferScores(check: Checker, data: DataFolder, target: string): Promise<Scores> {
  const { wrong = [], clean = [] } = Object.groupBy(readCases(data.path, 'transfer', target), ({ kind }) =>
    kind === 'clean' ? kind : 'wrong',
  );
  const { fixed, precision } = await fixes(check, wrong, target);
  return { fixed, precision, 'look-alikes flagged': await flagged(check, clean, target) };
}

export async function reportsTable(check: Checker, data: DataFolder): Promise<string> {
  const byTarget = (set: string) =>
    Map.groupBy(readCases<Case & { target: string }>(data.path, 'reports', set), ({ target }) => target);
  const passed: boolean[] = [];
  for (const [target, cases] of byTarget('public'))
    for (const item of cases) passed.push((await fixes(check, [item], target)).fixed[0] === 1);
  const essays = [...byTarget('essays').values()].flat();
  const outputs: string[] = [];
  for (const essay of essays) outputs.push((await ask(check, [essay], essay.target, 'learner'))[0].corrected);
  const { precision, recall } = changeScores(essays, outputs);
  return markdownTable(
    ['public cases passed', 'essays, precision', 'essays, recall'],
    [[shown(shareOf(passed)), percent(precision), percent(recall)]],
  );
}
