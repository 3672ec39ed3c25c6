import { describe, expect, test } from 'vitest';
import { accepts, optionsOf, pointsAtMistake, sentenceIn, tilesOf } from '../../electron/classroom/exercise-set.ts';
import { afterAnswer, urgencyOf } from '../../electron/classroom/schedule.ts';
import { pageOf } from '../../electron/documents/sheets/sheet.ts';
import { worksheet } from '../../electron/documents/sheets/worksheet.ts';
import { EXAMPLES } from '../../resources/examples.ts';
import { WORD_EXAMPLES } from '../../resources/word-examples.ts';
import { check, send } from '../calque.js';
import { classOf } from './school.js';

const KNOWN_GOOD = [
  ...Object.values(EXAMPLES.fr),
  ...Object.values(WORD_EXAMPLES.fr)
    .flat()
    .map(([right]) => right),
];

const make = (changes) =>
  send('makeExercises', {
    native: 'en',
    target: 'fr',
    source: { kind: 'examples' },
    kinds: ['choose', 'order', 'find'],
    count: 9,
    seed: 1,
    ...changes,
  });

test.each(['fr', 'de', 'zh'])('every wrong option is flagged, and no right one (%s)', async (target) => {
  const exercises = await make({ target });
  expect(new Set(exercises.map(({ kind }) => kind)).size).toBe(3);
  for (const { right, wrong } of exercises) {
    expect((await check(target, right)).findings).toEqual([]);
    for (const text of wrong) expect((await check(target, text)).corrected).toBe(right);
  }
});

test('of a pasted text, only sentences that needed no correction are used', async () => {
  const text = 'Elle a écrit me une lettre. Ma voisine nous invite <i>.';
  const exercises = await make({ source: { kind: 'text', text }, kinds: ['choose'] });
  expect(exercises.map(({ right }) => right)).toEqual(['Ma voisine nous invite <i>.']);
  expect(pageOf(worksheet(exercises, 'fr'))).not.toContain('<i>');
});

describe('from a class’s mistakes', () => {
  test('an unreviewed essay lends its mistakes, but not its sentences', async () => {
    const { classId, add } = await classOf(send, 'unreviewed');
    await add('Tom', "Je suis quinze ans et j'ai un noir chien. Je toujours écoute à la musique.");
    const exercises = await make({ source: { kind: 'library', classId } });
    expect(exercises.map(({ construction }) => construction)).toEqual(expect.arrayContaining(['adjective', 'adverb']));
    for (const { right } of exercises) expect(KNOWN_GOOD).toContain(right);
  });

  test('a reviewed one lends its sentences, each with one mistake that was made in it', async () => {
    const { classId, add, review, update } = await classOf(send, 'reviewed');
    const id = await add('Tom', "J'ai une pomme mangé et je regarde la radio. Ma sœur va à la plage vite.");
    await review(id, {
      own: [['une pomme mangé', 'mangé une pomme', { kind: 'order' }], ['je regarde', "j'écoute"], ['vite']],
    });
    await update(id, { isReviewed: true });
    const exercises = await make({ source: { kind: 'library', classId }, construction: 'order' });
    expect(exercises.filter(({ right }) => !KNOWN_GOOD.includes(right))).toMatchObject([
      { right: "J'ai mangé une pomme et j'écoute la radio.", wrong: ["J'ai une pomme mangé et j'écoute la radio."] },
    ]);
  });
});

describe('an exercise has one answer', () => {
  const exercise = (kind, construction, right, wrong) => ({
    kind,
    construction,
    right,
    wrong: [wrong],
    alsoRight: [],
    seed: 1,
  });

  test('only the words around the mistake are put in order', () => {
    const right = 'Nous avons une voiture rouge et un petit jardin.';
    const item = exercise('order', 'adjective', right, 'Nous avons une rouge voiture et un petit jardin.');
    const tiles = tilesOf(item);
    expect(tiles).toEqual({ before: 'Nous avons ', words: ['une', 'voiture', 'rouge'], after: ' et un petit jardin.' });
    expect([tiles.words, optionsOf(item)].map((words) => accepts(item, sentenceIn(tiles, words, ' ')))).toEqual([
      true,
      false,
    ]);
  });

  test('“Il ouvrent” says which word is to change', () => {
    const item = exercise('find', 'verb-agreement', 'Il ouvre la fenêtre.', 'Il ouvrent la fenêtre.');
    expect(pointsAtMistake(item)).toBe(true);
    expect(pageOf(worksheet([item], 'fr'))).toMatch(/change only those[^]*Il <mark>ouvrent<\/mark> la fenêtre/);
  });
});

describe('practice', () => {
  const at = (hours) => new Date(Date.UTC(2030, 0, 1) + hours * 3600_000);
  const after = (...answers) =>
    answers.reduce((schedule, [wasRight, hours]) => afterAnswer(schedule, wasRight, at(hours)), undefined);

  test('six right answers in a minute count as one', () =>
    expect(after(...Array.from({ length: 6 }, (_, turn) => [true, turn / 360]))).toEqual(after([true, 0])));

  test('a right answer does not erase a miss in the same sitting, but does in a later one', () => {
    const sittings = [after([false, 0], [true, 0.1]), after([true, 0], [false, 0.1]), after([false, 0], [true, 24])];
    expect(sittings.map((schedule) => urgencyOf(schedule, at(25)))).toEqual([2, 2, -1]);
  });

  test('right answers on later days put a construction further off', () => {
    const [once, twice] = [after([true, 0]), after([true, 0], [true, 72])];
    expect(new Date(twice.dueAt) - at(72)).toBeGreaterThan(new Date(once.dueAt) - at(0));
  });

  test('what was missed comes first in the next round, and what is known last', async () => {
    for (const [construction, wasRight] of [
      ['negation', false],
      ['negation', true],
      ['adjective', true],
    ])
      await send('recordAnswer', { target: 'fr', construction, wasRight });
    const order = (await make({ count: 60 })).map(({ construction }) => construction);
    expect(order[0]).toBe('negation');
    expect(order.slice(0, 9)).not.toContain('adjective');
  });
});
