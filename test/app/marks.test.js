/** Properties of marks, names and exercises, on seeded random input. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carriedOver, compareDrafts } from '../../electron/classroom/drafts.ts';
import { accepts, changedPart, optionsOf, sentenceIn, tilesOf } from '../../electron/classroom/exercise-set.ts';
import { isMistake, isSound, marksOf, runsOf } from '../../electron/classroom/marks.ts';
import { fileStem, nameKey, numberedApart } from '../../electron/classroom/names.ts';
import { wholeWords } from '../../electron/classroom/places.ts';
import { Editing } from '../../renderer/entry/editing.svelte.ts';
import { Reviewing } from '../../renderer/entry/review.svelte.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 14, numRuns: 200 });
const words = fc.array(fc.constantFrom('je', 'suis', 'un', 'chat', 'noir', "l'été", 'a'), {
  minLength: 3,
  maxLength: 9,
});
const stretches = fc.array(fc.tuple(fc.nat(40), fc.nat(12), fc.constantFrom('', 'le', undefined)), { maxLength: 6 });

function analysisOf(words) {
  const text = `${words.join(' ')}.`;
  const finding = {
    start: 0,
    end: words[0].length,
    replacement: 'X',
    kind: 'spelling',
    construction: 'typo',
    also: [],
  };
  return { text, sentences: [{ start: 0, end: text.length, findings: [finding] }] };
}

/** A teacher who marks those stretches, and accepts Calque's finding in between. */
function marked(analysis, stretches) {
  const { text } = analysis;
  let review = { decisions: [], added: [] };
  const reviewing = new Reviewing(analysis, review, (saved) => (review = saved));
  for (const [from, length, correction] of stretches) {
    const { start, end } = wholeWords(text, {
      start: from % text.length,
      end: Math.min(text.length, (from % text.length) + length),
    });
    const replacement = correction ?? text.slice(start, end);
    if (start === end)
      reviewing.decide(
        reviewing.marks.findIndex(({ status }) => status !== 'added'),
        'accepted',
      );
    else reviewing.add({ start, end, replacement, kind: 'word-choice', construction: 'word-choice', comment: '' });
  }
  return { analysis, review, reviewing };
}

test('whatever a teacher marks can be saved, is drawn over the whole text, and can be undone', () =>
  holds(words, stretches, (words, stretches) => {
    const { analysis, review, reviewing } = marked(analysisOf(words), stretches);
    expect(isSound(analysis, review)).toBe(true);
    const runs = runsOf(analysis.text, reviewing.marks);
    expect(runs.map(({ text }) => text).join('')).toBe(analysis.text);
    expect(runs.flatMap(({ closing }) => closing)).toHaveLength(reviewing.marks.length);
    while (reviewing.canUndo) reviewing.undo();
    expect(reviewing.marks.map(({ status }) => status)).toEqual(['open']);
  }));

test('marking other words in a sentence leaves Calque’s finding standing', () => {
  const { reviewing } = marked(analysisOf(['je', 'suis', 'un', 'chat']), [[3, 4, 'ai']]);
  expect(reviewing.marks.map(({ status }) => status)).toEqual(['open', 'added']);
});

test('what is carried to the next draft can be saved, and all that is “still there” is marked in it', () =>
  holds(words, stretches, words, (first, stretches, added) => {
    const earlier = marked(analysisOf(first), stretches);
    const analysis = analysisOf([...first.slice(1), ...added]);
    const review = carriedOver(earlier, analysis);
    expect(isSound(analysis, review)).toBe(true);
    const changes = compareDrafts(earlier, { analysis, review });
    expect(changes.still.length + changes.new.length).toBe(marksOf(analysis, review).filter(isMistake).length);
  }));

test('an exercise’s parts make up its sentence, and its words are never offered in the right order', () =>
  holds(words, words, fc.nat(), (first, second, seed) => {
    const [right, wrong] = [first, second].map((words) => `${words.join(' ')}.`);
    expect(sentenceIn(changedPart(wrong, right), changedPart(wrong, right).words, '')).toBe(wrong);
    const exercise = { kind: 'order', right, wrong: [wrong], alsoRight: [], seed };
    const tiles = tilesOf(exercise);
    if (!tiles) return;
    expect(sentenceIn(tiles, tiles.words, ' ')).toBe(right);
    expect(accepts(exercise, sentenceIn(tiles, optionsOf(exercise), ' '))).toBe(false);
  }));

test('any learners’ names give different file names that stay in their folder', () =>
  holds(
    fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('..', 'a/b', 'Ann', 'ann', 'NUL'))),
    (names) => {
      const stems = numberedApart(names.map(fileStem));
      expect(new Set(stems.map(nameKey)).size).toBe(names.length);
      expect(stems.filter((stem) => /^$|^\.|[/\\:]|^nul$/i.test(stem))).toEqual([]);
    },
  ));

test('typing is saved in order, and what could not be saved goes with the next change', async () => {
  const saved = [];
  let isDown = true;
  const editing = new Editing({ id: 1, earlierDraft: null }, async (_, { changes }) => {
    if (isDown) throw new Error('down');
    saved.push(changes);
  });
  await expect(editing.change({ title: 'Ma' })).rejects.toThrow('down');
  isDown = false;
  await Promise.all(['a', 'ab', 'abc'].map((notes) => editing.change({ notes })));
  expect(saved).toEqual([{ title: 'Ma', notes: 'a' }, { notes: 'abc' }]);
});
