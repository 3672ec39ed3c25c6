/** Turns trees into the batches that the network learns from. */
import type { Language } from '../../electron/engine/languages/language.ts';
import type { Lexicon } from '../../electron/engine/lexicon/lexicon.ts';
import type { Habits } from '../../electron/engine/mistakes/order/habits.ts';
import type { Setting } from '../../electron/engine/mistakes/order/phrases.ts';
import type { Random } from '../../electron/engine/random.ts';
import { ROOT, type Tree } from '../../electron/engine/syntax/tree.ts';
import type { Nursery } from './graft.ts';
import { misinflect } from './misinflect.ts';
import { misorder } from './misorder.ts';
import { mistype, omit, runOn, type Families, type TypedWord } from './mistype.ts';

/** A sentence to learn from, and how far to trust what is said of it. */
export interface Source {
  tree: Tree;
  /** From a treebank, rather than from the network's own reading. */
  isGold: boolean;
  hasFeatures: boolean;
  hasOrdinaryOrder: boolean;
}

/** A source as a learner might have typed it. The words' `start` still gives their true order. */
export interface Lesson extends Source {
  tree: TypedWord[];
}

/** Lessons of one length together; see `Group`. */
export type Batch = Lesson[][];

export interface Curriculum {
  target: Language;
  targetHabits: Habits;
  /** The habits of the learners whose mistakes are imitated; common native languages appear several times. */
  natives: Habits[];
  gold: Source[];
  everyday: Source[];
  /** The share of tokens to take from treebanks. */
  goldShare: number;
  families: Families;
  /** The ways of running two sentences together. */
  links: string[][];
  /** For a language whose agreement is checked. */
  agreement?: { lexicon: Lexicon; nursery: Nursery };
}

const MISORDERED_SHARE = 0.5;
const OVERUSE_SHARE = 0.15;
const RUN_ON_SHARE = 0.18;
const GRAFTED_SHARE = 0.22;
const MISINFLECTED_SHARE = 0.35;
const GROUP_TOKENS = 320;

const isStatement = (tree: Tree) => /^[.。]$/.test(tree.at(-1)?.form ?? '') && tree.at(-1)?.head !== ROOT;

/** A learner who has met the target's rules but mixes up where they hold: inversion in a statement, say. */
function overusing(target: Habits, random: Random): Habits {
  const setting = random.pick<Setting>(['statement', 'fronted', 'subordinate', 'open-question']);
  return (ordering) => target(ordering.setting === 'phrase' ? ordering : { ...ordering, setting });
}

/** The longer of two, since everyday sentences seldom have a second clause. */
const pickLonger = (sources: Source[], random: Random) =>
  [random.pick(sources), random.pick(sources)].reduce((a, b) =>
    b.tree.length > a.tree.length && random.chance(0.7) ? b : a,
  );

function lessonFrom(source: Source, curriculum: Curriculum, random: Random): Lesson {
  const { target, targetHabits, natives, everyday, links, families, agreement } = curriculum;
  let { tree, hasOrdinaryOrder } = source;
  if (agreement && !source.isGold && random.chance(GRAFTED_SHARE)) {
    tree = agreement.nursery.graft(tree, random);
    hasOrdinaryOrder = tree === source.tree;
  }
  if (!source.isGold && random.chance(RUN_ON_SHARE)) {
    const second = random.pick(everyday).tree;
    if (isStatement(tree) && isStatement(second)) tree = runOn(tree, second, random.pick(links));
  }
  if (agreement && random.chance(hasOrdinaryOrder ? MISINFLECTED_SHARE : 0.6))
    do tree = misinflect(tree, target, agreement.lexicon, random);
    while (random.chance(Math.min(0.3, tree.length / 80)));
  tree = omit(tree, random);
  if (hasOrdinaryOrder && random.chance(MISORDERED_SHARE)) {
    const learner = {
      target,
      targetHabits,
      nativeHabits: random.chance(OVERUSE_SHARE) ? overusing(targetHabits, random) : random.pick(natives),
    };
    do tree = misorder(tree, learner, random);
    while (random.chance(Math.min(0.35, tree.length / 70)));
  }
  return { ...source, hasOrdinaryOrder, tree: mistype(tree, families, random) };
}

/** Fresh lessons for `count` steps of about `batchTokens` each. */
export function batchesOf(curriculum: Curriculum, count: number, batchTokens: number, random: Random): Batch[] {
  const lessons: Lesson[] = [];
  for (let [tokens, goldTokens] = [0, 0]; tokens < count * batchTokens;) {
    const isGold = curriculum.everyday.length === 0 || goldTokens <= curriculum.goldShare * tokens;
    const lesson = lessonFrom(
      isGold ? random.pick(curriculum.gold) : pickLonger(curriculum.everyday, random),
      curriculum,
      random,
    );
    lessons.push(lesson);
    tokens += lesson.tree.length + 1;
    if (isGold) goldTokens += lesson.tree.length + 1;
  }

  const groups = [...Map.groupBy(lessons, ({ tree }) => tree.length + 1)].flatMap(([length, members]) => {
    const size = Math.ceil(GROUP_TOKENS / length);
    return Array.from({ length: Math.ceil(members.length / size) }, (_, index) =>
      members.slice(index * size, (index + 1) * size),
    );
  });
  const batches = Array.from({ length: Math.min(count, groups.length) }, (): Batch => []);
  random.shuffled(groups).forEach((group, index) => batches[index % batches.length].push(group));
  return batches;
}
