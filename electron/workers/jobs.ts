/** The heavy work, as it runs inside a worker. Inputs and outputs are plain data. */
import { constants, getPriority, setPriority } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { checkSentences, type CheckedSentence } from '../engine/check/checker.ts';
import type { Kind } from '../engine/mistakes/kinds.ts';
import { materialFrom } from '../classroom/exercises.ts';
import { examplesFor } from '../engine/contrast/examples.ts';
import { wordExamplesFor } from '../engine/contrast/word-differences.ts';
import type { TagSettings } from '../engine/contrast/tag-settings.ts';
import type { Columns } from '../documents/files/essays.ts';
import type { UserFile } from '../documents/files/user-file.ts';
import { loadOf } from '../engine/predict/meaning/memory-load.ts';
import { structureOf } from '../engine/predict/meaning/structure.ts';
import { startBackend, type Backend } from '../engine/contrast/backend.ts';
import type { KnownSides } from '../engine/mistakes/order/transfer.ts';
import type { Corrected } from '../engine/predict/ranker/examples.ts';
import { revisionOf, type KnownSentences } from '../engine/predict/revision.ts';
import { joinedTree } from '../engine/syntax/tree.ts';
import { writeConllu } from '../engine/syntax/write-conllu.ts';
import { sentencesOf, withinLimit } from '../engine/text/sentences.ts';
import { extentOf, type Token } from '../engine/text/token.ts';
import { hasReader, profiles } from '../packs/packs.ts';
import type { ModelFolder } from '../translation/model-folder.ts';
import { analystFor, checkerFor, predictorFor, readerOf } from './checkers.ts';
import type { Setup } from './setup.ts';

/** Runs `work` once over the members of all lists, and deals its answers back out. */
async function together<Item, Answer>(
  lists: Item[][],
  work: (items: Item[]) => Promise<Answer[]>,
): Promise<Answer[][]> {
  const answers = await work(lists.flat());
  let next = 0;
  return lists.map(({ length }) => answers.slice(next, (next += length)));
}

/** Behind typing, but not so far that other busy programs starve it. Windows has no step between normal and below. */
const TRAINING_PRIORITY = process.platform === 'win32' ? constants.priority.PRIORITY_BELOW_NORMAL : 4;
const yieldToTyping = () => setPriority(Math.max(getPriority(), TRAINING_PRIORITY));

interface CheckRequest {
  texts: string[];
  setup: Setup<KnownSides>;
  kinds?: Kind[];
}

/** For each text, its sentences. */
async function checked({ texts, setup, kinds }: CheckRequest): Promise<(CheckedSentence & { tokens: Token[] })[][]> {
  const checker = await checkerFor(setup);
  const sentences = texts.map((text) => sentencesOf((checker.taught ?? checker.reader).tokenize(text)));
  return together(sentences, async (all) =>
    (await checkSentences(all, checker, kinds)).map((sentence, index) => ({ ...sentence, tokens: all[index] })),
  );
}

export const jobs = {
  async check(request: CheckRequest) {
    return (await checked(request)).map((sentences) => sentences.flatMap(({ findings }) => findings));
  },

  async checkEssay(request: CheckRequest) {
    return (await checked(request)).map((sentences) =>
      sentences.map(({ tokens, findings, reading }) => ({ ...extentOf(tokens), findings, load: loadOf(reading.tree) })),
    );
  },

  async parse({ texts, code, oneSentenceEach }: { texts: string[]; code: string; oneSentenceEach: boolean }) {
    const reader = await readerOf(code);
    const sentences = texts.map((text) => (oneSentenceEach ? withinLimit : sentencesOf)(reader.tokenize(text)));
    const parsed = await together(sentences, async (all) => (await reader.read(all)).map(({ tree }) => tree));
    return parsed.map((trees) =>
      (oneSentenceEach ? [joinedTree(trees)] : trees)
        .map((tree) => writeConllu(tree, reader.language.writing ?? {}))
        .join(''),
    );
  },

  async analyse({ texts, setup, kinds }: { texts: string[]; setup: Setup; kinds?: Kind[] }) {
    const analyst = await analystFor(setup, kinds);
    return Promise.all(texts.map((text) => analyst.analyse(text)));
  },

  async revise({ text, known, setup }: { text: string; known?: KnownSentences; setup: Setup }) {
    return revisionOf(await (await analystFor(setup, [])).analyse(text), known);
  },

  async structure({ sentence, setup }: { sentence: string; setup: Setup }) {
    return structureOf(sentence, await checkerFor(setup));
  },

  async examples({ setup }: { setup: Setup }) {
    const predictor = await predictorFor(setup);
    const order = examplesFor(predictor.sides, (text) => predictor.reader.tokenize(text));
    return { ...order, ...(await wordExamplesFor(predictor)) };
  },

  async material({ text, setup }: { text: string; setup: Setup }) {
    const [sentences] = await checked({ texts: [text], setup });
    return materialFrom(
      sentences.map(({ reading }) => reading),
      await predictorFor(setup),
    );
  },

  async translate({ model, sentences }: { model: ModelFolder; sentences: string[] }) {
    const { runModel } = await import('../translation/run-model.ts');
    return runModel(model, sentences);
  },

  async readEssays({ file, columns }: { file: UserFile; columns?: Columns }) {
    const { submissionsIn } = await import('../documents/files/essays.ts');
    return submissionsIn(file, columns);
  },

  async countCorpus({ code, files }: { code: string; files: UserFile[] }, report: (progress: number) => void) {
    const { userCorpus } = await import('../engine/contrast/user-corpus.ts');
    const reader = hasReader(code) ? await readerOf(code) : undefined;
    const { documentOf } = await import('../documents/files/documents.ts');
    const documents = await Promise.all(files.map((file) => documentOf({ ...file, language: code })));
    return userCorpus({ code, documents, reader, profiles: profiles(), report });
  },

  async learnFromClass({ sentences, setup }: { sentences: Corrected[]; setup: Setup }) {
    yieldToTyping();
    await startBackend('wasm');
    const { experienceOf } = await import('../engine/predict/ranker/class-experience.ts');
    return experienceOf(sentences, await predictorFor(setup));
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
    yieldToTyping();
    const started = await startBackend(backend);
    const { trainTagVectors } = await import('../engine/contrast/tag-network.ts');
    return { run: await trainTagVectors(corpora, settings, run, setImmediate), backend: started };
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
