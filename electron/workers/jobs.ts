/** The heavy work, as it runs inside a worker. Inputs and outputs are plain data. */
import { constants, getPriority, setPriority } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { checkSentences } from '../engine/check/check.ts';
import { isAcceptable, materialFrom } from '../engine/classroom/exercises.ts';
import { examplesFor } from '../engine/contrast/examples.ts';
import type { TagSettings } from '../engine/contrast/tag-settings.ts';
import type { Columns } from '../engine/files/essays.ts';
import type { UserFile } from '../engine/files/user-file.ts';
import { languageOf } from '../engine/language/languages.ts';
import { startBackend, type Backend } from '../engine/network/backend.ts';
import { Reader } from '../engine/network/reader.ts';
import { unpackModel } from '../engine/network/reading-pack.ts';
import type { KnownSides, Side, TransferModel } from '../engine/order/transfer.ts';
import { Analyst } from '../engine/predict/analysis.ts';
import { revisionOf, type Held } from '../engine/predict/revision.ts';
import { joinedTree } from '../engine/syntax/tree.ts';
import { writeConllu } from '../engine/syntax/write-conllu.ts';
import { sentencesOf, withinLimit } from '../engine/text/sentences.ts';
import { extentOf } from '../engine/text/token.ts';
import { hasReader, profiles, readingPack } from '../packs/packs.ts';

const readers = new Map<string, Reader>();

async function readerOf(code: string): Promise<Reader> {
  await startBackend('wasm');
  const reader = readers.get(code) ?? new Reader(languageOf(code), unpackModel(readingPack(code)));
  readers.set(code, reader);
  return reader;
}

/** Runs `work` once over the members of all lists, and deals its answers back out. */
function together<Item, Answer>(lists: Item[][], work: (items: Item[]) => Answer[]): Answer[][] {
  const answers = work(lists.flat());
  let next = 0;
  return lists.map(({ length }) => answers.slice(next, (next += length)));
}

/** Only the latest is kept: a user types in one language, for one pair, at a time. */
let latest: { key: string; analyst: Analyst } | undefined;

interface AnalystRequest {
  code: string;
  model: TransferModel;
  modelId: string;
}

async function analystFor({ code, model, modelId }: AnalystRequest): Promise<Analyst> {
  const [reader, key] = [await readerOf(code), `${code} ${modelId}`];
  if (latest?.key !== key) latest = { key, analyst: new Analyst(reader, model, profiles()) };
  return latest.analyst;
}

export const jobs = {
  async check({ texts, sides }: { texts: string[]; sides: KnownSides }) {
    const reader = await readerOf(sides.target.code);
    const sentences = texts.map((text) => sentencesOf(reader.tokenize(text)));
    return together(sentences, (all) =>
      checkSentences(all, reader, sides, profiles()).map(({ findings }, index) => ({
        ...extentOf(all[index]),
        findings,
      })),
    );
  },

  async parse({ texts, code, oneSentenceEach }: { texts: string[]; code: string; oneSentenceEach: boolean }) {
    const reader = await readerOf(code);
    const sentences = texts.map((text) => (oneSentenceEach ? withinLimit : sentencesOf)(reader.tokenize(text)));
    return together(sentences, (all) => reader.read(all).map(({ tree }) => tree)).map((trees) =>
      (oneSentenceEach ? [joinedTree(trees)] : trees)
        .map((tree) => writeConllu(tree, reader.language.writing ?? {}))
        .join(''),
    );
  },

  async analyse({ texts, ...wanted }: AnalystRequest & { texts: string[] }) {
    const analyst = await analystFor(wanted);
    return texts.map((text) => analyst.analyse(text));
  },

  async revise({ text, held, ...wanted }: AnalystRequest & { text: string; held?: Held }) {
    return revisionOf((await analystFor(wanted)).analyse(text), held);
  },

  async examples({ model }: { model: TransferModel }) {
    return examplesFor(await readerOf(model.target.code), model);
  },

  async material({ text, model }: { text: string; model: TransferModel }) {
    const reader = await readerOf(model.target.code);
    const checked = checkSentences(sentencesOf(reader.tokenize(text)), reader, model, profiles());
    return materialFrom(
      checked.map(({ tree }) => tree),
      reader,
      model,
    );
  },

  async judgeOrder({ answer, right, target }: { answer: string; right: string; target: Side }) {
    return isAcceptable(answer, right, await readerOf(target.code), target);
  },

  async readEssays({ file, columns }: { file: UserFile; columns?: Columns }) {
    const { submissionsIn } = await import('../engine/files/essays.ts');
    return submissionsIn(file, columns);
  },

  async countCorpus({ code, files }: { code: string; files: UserFile[] }, report: (progress: number) => void) {
    const { userCorpus } = await import('../engine/corpus/user-corpus.ts');
    const reader = hasReader(code) ? await readerOf(code) : undefined;
    return userCorpus({ code, files, reader, profiles: profiles(), report });
  },

  async trainTagVectors({
    corpora,
    settings,
    run,
    backend,
  }: {
    corpora: [Uint8Array, Uint8Array];
    settings: TagSettings;
    run: number;
    backend: Backend;
  }) {
    // Typing must stay quick while this runs.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    const started = await startBackend(backend);
    const { trainTagVectors } = await import('../engine/contrast/tag-network.ts');
    return { run: await trainTagVectors(corpora, settings, run, setImmediate), backend: started };
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
