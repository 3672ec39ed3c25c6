/** What a worker keeps between jobs: each language's pack, and the checkers for the pairs that were last in use. */
import type { Checker } from '../engine/check/checker.ts';
import { LearnedLessons } from '../engine/check/lessons/learned.ts';
import type { Network } from '../engine/reader/network.ts';
import type { KnownSides } from '../engine/mistakes/order/transfer.ts';
import { Analyst } from '../engine/predict/analyst.ts';
import type { Glossary } from '../engine/predict/glossary.ts';
import type { Predictor } from '../engine/predict/mistakes.ts';
import { Ranker } from '../engine/predict/ranker/ranker.ts';
import type { Kind } from '../engine/mistakes/kinds.ts';
import { locale } from '../engine/wording/locale.ts';
import { builtInExperience, glossesOf, profiles } from '../packs/packs.ts';
import { calibrationOf, openNetwork, ruleWeightsOf, toolsFor } from '../packs/reader-files.ts';
import { setupKey, type Setup } from './setup.ts';

/** Keeps what was made for the last few keys. A native sentence, its translation and their predictions need one each. */
function recent<Value>(size: number) {
  const kept = new Map<string, Value>();
  return (key: string, make: () => Value): Value => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    for (const oldest of [...kept.keys()].slice(0, Math.max(0, kept.size + 1 - size))) kept.delete(oldest);
    kept.set(key, value);
    return value;
  };
}

const packs = recent<Promise<Omit<Checker, 'sides' | 'profiles'>>>(Infinity);
const checkers = recent<Promise<Checker>>(3);
const rankers = recent<Ranker>(2);
const analysts = recent<Analyst>(4);
const glossaries = recent<Promise<Glossary | undefined>>(1);
let network: Promise<Network> | undefined;

const packOf = (code: string) =>
  packs(code, async () => ({
    ...toolsFor(await (network ??= openNetwork()), code),
    calibration: calibrationOf(code),
    ruleWeights: ruleWeightsOf(code),
  }));

export const readerOf = async (code: string) => (await packOf(code)).reader;

export async function checkerFor<Sides extends KnownSides>(setup: Setup<Sides>): Promise<Checker<Sides>> {
  const untaught = { ...(await packOf(setup.code)), sides: setup.sides, profiles: profiles() };
  const lessons = setup.lessons.filter(({ language }) => language === setup.code);
  if (lessons.length === 0) return untaught;
  const checker = checkers(setupKey(setup), async () => ({
    ...untaught,
    taught: await LearnedLessons.from(lessons, untaught),
  }));
  return checker as Promise<Checker<Sides>>;
}

const glossaryOf = (native: string, target: string) =>
  glossaries(`${native} ${target}`, async () => {
    const [glosses, back] = [glossesOf(native, target), glossesOf(target, native)];
    return glosses && back && { glosses, back, target: await packOf(target) };
  });

export async function predictorFor(setup: Setup): Promise<Predictor> {
  const { sides, experience, modelId } = setup;
  const ranker = rankers(
    modelId,
    () => new Ranker(sides, [builtInExperience(sides.target.code), experience ?? []].flat()),
  );
  return { ...(await checkerFor(setup)), ranker };
}

export async function analystFor(setup: Setup, kinds?: Kind[]): Promise<Analyst> {
  const predictor = await predictorFor(setup);
  const { native, target } = setup.sides;
  const glossary = setup.code === target.code ? undefined : await glossaryOf(native.code, target.code);
  return analysts(
    JSON.stringify([locale(), kinds, setupKey(setup)]),
    () => new Analyst(predictor, { glossary, kinds }),
  );
}
