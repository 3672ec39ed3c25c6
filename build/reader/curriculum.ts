/** Chooses a stage's sentences, and writes its examples. */
import { pieceCutter } from '../../electron/engine/reader/pieces.ts';
import { Random } from '../../electron/engine/random.ts';
import type { DataFolder } from '../packs/data-folder.ts';
import { AttestedEdits, attestedIn } from '../../electron/engine/mistakes/attested.ts';
import { Examples, type TraitList } from './examples.ts';
import type { Foundation } from './foundation.ts';
import { Grafts } from './grafts.ts';
import { Learner } from './learner.ts';
import type { SentencePair } from '../../electron/engine/mistakes/sentence-pair.ts';
import type { ParsedText } from './parsed-text.ts';
import { LANGUAGES, type Stage } from './recipe.ts';
import {
  CODES,
  learnerSentences,
  parsedByReader,
  targetOf,
  treebankSentences,
  type Parsed,
  type TargetLanguage,
} from './sources.ts';

export interface Course {
  data: DataFolder;
  foundation: Foundation;
  stage: Stage;
  random: Random;
  /** What the stage before has left. */
  earlier?: TraitList;
  text?: ParsedText;
}

/** Of sentences with fewer words than this, the share that is given a longer subject if it can be. */
const [SHORT_SENTENCE, GRAFTED] = [14, 0.35];

/** A learner's corrected sentence is learned from so many times in a stage, and this often with nothing wrong but its order. */
const [CORRECTION_USES, ORDER_ALONE] = [1.5, 0.6];

/** Goes through all the items in a fresh order, again and again. */
function* endless<Item>(items: Item[], random: Random): Generator<Item, never> {
  for (;;) yield* random.shuffled(items);
}

/** A small treebank, with its own genre and habits, is drawn on more often than its size alone would have it. */
function* fromTreebanks(treebanks: Parsed[][], random: Random): Generator<Parsed, never> {
  const streams = treebanks.map((sentences) => ({
    weight: sentences.length ** 0.65,
    stream: endless(sentences, random),
  }));
  for (;;) yield (random.pickWeighted(streams, ({ weight }) => weight) ?? streams[0]).stream.next().value;
}

function wordsFor(stage: Stage, code: string): number {
  const shares: Record<string, number> = { ...LANGUAGES, ...stage.languages };
  return (stage.words * shares[code]) / Object.values(shares).reduce((sum, share) => sum + share);
}

export const textFor = async (stage: Stage, target: TargetLanguage, text?: ParsedText) =>
  text && stage.text
    ? text.trees(target, (stage.mix.text * wordsFor(stage, target.language.code)) / stage.text.uses, stage.text.from)
    : { prose: [], everyday: [] };

export async function writeExamples(folder: string, course: Course): Promise<TraitList & { words: number }> {
  const { data, foundation, stage, random } = course;
  const examples = new Examples(foundation.inventory, pieceCutter(foundation.vocabulary));
  const allLearners = CODES.reduce((sum, code) => sum + data.corrected(code, 'train').length ** 0.7, 0);
  let words = 0;
  for (const code of CODES) {
    const target = targetOf(code);
    const fill = (wanted: number, next: () => SentencePair) => {
      for (const end = words + wanted; words < end;) words += examples.add(next(), target);
    };
    const real = stage.mix.learners > 0 ? learnerSentences(data, target) : [];
    const learner = new Learner(target, new AttestedEdits(attestedIn(real, target.language)), random);
    const own = wordsFor(stage, code);

    const gold = fromTreebanks(treebankSentences(data, code), random);
    // Every language needs its trees as much as any other.
    fill((stage.mix.treebanks * (own + stage.words / CODES.length)) / 2, () =>
      learner.write(gold.next().value, { only: stage.only, untouched: stage.untouchedProse }),
    );

    const { prose, everyday } = await textFor(stage, target, course.text);
    const [trees, isProse] = [[...prose, ...everyday], new Set(prose)];
    const [text, grafts] = [endless(trees, random), new Grafts(trees)];
    fill(stage.mix.text * own, () => {
      const sentence = text.next().value;
      const tree =
        sentence.length < SHORT_SENTENCE && random.chance(GRAFTED) ? grafts.onto(sentence, random) : sentence;
      return learner.write(parsedByReader(tree), {
        only: tree === sentence ? undefined : ['agreement'],
        untouched: isProse.has(sentence) ? stage.untouchedProse : undefined,
      });
    });

    const ofLearners = (stage.words * data.corrected(code, 'train').length ** 0.7) / allLearners;
    const learners = endless(real, random);
    fill(stage.mix.learners * ofLearners, () => learners.next().value);

    const reordered = (stage.mix.corrected ?? 0) * ofLearners;
    const corrections = await course.text?.corrected(target, reordered / CORRECTION_USES, stage.text?.from ?? 0);
    const corrected = endless(corrections ?? [], random);
    fill(reordered, () =>
      learner.write(parsedByReader(corrected.next().value), {
        only: random.chance(ORDER_ALONE) ? ['order'] : undefined,
      }),
    );
  }
  return { ...examples.write(folder, (items) => random.shuffled(items), course.earlier), words };
}
