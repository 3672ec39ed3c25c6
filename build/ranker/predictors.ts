import { trainTransferModel } from '../../electron/engine/mistakes/order/transfer.ts';
import type { Predictor } from '../../electron/engine/predict/mistakes.ts';
import { Ranker, type Experience } from '../../electron/engine/predict/ranker/ranker.ts';
import { orderPack } from '../../electron/packs/packs.ts';
import { checkerFor } from '../../electron/workers/checkers.ts';

/** A pair's predictor that knows only what it is given. */
export async function predictorOf(native: string, target: string, experiences: Experience[]): Promise<Predictor> {
  const [first, second] = [native, target].map((code) => ({ code, statistics: orderPack(code).statistics }));
  const sides = trainTransferModel(first, second);
  return {
    ...(await checkerFor({ code: target, sides, modelId: '', lessons: [] })),
    ranker: new Ranker(sides, experiences),
  };
}
