import { expect, test } from 'vitest';
import { correct } from '../calque.js';

// Each is the right answer, and Calque does not give it. One that it learns fails here, and then moves to the tests of its kind.
test.fails.each([
  // The reader misreads the sentence, so no rule sees the clash.
  ['en', 'The wugs near the blicket florps every day.', 'The wugs near the blicket florp every day.'],
  ['fr', 'Les chat mangent.', 'Les chats mangent.'],
  // The reader doubts the right word, but less than a sentence's first finding needs.
  ['de', 'Wir haben neuen Lehrer.', 'Wir haben einen neuen Lehrer.'],
  ['en', 'I like very much the U.S.', 'I like the U.S. very much.'],
  // A move is taken for the cure, or one too many is made.
  ['fr', 'Les chat mange.', 'Le chat mange.'],
  ['de', 'Morgen wir gehen ins Kino?', 'Morgen gehen wir ins Kino?'],
  // False alarms: a marked order, and a made-up word that is two slips from a real one.
  ['es', 'Le gusta los domingos ir al cine.', 'Le gusta los domingos ir al cine.'],
  ['en', 'The blicket was very frumious.', 'The blicket was very frumious.'],
])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));
