import { afterAll, beforeAll, expect, test } from 'vitest';
import { inThisProcess } from '../../electron/workers/launchers.ts';
import { scratchCalque } from '../scratch-calque.ts';
import { classOf } from './school.js';

const pair = { native: 'en', target: 'fr' };
const { send, calque, discard } = scratchCalque({ launchReader: inThisProcess });
afterAll(discard);

/** These learners put no article after a verb, and make no other mistake. */
const OBJECTS = ['chambre', 'voiture', 'porte', 'fenêtre', 'lettre', 'table'];
const essayBy = (subject, verb) => OBJECTS.map((noun) => `${subject} ${verb} ${noun} avec Zorbinette.`).join(' ');
const ESSAYS = { Ana: essayBy('Il', 'regarde'), Ben: essayBy('Elle', 'cherche'), Cleo: essayBy('On', 'montre') };

const DROPPED = 'Il ferme valise de sa mère.';
const likelihood = async () =>
  (await send('analyse', { ...pair, texts: ['Il ferme la valise de sa mère.'] }))[0].value.sentences[0].mistakes.find(
    ({ text }) => text === DROPPED,
  )?.likelihood ?? 0;
const first = async () => (await send('differences', pair)).constructions[0];

let school, builtIn;
const ids = {};
const mark = (name) =>
  school.review(ids[name], {
    isDismissed: () => true,
    own: OBJECTS.map((noun) => [noun, `la ${noun}`, { kind: 'article' }]),
  });

beforeAll(async () => {
  school = await classOf(send, '7a');
  for (const [name, text] of Object.entries(ESSAYS)) ids[name] = await school.add(name, text);
  builtIn = { likelihood: await likelihood(), first: (await first()).id };
});

test('findings that nobody has confirmed teach nothing, and nor do a few that somebody has', async () => {
  expect(await send('learnFromClasses', {})).toEqual([]);
  await mark('Ana');
  expect(await send('learnFromClasses', {})).toEqual([]);
  expect(await send('classModel', pair)).toMatchObject({ learned: undefined, needed: 10 });
});

test('predictions and the ranking follow what the class gets wrong', async () => {
  await mark('Ben');
  await mark('Cleo');
  expect(await Promise.all([send('learnFromClasses', {}), send('learnFromClasses', {})])).toEqual([[pair], []]);
  expect((await send('classModel', pair)).learned).toMatchObject({ essays: 3, mistakes: 18 });
  expect(await likelihood()).toBeGreaterThan(Math.max(0.25, 2 * builtIn.likelihood));
  expect(builtIn.first).not.toBe('article');
  expect(await first()).toMatchObject({ id: 'article', made: 18 });
  const [hardest] = await send('hardSentences', {
    classId: school.classId,
    native: 'en',
    text: 'Il ferme la valise de sa mère.',
  });
  expect(hardest.mistakes.map(({ text }) => text)).toContain(DROPPED);
});

test('the model holds no sentence and no name, and serves its own pair alone', async () => {
  expect(JSON.stringify(calque.storage.store.classModels.get(pair))).not.toMatch(/zorbinette|regarde|chambre|Ana/i);
  expect((await send('classModel', { native: 'de', target: 'fr' })).learned).toBeUndefined();
});

test('one can go back to the built-in model, and forth again', async () => {
  await send('useClassModel', { ...pair, isWanted: false });
  expect({ likelihood: await likelihood(), first: (await first()).id }).toEqual(builtIn);
  await send('useClassModel', { ...pair, isWanted: true });
  expect((await first()).id).toBe('article');
});

test('erasing a learner removes the model at once, and it is trained again without them', async () => {
  await send('eraseLearner', { person: { learnerId: await school.learner('Cleo') } });
  expect((await send('classModel', pair)).learned).toBeUndefined();
  await send('learnFromClasses', {});
  expect((await send('classModel', pair)).learned).toMatchObject({ essays: 2, mistakes: 12 });
});

test('a learner who is erased while it trains is not learned from', async () => {
  await school.update(ids.Ana, { isReviewed: true, review: { decisions: [], added: [] } });
  ids.Dan = await school.add('Dan', essayBy('Il', 'dessine'));
  await mark('Dan');
  const learning = send('learnFromClasses', {});
  for (const name of ['Ana', 'Dan']) await send('eraseLearner', { person: { learnerId: await school.learner(name) } });
  await learning;
  expect((await send('classModel', pair)).learned).toBeUndefined();
});
