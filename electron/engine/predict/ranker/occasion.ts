import type { Point } from '../../languages/marking.ts';
import type { Language } from '../../languages/language.ts';
import { rewrite } from '../../languages/rewrite.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { Kind } from '../../mistakes/kinds.ts';
import type { OrderingKey } from '../../mistakes/order/counts.ts';
import type { Edit } from '../../text/edit.ts';
import { bucketOf } from '../../text/hash.ts';
import type { Topic } from '../../mistakes/topics.ts';

/** A fact that the ranker can weigh. It is hashed, so that no word can be read from a model. */
export type Trait = number;
export const traitOf = (fact: string): Trait => bucketOf(0, fact, 2 ** 24);

/** A number as facts: one for each step that it reaches, so that neighbouring values share most of their weight. */
export const reaching = (name: string, value: number, steps: number[]) =>
  steps.flatMap((step) => (value >= step ? `${name} ≥ ${step}` : []));

/** The point on which the two languages may differ, where a mistake is made. */
export type Contrast =
  /** The orderings that a move turns round, and the one that it stops short of. */
  | { turned: OrderingKey[]; next?: OrderingKey; opensSentence: boolean }
  /** A mistake that muddles what the target marks, `omits` its word, or `adds` what the target does not mark. */
  | { point: Point; adds?: true; omits?: true }
  /** A set phrase: the languages that have the wrong one. */
  | { natives: string };

/** A place in a correct sentence where a learner may go wrong, and how. It is the same for every native language. */
export interface Occasion {
  kind: Kind;
  topic: Topic;
  edits: Edit[];
  traits: Trait[];
  contrast?: Contrast;
  /** Once a pair's bearing on it is known. */
  exposure?: number;
}

/** The sentence with the mistake made. Joining its words again would mend one of contraction. */
export const withMistake = (tree: Tree, { edits, kind }: Occasion, language: Language) =>
  rewrite(tree, edits, language, { joins: kind !== 'contraction' });
