/** Every operation, declared once. The window, the loopback server and the command line all go through `perform`. */
import { z } from 'zod';
import type { Calque } from './app/calque.ts';
import { compareModels, differencesCsv, differencesOf, namesIn } from './app/differences.ts';
import { DEFAULT_TAG_SETTINGS, OBJECTIVES, TAG_SETTING_RANGES } from './engine/contrast/tag-settings.ts';
import { LIMITS } from './engine/limits.ts';
import { allEvidence } from './engine/order/evidence.ts';
import { Refusal } from './engine/refusal.ts';
import { attempt, valueOf, type Result } from './result.ts';

const operation = <Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, calque: Calque) => Output,
) => ({
  input: z.object(shape),
  run,
});

const code = z.string().max(40);
const pair = { native: code, target: code };
const texts = z.array(z.string());
const modelId = z.string().max(40);
const entry = { id: z.int() };
const files = z
  .array(
    z.object({
      name: z.string().max(500),
      base64: z.string().max(Math.ceil(LIMITS.fileBytes / 3) * 4, `larger than ${LIMITS.fileBytes / 1e6} MB`),
    }),
  )
  .transform((sent) => sent.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })));

const setting = (name: keyof typeof TAG_SETTING_RANGES) =>
  z.int().min(TAG_SETTING_RANGES[name].min).max(TAG_SETTING_RANGES[name].max).default(DEFAULT_TAG_SETTINGS[name]);
const tagSettings = z.object({
  vectorSize: setting('vectorSize'),
  cellSize: setting('cellSize'),
  runs: setting('runs'),
  seed: setting('seed'),
  objective: z.enum(OBJECTIVES).default(DEFAULT_TAG_SETTINGS.objective),
});

function found<Value>(value: Value | undefined | false): Value {
  if (!value) throw new Refusal('usage', 'That analysis is no longer in the library.');
  return value;
}

export const operations = {
  // Languages and the pair.
  languages: operation({}, (_, { languages }) => languages.all()),
  typology: operation({}, (_, { languages }) =>
    languages.all().map((language) => {
      const evidence = Object.entries(allEvidence(languages.corpus(language.code).statistics));
      return { ...language, order: Object.fromEntries(evidence.map(([id, { share }]) => [id, share])) };
    }),
  ),
  addLanguage: operation(
    {
      code: z.string().regex(/^[a-z]{2,3}(-[a-z\d]{1,8})*$/, 'expected a code like “hu” or “de-ch”'),
      name: z.string().trim().min(1).max(60),
      files,
    },
    async ({ code, name, files }, { languages, readers, store }) => {
      const taken = languages.all().find((language) => language.code === code || language.name === name);
      if (taken) throw new Refusal('usage', `Calque already has ${taken.name} (${taken.code}).`);
      store().languages.add(code, name, await readers.run('countCorpus', { code, files }));
    },
  ),
  removeLanguage: operation({ code }, ({ code }, { languages, store }) => {
    if (!languages.get(code).added) throw new Refusal('usage', 'Only a language that was added can be removed.');
    store().languages.remove(code);
  }),
  chosenPair: operation({}, (_, { store }) => store().settings.pair()),
  choosePair: operation(pair, (chosen, { models, store }) => {
    models.inUse(chosen);
    store().settings.setPair(chosen);
  }),

  // Texts. Each gets a result of its own.
  check: operation({ target: code, native: code.optional(), texts }, ({ texts, target, native }, calque) =>
    calque.texts.check(texts, target, native),
  ),
  analyse: operation({ ...pair, typedIn: code.optional(), texts }, (input, calque) =>
    calque.texts.analyse(input.texts, input, input.typedIn),
  ),
  parse: operation(
    { language: code, texts, oneSentenceEach: z.boolean() },
    ({ texts, language, oneSentenceEach }, calque) => calque.texts.parse(texts, language, oneSentenceEach),
  ),

  // Differences, from the pair's model in use unless another is named.
  differences: operation({ ...pair, model: modelId.optional() }, (input, { models, readers }) =>
    differencesOf(input.model ? models.get(input.model) : models.inUse(input), readers),
  ),
  differencesCsv: operation({ ...pair, model: modelId.optional() }, async (input, calque): Promise<string> =>
    differencesCsv(await operations.differences.run(input, calque)),
  ),

  // Training. The first two answer when they have finished.
  completeModel: operation(pair, (input, { models, trainings }) => trainings.complete(models.inUse(input))),
  trainModel: operation(
    {
      ...pair,
      nativeFiles: files.prefault([]),
      targetFiles: files.prefault([]),
      learnersTexts: z.boolean().default(false),
      settings: tagSettings.prefault({}),
    },
    (request, { languages, models, trainings, store }) => {
      const isFromPacks = request.nativeFiles.length + request.targetFiles.length === 0;
      if (request.learnersTexts && request.nativeFiles.length === 0)
        throw new Refusal('usage', 'Choose the learners’ texts first.');
      if (isFromPacks) languages.checkPair(request);
      else for (const code of [request.native, request.target]) languages.get(code);
      const same = isFromPacks && models.findFromPacks(request, request.settings);
      if (!same) return trainings.train(request);
      store().models.use(same);
      return trainings.complete(same);
    },
  ),
  trainingProgress: operation(pair, (input, { trainings }) => trainings.progress(input)),
  cancelTraining: operation(pair, (input, { trainings }) => trainings.cancel(input)),

  // Stored models.
  models: operation(pair, (input, { store }) => {
    const inUse = store().models.idInUse(input);
    return store()
      .models.list(input)
      .map((model) => ({ ...model, inUse: model.id === inUse }));
  }),
  useModel: operation({ id: modelId }, ({ id }, { models, store }) => store().models.use(models.get(id))),
  deleteModel: operation({ id: modelId }, ({ id }, { models }) => models.remove(id)),
  compareModels: operation({ first: modelId, second: modelId }, ({ first, second }, { models }) =>
    compareModels(models.get(first), models.get(second)),
  ),

  // The library.
  saveAnalysis: operation(
    { ...pair, typedIn: code.optional(), text: z.string() },
    async (input, { texts, models, store }) => {
      const [analysis] = await texts.analyse([input.text], input, input.typedIn);
      return store().library.save(input, namesIn(models.inUse(input)), valueOf(analysis));
    },
  ),
  listAnalyses: operation(
    { search: z.string().max(500).default(''), pair: z.object(pair).optional(), limit: z.int().min(1).default(100) },
    (query, { store }) => store().library.list(query),
  ),
  openAnalysis: operation(entry, ({ id }, { store }) => found(store().library.open(id))),
  deleteAnalysis: operation(entry, ({ id }, { store }) => void found(store().library.remove(id))),
  restoreAnalysis: operation(entry, ({ id }, { store }) => void found(store().library.restore(id))),
};

export type OperationName = keyof typeof operations;
export type Input<Name extends OperationName> = z.input<(typeof operations)[Name]['input']>;
export type Output<Name extends OperationName> = Awaited<ReturnType<(typeof operations)[Name]['run']>>;

/** How every host reaches the operations. It never throws. */
export type Transport = (name: OperationName, input: unknown) => Promise<Result<unknown>>;

export const perform = (calque: Calque, name: unknown, input: unknown): Promise<Result<unknown>> =>
  attempt<unknown>(() => {
    if (typeof name !== 'string' || !Object.hasOwn(operations, name)) throw new Refusal('usage', 'Unknown operation.');
    const chosen = operations[name as OperationName];
    const parsed = chosen.input.safeParse(input);
    if (!parsed.success)
      throw new Refusal(
        'usage',
        parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
      );
    return chosen.run(parsed.data as never, calque);
  });
