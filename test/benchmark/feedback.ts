/** From a class's files to its feedback sheets. Run alone, it prints its rows: `node test/benchmark/feedback.ts`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Submission } from '../../electron/documents/files/submission.ts';
import { Random } from '../../electron/engine/random.ts';
import { scratchCalque, scratchFolder } from '../scratch-calque.ts';
import { duration, timed } from './timing.ts';

const [ESSAYS, WORDS] = [30, 300];

/** Model-written. Every sentence has a mistake, so a sheet has more notes than most real ones. */
const CLAUSES = [
  'ma sœur donne me un livre',
  'nous avons une rouge voiture',
  'les enfants mange dans la cantine',
  'mon frère souvent regarde la télévision',
  'nous avons la maison vendu',
  'mes parent travaillent dans un petit hôtel',
];
const OPENINGS = ['Le matin', 'Le soir', 'En été', 'En hiver', 'Le dimanche', 'Cette année', 'Maintenant', 'Parfois'];
const ENDINGS = [
  'je reste à la maison',
  'il fait très beau',
  'tout le monde est content',
  'le chat dort sous la table',
];

function essay(random: Random): string {
  let text = '';
  while (text.split(' ').length < WORDS)
    text += `${random.pick(OPENINGS)}, ${random.pick(CLAUSES)} et ${random.pick(ENDINGS)} pendant ${2 + random.below(90)} minutes. `;
  return text;
}

export async function* feedbackRows(): AsyncGenerator<[work: string, time: string]> {
  const folder = scratchFolder();
  const { send, discard } = scratchCalque({ hasWindow: true });
  try {
    const [essays, sheets, random] = [join(folder, 'essays'), join(folder, 'sheets'), new Random(1)];
    mkdirSync(essays);
    for (let learner = 1; learner <= ESSAYS; learner++)
      writeFileSync(join(essays, `Learner ${learner}.txt`), essay(random));

    const calque = (...words: string[]) =>
      execFileSync(process.execPath, ['bin/calque.js', '--data-dir', folder, ...words]);
    calque('--version');
    const byCommand = await timed(() => calque('feedback', '--native=en', '--target=fr', '--out', sheets, essays));
    if (readdirSync(sheets).length !== ESSAYS) throw new Error('Not every essay got a sheet.');

    const classId = await send('addClass', { name: 'Timed', target: 'fr' });
    const filed = { native: 'en', assignmentId: await send('addAssignment', { classId, title: 'Timed' }) };
    const inApp = await timed(async () => {
      const read: Submission[] = [];
      for (const name of readdirSync(essays)) {
        const file = { name, base64: readFileSync(join(essays, name), 'base64'), language: 'fr' };
        const found = await send('readEssays', { file });
        if ('essays' in found) read.push(...found.essays);
      }
      const ids = await Promise.all(read.map(async (essay) => (await send('addEssay', { ...filed, essay })).id));
      await send('feedbackFile', { essays: ids, level: 'corrections', locale: 'en', format: 'docx' });
    });
    yield [
      `${ESSAYS} essays of ${WORDS} words, from files to Word sheets: saved; by \`calque feedback\``,
      `${duration(inApp)}; ${duration(byCommand)}`,
    ];
  } finally {
    discard();
    rmSync(folder, { recursive: true });
  }
}

if (import.meta.main) for await (const row of feedbackRows()) console.log(row.join(': '));
