/** The sentences that calibration is fitted on. The reader has learned from none of them. */
import type { Checker } from '../../electron/engine/check/checker.ts';
import { AttestedEdits } from '../../electron/engine/mistakes/attested.ts';
import { Random } from '../../electron/engine/random.ts';
import { withinLimit } from '../../electron/engine/text/sentences.ts';
import { textOf } from '../../electron/engine/text/token.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { Grafts } from '../reader/grafts.ts';
import { Learner } from '../reader/learner.ts';
import { parsedByReader, type TargetLanguage } from '../reader/sources.ts';
import type { Sample } from './trials.ts';

const MOST_LEARNERS = 1500;
/** Of each kind of text, so many sentences get made-up mistakes. */
const MADE_UP = { everyday: 350, prose: 40, corrections: 250 };

const unchanged = (text: string): Sample => ({ learner: text, correct: text });

/** At most so many, from all over the list. */
export const spreadOver = <Item>(items: Item[], most: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);

/** Real mistakes seldom come alone, and are there for only four languages. These stand in for the rest. */
async function madeUp(texts: string[], target: TargetLanguage, { reader }: Checker): Promise<Sample[]> {
  const random = new Random(1);
  const readings = await reader.read(texts.map((text) => withinLimit(reader.tokenize(text))[0]));
  const trees = readings.map(({ tree }) => tree);
  const [learner, grafts] = [new Learner(target, new AttestedEdits([]), random), new Grafts(trees)];
  return trees.map((sentence, index) => {
    const tree = index % 4 === 0 ? grafts.onto(sentence, random) : sentence;
    const only = tree !== sentence ? (['agreement'] as const) : index % 4 === 1 ? (['order'] as const) : undefined;
    const { wrong, right } = learner.write(parsedByReader(tree), { untouched: 0, only });
    return { learner: textOf(wrong), correct: textOf(right) };
  });
}

export async function samplesFor(data: DataFolder, target: TargetLanguage, checker: Checker) {
  const { code } = target.language;
  const [everyday, prose] = [data.everyday(code).tuning, data.prose(code).tuning];
  const evenHalf = data.corrected(code, 'dev').filter((_, index) => index % 2 === 0);
  const learners = spreadOver(evenHalf, MOST_LEARNERS);
  const correct = [
    ...spreadOver(everyday, MADE_UP.everyday),
    ...spreadOver(prose, MADE_UP.prose),
    ...spreadOver(learners, MADE_UP.corrections).map(({ correct }) => correct),
  ];
  return {
    everyday: everyday.map(unchanged),
    prose: prose.map(unchanged),
    learners,
    madeUp: await madeUp(correct, target, checker),
  };
}
