import { expect, test } from 'vitest';
import { correct } from '../calque.js';

// Each is the right answer, and Calque does not give it. One that it learns fails here, and then moves to the tests of its kind.
test.fails.each([
  // The reader misreads the sentence, so no rule sees the clash.
  ['en', 'The wugs near the blicket florps every day.', 'The wugs near the blicket florp every day.'],
  ['fr', 'Les chat mangent.', 'Les chats mangent.'],
  ['de', 'Der Film, den die Kinder sieht, ist neu.', 'Der Film, den die Kinder sehen, ist neu.'],
  // The reader doubts the right word, but less than a sentence's first finding needs.
  ['it', 'Ho comprato la zaino.', 'Ho comprato lo zaino.'],
  ['de', 'Wir haben neuen Lehrer.', 'Wir haben einen neuen Lehrer.'],
  ['fr', 'Il va a la gare à pied.', 'Il va à la gare à pied.'],
  ['en', 'Where live you?', 'Where do you live?'],
  ['en', 'I like very much the U.S.', 'I like the U.S. very much.'],
  // The reader does not doubt it: the same form is right at the end of a subordinate clause.
  ['de', 'Ich aufstehe um sieben Uhr.', 'Ich stehe um sieben Uhr auf.'],
])('%s: %s', async (target, wrong, right) => expect(await correct(target, wrong)).toBe(right));
