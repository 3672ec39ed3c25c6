/** What a worker keeps between jobs: each language's pack, and the checkers for the pairs that were last in use. */
import type { Checker } from '../engine/check/checker.ts';
import { languageOf } from '../engine/languages/languages.ts';
import type { Lesson } from '../engine/lessons/lesson.ts';
import { Precedents } from '../engine/lessons/precedents.ts';
import { startBackend } from '../engine/network/backend.ts';
import { Reader } from '../engine/reader/reader.ts';
import { unpackModel } from '../engine/network/reading-pack.ts';
import type { KnownSides, TransferModel } from '../engine/mistakes/order/transfer.ts';
import { Analyst } from '../engine/predict/analysis.ts';
import { Speller } from '../engine/spelling/speller.ts';
import { locale } from '../engine/wording/locale.ts';
import { glossesOf, lexiconOf, profiles, readingPack, usagePack } from '../packs/packs.ts';

/** A text's language, and what is known of its pair. */
export interface Setup<Sides extends KnownSides = TransferModel> {
  code: string;
  sides: Sides;
  /** Differs whenever `sides` does. */
  modelId: string;
  lessons: Lesson[];
}

/** Keeps what was made for the last few keys. A native sentence and its translation need one each. */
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

const packs = recent<Pick<Checker, 'language' | 'reader' | 'speller'>>(Infinity);
const checkers = recent<Checker>(3);
const analysts = recent<Analyst>(2);

async function packOf(code: string) {
  await startBackend('wasm');
  return packs(code, () => {
    const [language, lexicon] = [languageOf(code), lexiconOf(code)];
    const reader = new Reader(language, unpackModel(readingPack(code), lexicon));
    return { language, reader, speller: lexicon && new Speller(language, lexicon, () => usagePack(code)) };
  });
}

export const readerOf = async (code: string) => (await packOf(code)).reader;

const keyOf = ({ code, modelId, lessons }: Setup<KnownSides>) => JSON.stringify([code, modelId, lessons]);

export async function checkerFor<Sides extends KnownSides>(setup: Setup<Sides>): Promise<Checker<Sides>> {
  const untaught = { ...(await packOf(setup.code)), sides: setup.sides, profiles: profiles() };
  const lessons = setup.lessons.filter(({ language }) => language === setup.code);
  if (lessons.length === 0) return untaught;
  return checkers(keyOf(setup), () => ({
    ...untaught,
    precedents: new Precedents(lessons, untaught),
  })) as Checker<Sides>;
}

export async function analystFor(setup: Setup): Promise<Analyst> {
  const checker = await checkerFor(setup);
  const { native, target } = setup.sides;
  const glosses = () => (setup.code === target.code ? undefined : glossesOf(native.code, target.code));
  return analysts(locale() + keyOf(setup), () => new Analyst(checker, glosses()));
}
