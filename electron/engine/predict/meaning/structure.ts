import { checkSentences, type Checker } from '../../check/checker.ts';
import type { TransferModel } from '../../mistakes/order/transfer.ts';
import { inTargetOrder } from '../target-order.ts';
import { without, type Tree } from '../../syntax/tree.ts';
import { withinLimit } from '../../text/sentences.ts';
import { meaningOf, type Predicate } from './meaning.ts';
import { memoryLoadOf, type MemoryLoad } from './memory-load.ts';

/** The details of one sentence, as corrected. */
export interface Structure {
  meaning?: Predicate;
  tree: Tree;
  /** Its words before any correction. */
  typed: Tree;
  /** The sentence's own words, in each language's order. */
  load: Record<keyof TransferModel, MemoryLoad>;
}

/** No word moves past a comma, and one language's commas say nothing of another's order. */
const withoutPauses = (tree: Tree) => without(tree, ({ form }) => /^[,，、]$/.test(form));

export async function structureOf(sentence: string, checker: Checker<TransferModel>): Promise<Structure> {
  const { reader, language, taught, sides } = checker;
  const tokens = withinLimit((taught ?? reader).tokenize(sentence)).slice(0, 1);
  const isTarget = language.code === sides.target.code;
  const [{ tree: typed }] = await reader.read(tokens);
  const tree = isTarget ? (await checkSentences(tokens, checker))[0].reading.tree : typed;
  const reordered = inTargetOrder(
    withoutPauses(tree),
    language,
    isTarget ? { native: sides.target, target: sides.native } : sides,
  ).tree;
  const [target, native] = (isTarget ? [tree, reordered] : [reordered, tree]).map(memoryLoadOf);
  return { meaning: meaningOf(tree, language), tree, typed, load: { target, native } };
}
