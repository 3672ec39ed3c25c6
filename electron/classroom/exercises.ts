/** Correct sentences, with the mistakes that exercises can be made of. */
import { proofsOf, type Checker } from '../engine/check/checker.ts';
import type { TransferModel } from '../engine/mistakes/order/transfer.ts';
import { mistakesIn, type Mistake } from '../engine/predict/mistakes.ts';
import type { Tree } from '../engine/syntax/tree.ts';
import { textOf } from '../engine/text/token.ts';
import { formMistakesIn } from './form-mistakes.ts';

export interface Material {
  right: string;
  /** At least one, the likeliest first. Each is one that the checker flags and undoes. */
  mistakes: Mistake[];
}

/** In log-odds. A worksheet is printed, so a mistake on it must be surer than a finding. */
const SURER = 1;

/** For each sentence, the predicted mistakes of order that the checker surely undoes. */
async function orderMistakesIn(trees: Tree[], checker: Checker<TransferModel>): Promise<Mistake[][]> {
  const predicted = await mistakesIn(trees, checker);
  const sentences = predicted.flat().map(({ text }) => checker.reader.tokenize(text));
  const proofs = await proofsOf(sentences, checker, ['order']);
  let next = 0;
  return trees.map((tree, index) =>
    predicted[index].filter(() => {
      const { reading, corrections } = proofs[next++];
      const isSure = (corrections.at(0)?.score ?? 0) > checker.calibration.first.move + SURER;
      return isSure && textOf(reading.tokens) === textOf(tree);
    }),
  );
}

/** Material from those correct sentences that invite a mistake which is surely one. */
export async function materialFrom(trees: Tree[], checker: Checker<TransferModel>): Promise<Material[]> {
  const [misordered, miswritten] = [await orderMistakesIn(trees, checker), await formMistakesIn(trees, checker)];
  return trees
    .map((tree, index) => ({ right: textOf(tree), mistakes: [...misordered[index], ...miswritten[index]] }))
    .filter(({ mistakes }) => mistakes.length > 0);
}
