/** What the reader is trained on. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AttestedEdits, attestedIn } from '../../electron/engine/mistakes/attested.ts';
import { Learner } from '../../build/reader/learner.ts';
import { pairOf, targetsOf, trueOrderOf } from '../../electron/engine/mistakes/sentence-pair.ts';
import { targetOf } from '../../build/reader/sources.ts';
import { changeScores } from '../../build/calibration/word-changes.ts';
import { Random } from '../../electron/engine/random.ts';
import { spellingOf } from '../../electron/engine/text/align.ts';
import { isPunctuation } from '../../electron/engine/text/token.ts';
import { readAll } from '../../build/packs/read-all.ts';
import { EXAMPLES } from '../../resources/examples.ts';

const english = targetOf('en');
const pairFor = (...texts) => pairOf(...texts.map(english.tokenize));

/** The words once all that the labels ask for is done. */
function mended(pair, { language }) {
  const targets = targetsOf(pair, language);
  return [...trueOrderOf(pair), pair.wrong.length]
    .flatMap((at) => [targets[at].missing, !targets[at].isExtra && (targets[at].replacement ?? pair.wrong[at])])
    .filter((word) => word && !isPunctuation(word))
    .map(spellingOf);
}

describe('a real learner’s sentence', () => {
  test('is labelled word by word, and a word that has moved is kept', () => {
    const pair = pairFor('She like always to the cats big', 'She always likes the big cats.');
    expect(mended(pair, english).join(' ')).toBe('she always likes the big cats');
    expect(targetsOf(pair, english.language).slice(4, 7)).toEqual(new Array(3).fill({ isExtra: false }));
  });

  test('lends its mistakes to other sentences', async () => {
    const pairs = ['cat', 'dog'].map((noun) => pairFor(`It depends of the ${noun}.`, `It depends on the ${noun}.`));
    const [tree] = await readAll('en', ['We sat on a bench.']);
    expect(new AttestedEdits(attestedIn(pairs, english.language)).slipsIn(tree)).toMatchObject([
      { edits: [{ type: 'replace', at: 2, form: 'of' }] },
    ]);
  });
});

test('no planted mistake is left unlabelled, and a seed always plants the same', async () => {
  const swedish = targetOf('sv');
  const trees = await readAll('sv', Object.values(EXAMPLES.sv));
  const written = (seed) => {
    const learner = new Learner(swedish, new AttestedEdits([]), new Random(seed));
    return trees.map((tree) => learner.write({ tree, isGold: false, hasFeatures: true, isExemplary: true }));
  };
  expect(written(1)).toEqual(written(1));
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const pair of written(seed)) {
        // Of two words that are missing side by side, the first is found in the next round.
        const isLeft = (_, at) =>
          pair.places.includes(at) ||
          pair.places.includes(at + 1) ||
          !pair.right[at + 1] ||
          isPunctuation(pair.right[at + 1]);
        expect(mended(pair, swedish)).toEqual(
          pair.right
            .filter(isLeft)
            .filter((word) => !isPunctuation(word))
            .map(spellingOf),
        );
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('F0.5 counts changes to words, and neither case nor punctuation', () =>
  expect(
    changeScores(
      [{ learner: 'he go to school by a bus', correct: 'He goes to school by bus.' }],
      ['He goes, to school by a bus'],
    ),
  ).toEqual({ precision: 1, recall: 0.5, score: 1.25 / 1.5 }));
