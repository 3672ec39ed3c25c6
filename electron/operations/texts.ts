import * as z from 'zod';
import { KINDS } from '../engine/mistakes/kinds.ts';
import { BOXES } from '../store/settings.ts';
import { code, operation, pair, sentence } from './operation.ts';

const texts = z.array(z.string());
const kinds = z.array(z.enum(KINDS)).optional();

/** Of several texts, each gets a result of its own. */
export const textOperations = {
  check: operation(
    { target: code, native: code.optional(), texts, kinds },
    ({ texts, target, native, kinds }, calque) => calque.texts.check(texts, target, native, kinds),
  ),

  analyse: operation({ ...pair, typedIn: code.optional(), texts, kinds }, (input, calque) =>
    calque.texts.analyse(input.texts, input, input.typedIn, input.kinds),
  ),

  /** `analyse` without its predictions, for the one text that is being typed. */
  revise: operation(
    {
      ...pair,
      typedIn: code.optional(),
      text: z.string(),
      known: z.object({ language: code, sentences: texts }).optional(),
    },
    ({ text, typedIn, known, ...chosen }, calque) => {
      calque.trainings.giveWayToTyping();
      return calque.texts.revise(text, chosen, typedIn, known);
    },
  ),

  typedTexts: operation({}, (_, { storage }) => storage.store.typed.list()),
  keepTyped: operation({ box: z.enum(BOXES), about: z.string(), text: z.string() }, (typed, { storage }) =>
    storage.store.typed.keep(typed),
  ),

  triesFirst: operation({}, (_, { storage }) => storage.store.settings.get('triesFirst') ?? false),
  chooseTriesFirst: operation({ triesFirst: z.boolean() }, ({ triesFirst }, { storage }) =>
    storage.store.settings.set('triesFirst', triesFirst),
  ),

  structure: operation({ ...pair, language: code, sentence }, ({ sentence, language, ...chosen }, calque) =>
    calque.texts.structure(sentence, chosen, language),
  ),

  parse: operation(
    { language: code, texts, oneSentenceEach: z.boolean() },
    ({ texts, language, oneSentenceEach }, calque) => calque.texts.parse(texts, language, oneSentenceEach),
  ),
};
