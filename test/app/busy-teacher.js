/** Imports essays, teaches and trains through the whole application until it is killed, and prints what was acknowledged. */
import { writeSync } from 'node:fs';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque } from '../scratch-calque.ts';

const [dataFolder, name] = process.argv.slice(2);
const acknowledge = (...what) => writeSync(1, `${JSON.stringify(what)}\n`);
const pair = { native: 'en', target: 'fr' };
const { send } = scratchCalque({ dataFolder, launch: inThisProcess, launchReader: inThisProcess });

const training = send('trainModel', {
  ...pair,
  settings: { runs: 2, cellSize: 4, seed: name.length + name.charCodeAt(0) },
});
training.then(({ id }) => acknowledge('trained', id));
const classId = await send('addClass', { name, target: 'fr' });
const assignmentId = await send('addAssignment', { classId, title: 'Essay' });
for (let turn = 0; ; turn++) {
  const learner = `${name}x${turn}`;
  const file = { name: `${learner}.txt`, base64: btoa('Il pose lui une question. '.repeat(20)) };
  const { essays } = await send('readEssays', { file });
  await send('addEssay', { native: 'en', assignmentId, essay: essays[0] });
  acknowledge('imported', learner);
  acknowledge(
    'taught',
    await send('teach', { ...pair, lesson: { kind: 'fine', language: 'de', sentence: learner, start: 0, end: 1 } }),
  );
  await new Promise(setImmediate);
}
