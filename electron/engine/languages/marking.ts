/** What a language marks, besides its order: the things that a speaker of another may never have had to think of. */
import { isVerbal, under, type Tree, type Word } from '../syntax/tree.ts';
import { plain } from '../text/letters.ts';
import type { Language } from './language.ts';
import { featuresOfNative, type NativeFeature } from './typology.ts';

interface Count {
  /** The words that could show it. */
  among: (word: Word, at: number, tree: Tree) => boolean;
  shows: (word: Word, at: number, tree: Tree, language: Language) => boolean;
  /** In a tree without features, a missing one is not an absent one. */
  needsFeatures?: true;
}

const isNoun = ({ tag }: Word) => tag === 'NOUN';
const has = (tree: Tree, at: number, relation: RegExp) => under(tree, at, relation).length > 0;
const isArticle = (word: Word, { articles, writing }: Language) =>
  word.features.PronType === 'Art' || Boolean(articles?.has(word) || writing?.fusedArticles?.has(plain(word.form)));

const COUNTS = {
  articles: {
    among: isNoun,
    shows: ({ features }, at, tree, language) =>
      features.Definite === 'Def' || under(tree, at, /^(det|case)/).some((other) => isArticle(tree[other], language)),
  },
  subjects: {
    // A noun is spoken in every language; it is the pronoun that may not be.
    among: ({ tag, relation, features }, at, tree) =>
      tag === 'VERB' &&
      /^(root|ccomp)/.test(relation) &&
      features.Mood !== 'Imp' &&
      under(tree, at, /^[nc]subj/).every((subject) => tree[subject].tag === 'PRON'),
    shows: (_, at, tree) => has(tree, at, /^(nsubj|expl$|expl:subj)/),
  },
  copulas: {
    among: ({ tag, relation }, at, tree) => /^(ADJ|NOUN)$/.test(tag) && relation === 'root' && has(tree, at, /^nsubj/),
    shows: (_, at, tree) => has(tree, at, /^cop/),
  },
  cases: { among: isNoun, shows: ({ features: { Case = 'Nom' } }) => Case !== 'Nom', needsFeatures: true },
  genders: { among: isNoun, shows: ({ features }) => features.Gender !== undefined, needsFeatures: true },
  plurals: { among: isNoun, shows: ({ features }) => features.Number === 'Plur', needsFeatures: true },
  tenses: { among: isVerbal, shows: ({ features }) => features.Tense !== undefined, needsFeatures: true },
} satisfies Record<string, Count>;

/** For each, the share of the words that could show it and do. It is left out where too few could be counted. */
export type Marking = Partial<Record<keyof typeof COUNTS, number>>;

const FEWEST_EXAMPLES = 100;
/** Of a tree's words. Where fewer have features, they were not annotated. */
const ANNOTATED = 0.25;

export class MarkingCounter {
  readonly #language: Language;
  readonly #counts = Object.entries<Count>(COUNTS).map(([point, count]) => ({ point, ...count, could: 0, did: 0 }));

  constructor(language: Language) {
    this.#language = language;
  }

  add(tree: Tree): void {
    const hasFeatures =
      tree.filter(({ features }) => Object.keys(features).length > 0).length > ANNOTATED * tree.length;
    for (const count of this.#counts.filter(({ needsFeatures }) => hasFeatures || !needsFeatures))
      tree.forEach((word, at) => {
        if (!count.among(word, at, tree)) return;
        count.could++;
        count.did += Number(count.shows(word, at, tree, this.#language));
      });
  }

  get marking(): Marking {
    const counted = this.#counts.filter(({ could }) => could >= FEWEST_EXAMPLES);
    return Object.fromEntries(counted.map(({ point, could, did }) => [point, Number((did / could).toFixed(3))]));
  }
}

/** Treebanks cannot show the last three. */
export const POINTS = [...(Object.keys(COUNTS) as (keyof Marking)[]), 'persons', 'helpers', 'perfects'] as const;
export type Point = (typeof POINTS)[number];

/** Where reference grammars say that a language has none of it, that settles it. */
const LACKED: Partial<Record<Point, NativeFeature>> = {
  articles: 'noArticles',
  cases: 'noCases',
  genders: 'noGender',
  plurals: 'noPluralEndings',
  tenses: 'noVerbEndings',
  persons: 'noPersonEndings',
  helpers: 'noHelpingDo',
  perfects: 'onePerfectAuxiliary',
};

export interface Marked {
  code: string;
  marking?: Marking;
}

/** Nothing, where it is not known. */
export function markingOf({ code, marking = {} }: Marked, point: Point): number | undefined {
  if (featuresOfNative(code).some((feature) => feature === LACKED[point])) return 0;
  return point in COUNTS ? marking[point as keyof Marking] : 1;
}

/** From 1, where only the target marks it, to -1, where only the native language does. It is 0 where that is not known. */
export function gapOn(point: Point, sides: Record<'native' | 'target', Marked>): number {
  const [native, target] = [markingOf(sides.native, point), markingOf(sides.target, point)];
  return native === undefined || target === undefined ? 0 : (target - native) / Math.max(target, native, 0.05);
}
