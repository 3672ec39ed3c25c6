import * as z from 'zod';
import type { Calque } from '../app/calque.ts';
import { compareModels, differencesCsv, differencesOf } from '../app/differences.ts';
import { DEFAULT_TAG_SETTINGS, OBJECTIVES, TAG_SETTING_RANGES } from '../engine/contrast/tag-settings.ts';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import type { Pair } from '../engine/languages/pair.ts';
import { file, operation, pair } from './operation.ts';

const id = z.string().max(40);
const files = z.array(file).default([]);

const setting = (name: keyof typeof TAG_SETTING_RANGES) =>
  z.int().min(TAG_SETTING_RANGES[name].min).max(TAG_SETTING_RANGES[name].max).default(DEFAULT_TAG_SETTINGS[name]);
const settings = z.object({
  vectorSize: setting('vectorSize'),
  cellSize: setting('cellSize'),
  runs: setting('runs'),
  seed: setting('seed'),
  objective: z.enum(OBJECTIVES).default(DEFAULT_TAG_SETTINGS.objective),
});

/** From the pair's model in use, unless another is named. */
const differences = (input: Pair & { model?: string }, { models, classModels, readers }: Calque) => {
  const model = input.model ? models.get(input.model) : models.inUse(input);
  return differencesOf(model, classModels.inUse(model), readers);
};

export const modelOperations = {
  differences: operation({ ...pair, model: id.optional() }, differences),
  differencesCsv: operation({ ...pair, model: id.optional() }, async (input, calque) =>
    differencesCsv(await differences(input, calque), calque.trainings.progress(input)?.provisional),
  ),

  // These two answer when the training has finished.
  completeModel: operation(pair, (input, { models, trainings }) => trainings.complete(models.inUse(input))),
  trainModel: operation(
    {
      ...pair,
      nativeFiles: files,
      targetFiles: files,
      learnersTexts: z.boolean().default(false),
      settings: settings.prefault({}),
    },
    (request, { languages, models, trainings, storage }) => {
      const isFromPacks = request.nativeFiles.length + request.targetFiles.length === 0;
      if (request.learnersTexts && request.nativeFiles.length === 0)
        throw new Refusal('usage', strings.refusals.training.noLearnersTexts);
      if (isFromPacks) languages.checkPair(request);
      else for (const code of [request.native, request.target]) languages.get(code);
      const same = isFromPacks && models.findFromPacks(request, request.settings);
      if (!same) return trainings.train(request);
      storage.store.models.use(same);
      return trainings.complete(same);
    },
  ),
  trainingProgress: operation(pair, (input, { trainings }) => trainings.progress(input)),
  trainings: operation({}, (_, { trainings }) => trainings.all()),
  cancelTraining: operation(pair, (input, { trainings }) => trainings.cancel(input)),

  classModel: operation(pair, (input, { classModels }) => classModels.summaryOf(input)),
  useClassModel: operation({ ...pair, isWanted: z.boolean() }, (input, { classModels }) =>
    classModels.choose(input, input.isWanted),
  ),
  /** Answers when every pair's model is up to date, with the pairs whose model has changed. */
  learnFromClasses: operation({}, (_, { classModels }) => classModels.refresh()),

  models: operation(pair, (input, { storage: { store } }) => {
    const inUse = store.models.idInUse(input);
    return store.models.list(input).map((model) => ({ ...model, inUse: model.id === inUse }));
  }),
  useModel: operation({ id }, ({ id }, { models, storage }) => storage.store.models.use(models.get(id))),
  deleteModel: operation({ id }, ({ id }, { models }) => models.remove(id)),
  compareModels: operation({ first: id, second: id }, ({ first, second }, { models }) =>
    compareModels(models.get(first), models.get(second)),
  ),
};
