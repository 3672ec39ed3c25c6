/** Writes to a data folder without pause, until it is killed, and prints a line for each write that was acknowledged. */
import { writeSync } from 'node:fs';
import { Storage } from '../../electron/store/storage.ts';

const [folder, name] = process.argv.slice(2);
const acknowledge = (...what) => writeSync(1, `${JSON.stringify(what)}\n`);
const pair = { native: 'en', target: 'fr' };
const analysis = { text: 'Il dort. '.repeat(300), language: 'fr', corrected: '', sentences: [] };

acknowledge('starting');
const storage = new Storage(folder);
const { library, models } = storage.store;
for (let turn = 0; ; turn++) {
  const title = `${name}x${turn}`;
  const id = library.add({
    ...pair,
    names: pair,
    title,
    analysis,
    review: { decisions: [], added: [] },
  });
  acknowledge('saved', title);
  library.update({ ...library.entries({ id })[0], notes: 'reviewed' });
  acknowledge('reviewed', title);
  models.add({ ...pair, id: title, createdAt: '', recipe: {}, transfer: { padding: analysis.text } });
  acknowledge('trained', title);
  if (turn === 3) storage.backups.make(storage.store.database, 'daily');
}
