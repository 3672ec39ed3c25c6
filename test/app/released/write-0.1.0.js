/**
 * Wrote `0.1.0.calque` and `0.1.0.json`. It runs only in a checkout of that release (commit 83b9dd5), from this path:
 * the backup is what that release stored, and the JSON is what it then said was in it.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inThisProcess } from '../../../electron/workers/launchers.ts';
import { scratchCalque } from '../../scratch-calque.ts';

const { send, discard } = scratchCalque({ launch: inThisProcess, launchReader: inThisProcess });
const pair = { native: 'en', target: 'fr' };
const REST = 'Le matin nous allons au marché avec mes parents et le soir nous mangeons ensemble dans le jardin.';
const add = async (className, learner, text, native, target = 'fr') =>
  (await send('addEssay', { native: 'en', target, className, essay: { learner, text, native } })).id;
const update = (id, changes) => send('updateEntry', { id, changes });

await send('choosePair', pair);
const first = await add(
  '9b',
  'Leo',
  `Je suis quinze ans. Elle donne me un livre. Il a une rouge voiture. ${REST}`,
  'de',
);
await update(first, {
  title: 'Ma famille',
  notes: 'Handed in late',
  tags: ['unit 3'],
  review: {
    decisions: ['accepted', 'dismissed'],
    added: [{ start: 0, end: 7, replacement: "J'ai", construction: 'other' }],
  },
});
await add('9b', 'Leo', `Je suis quinze ans. Elle me donne un livre. Il a une rouge voiture. ${REST}`);
await add('9b', 'leo', 'Mon père appelle nous le soir.');
await add('9b', 'Łukasz Yılmaz', 'Mon hippopotame dort dans le jardin.');
await add('9b', 'Mia', `Elle donne me un livre. ${REST}`);
await add('9b', 'Mia v2', `Elle me donne un livre. ${REST}`);
await add('10a', 'Leo', 'Ma girafe mange des feuilles.');
await add('9b', 'Leo', 'Heute ich gehe ins Kino.', undefined, 'de');
await send('deleteEntry', { id: await add('10a', 'Eva', 'Mon crocodile nage dans la rivière.') });
await update(await send('saveAnalysis', { ...pair, text: 'Il pose lui une question.' }), { learner: 'Søren' });
await send('saveAnalysis', { ...pair, text: 'He asks him a question.', notes: 'For Monday' });
await send('teach', {
  ...pair,
  lesson: { kind: 'correction', language: 'fr', sentence: 'Je suis quinze ans.', corrected: "J'ai quinze ans." },
});
await send('recordAnswer', { target: 'fr', construction: 'negation', wasRight: false });
await send('recordAnswer', { target: 'fr', construction: 'adjective', wasRight: true });
const treebank = '1\tkutya\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tugat\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n'.repeat(1600);
await send('addLanguage', { code: 'hu', name: 'Hungarian', files: [{ name: 'hu.conllu', base64: btoa(treebank) }] });

const said = {
  entries: JSON.parse(await send('exportEntries', { format: 'json' })),
  lessons: await send('lessons', pair),
  models: await send('models', pair),
};
writeFileSync(join(import.meta.dirname, '0.1.0.json'), JSON.stringify(said));
writeFileSync(join(import.meta.dirname, '0.1.0.calque'), Buffer.from(await send('makeBackup', {}), 'base64'));
discard();
