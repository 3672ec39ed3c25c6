import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Language } from '../../electron/engine/languages/language.ts';
import type { Lexicon } from '../../electron/engine/lexicon/lexicon.ts';
import { BOUNDARY, cluesOf, LISTED } from '../../electron/engine/network/clues.ts';
import type { Inventory } from '../../electron/engine/network/labels.ts';
import { Reader } from '../../electron/engine/reader/reader.ts';
import { unpackSpelling, type ReadingPack } from '../../electron/engine/network/reading-pack.ts';
import type { Habits } from '../../electron/engine/mistakes/order/habits.ts';
import { Random } from '../../electron/engine/random.ts';
import { baseRelation, FEATURES, type Tree } from '../../electron/engine/syntax/tree.ts';
import { tokenize } from '../../electron/engine/text/tokenize.ts';
import { readPackFile, writePackFile } from '../../electron/packs/pack-file.ts';
import { Nursery } from './graft.ts';
import { learnSpelling } from './learn-spelling.ts';
import { batchesOf, type Source } from './lessons.ts';
import { familiesOf } from './mistype.ts';
import type { Recipe } from './recipe.ts';
import { Student, type StudentState, type Syllabus } from './student.ts';
import { Tally } from './tally.ts';

export interface Course {
  target: Language;
  targetHabits: Habits;
  natives: Habits[];
  /** Given for a language whose agreement is checked. */
  lexicon?: Lexicon;
  gold: Source[];
  sentences: string[];
  recipe: Recipe;
  tokens: number;
  seed: number;
  /** A trained pack to go on from, with the recipe's last stage alone. */
  from?: ReadingPack;
  /** A file from which an interrupted run goes on, to the same result. */
  checkpoint: string;
  report(progress: string): void;
}

interface Checkpoint {
  round: number;
  state: StudentState;
  /** The network as it was when the stage began, which is what read the stage's everyday sentences. */
  stageState: StudentState;
}

const STEPS_A_ROUND = 40;
const ROUNDS_A_CHECKPOINT = 15;
const LONGEST_LESSON = 70;

/** Only the subtypes that `roles.ts` tells apart. */
const KEPT_SUBTYPES = /^(acl:relcl|(nmod|det):poss|compound:prt|obl:arg|expl:.*)$/;
const withKeptSubtypes = (tree: Tree): Tree =>
  tree.map((word) => (KEPT_SUBTYPES.test(word.relation) ? word : { ...word, relation: baseRelation(word) }));

function inventoryOf(gold: Source[]): Inventory {
  const common = (values: string[]) =>
    Tally.of(values)
      .commonest({ atLeast: 5 })
      .map(([value]) => value);
  const featured = gold.filter(({ hasFeatures }) => hasFeatures).flatMap(({ tree }) => tree);
  const features = FEATURES.map((name): Inventory['features'][number] => [
    name,
    ['', ...common(featured.flatMap((word) => word.features[name] ?? []))],
  ]);
  return {
    features: features.filter(([, values]) => values.length > 1),
    relations: common(gold.flatMap(({ tree }) => tree.map(({ relation }) => relation))),
  };
}

function prepare({ target, lexicon, sentences, recipe, seed, from }: Course, gold: Source[]) {
  const trees = gold.map(({ tree }) => tree);
  const spelling = from?.spelling ?? learnSpelling(target, trees, sentences, new Random(seed));
  const { boundaries, simplify } = unpackSpelling(spelling);
  const everyday = sentences.map((sentence) => tokenize(sentence, target.writing ?? {}, boundaries));
  const forms = new Tally();
  for (const tokens of everyday) for (const { form } of tokens) forms.add(form);
  // Treebank sentences are each met more often than everyday ones.
  for (const tree of trees) for (const { form } of tree) forms.add(form, 1.5);
  const clues = new Tally([[BOUNDARY, everyday.length + trees.length]]);
  for (const [form, count] of forms) for (const clue of cluesOf(simplify(form), lexicon)) clues.add(clue, count);
  const common = clues.commonest({ limit: recipe.clues, atLeast: 2 }).map(([clue]) => clue);
  const kept = from ? new Set([...from.clues, ...common.filter((clue) => clue.startsWith(LISTED))]) : common;
  const syllabus: Syllabus = {
    spelling,
    lexicon,
    inventory: { ...(from?.inventory ?? inventoryOf(gold)), doubts: lexicon && true },
    clues: Array.from(kept, (clue) => [clue, clues.count(clue)]),
  };
  return { syllabus, everyday };
}

/** A comma, or one of the two commonest words that join clauses ("and", "but"), or both. */
function linksOf(gold: Source[], { writing }: Language): string[][] {
  if (writing?.unspaced) return [['，']];
  const joiners = gold.flatMap(({ tree }) =>
    tree.filter(({ relation, head }) => relation === 'cc' && tree[head]?.tag === 'VERB'),
  );
  const conjunctions = Tally.of(joiners.map(({ form }) => form.toLowerCase())).commonest({ limit: 2 });
  return [[','], ...conjunctions.flatMap(([form]) => [[form], [',', form]])];
}

/** A short warm-up, a level stretch, then down to nothing at the end of the stage. */
const paceAt = (step: number, steps: number) =>
  Math.min(1, (step + 1) / Math.min(30, steps / 4), (1.3 * (steps - step)) / steps);

export async function trainReader(course: Course): Promise<ReadingPack> {
  const { target, lexicon, recipe, seed } = course;
  const gold = course.gold
    .filter(({ tree }) => tree.length <= LONGEST_LESSON)
    .map((source) => ({ ...source, tree: withKeptSubtypes(source.tree) }));
  const { syllabus, everyday: everydayTokens } = prepare(course, gold);
  const student = new Student(syllabus, recipe, new Random(seed));
  if (course.from) student.adopt(course.from);
  const stages = course.from ? recipe.stages.slice(-1).map((last) => ({ ...last, share: 1 })) : recipe.stages;
  const resumed = existsSync(course.checkpoint) ? (readPackFile(course.checkpoint) as Checkpoint) : undefined;
  const links = linksOf(gold, target);

  let round = 0;
  for (const [stage, { share, goldShare }] of stages.entries()) {
    const steps = Math.ceil((share * course.tokens) / recipe.batchTokens);
    const rounds = Math.ceil(steps / STEPS_A_ROUND);
    const [first, end] = [round, round + rounds];
    round = end;
    if (resumed && resumed.round > end) continue;
    const resumesHere = resumed && resumed.round > first;
    if (resumesHere) student.restore(resumed.stageState);
    const stageState = structuredClone(student.save());

    // No more is read than the stage can use; in slices, so that native memory is freed along the way.
    const wanted = Math.ceil(((1 - goldShare) * share * course.tokens) / 8);
    const unread = new Random(seed, stage).shuffled(everydayTokens).slice(0, wanted);
    const reader = new Reader(target, student.model);
    const everyday: Source[] = [];
    for (let from = 0; from < unread.length; from += 4000) {
      for (const { tree } of reader.read(unread.slice(from, from + 4000)))
        everyday.push({ tree, isGold: false, hasFeatures: true, hasOrdinaryOrder: true });
      await setImmediate();
    }
    const treesOf = (sources: Source[]) => sources.map(({ tree }) => tree);
    const families = familiesOf(treesOf([...gold, ...everyday.slice(0, 40_000)]));
    const agreement = lexicon && { lexicon, nursery: new Nursery(treesOf([...gold, ...everyday]), target, lexicon) };
    const curriculum = { ...course, gold, everyday, goldShare, families, links, agreement };
    if (resumesHere) student.restore(resumed.state);

    for (let current = resumesHere ? resumed.round : first; current < end; current++) {
      const random = new Random(seed, stage, current);
      const done = (current - first) * STEPS_A_ROUND;
      const batches = batchesOf(curriculum, Math.min(STEPS_A_ROUND, steps - done), recipe.batchTokens, random);
      let [syntax, order] = [0, 0];
      for (const [step, batch] of batches.entries()) {
        const losses = student.learn(batch, paceAt(done + step, steps), random);
        syntax += losses.syntax / batches.length;
        order += losses.order / batches.length;
        await setImmediate();
      }
      if (!Number.isFinite(syntax + order)) throw new Error(`Training diverged in round ${current + 1}.`);
      if ((current + 1) % ROUNDS_A_CHECKPOINT === 0 || current + 1 === end)
        writePackFile(
          course.checkpoint,
          { round: current + 1, state: student.save(), stageState } satisfies Checkpoint,
          0,
        );
      course.report(
        `stage ${stage + 1}, round ${current - first + 1} of ${rounds}: syntax ${syntax.toFixed(3)}, order ${order.toFixed(3)}`,
      );
    }
  }
  return student.pack();
}
