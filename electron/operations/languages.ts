import * as z from 'zod';
import { allEvidence } from '../engine/mistakes/order/evidence.ts';
import { Refusal } from '../engine/refusal.ts';
import { locale, localeFor, LOCALES, setLocale } from '../engine/wording/locale.ts';
import { strings } from '../engine/wording/strings.ts';
import { code, file, name, operation, pair } from './operation.ts';

export const languageOperations = {
  languages: operation({}, (_, { languages }) => languages.all()),

  typology: operation({}, (_, { languages }) =>
    languages.all().map((language) => {
      const evidence = Object.entries(allEvidence(languages.corpus(language.code).statistics, language.code));
      return { ...language, order: Object.fromEntries(evidence.map(([id, { share }]) => [id, share])) };
    }),
  ),

  addLanguage: operation(
    {
      code: z.string().regex(/^[a-z]{2,3}(-[a-z\d]{1,8})*$/, 'expected a code like “hu” or “de-ch”'),
      name: name.min(1),
      files: z.array(file),
    },
    async ({ code, name, files }, { languages, readers, storage }) => {
      const taken = languages.all().find((language) => language.code === code || language.name === name);
      if (taken)
        throw new Refusal('usage', strings.refusals.languages.taken({ language: taken.name, code: taken.code }));
      const corpus = await readers.run('countCorpus', { code, files });
      storage.store.languages.add(code, name, corpus);
    },
  ),

  removeLanguage: operation({ code }, ({ code }, { languages, trainings, storage }) => {
    if (!languages.get(code).added) throw new Refusal('usage', 'Only a language that was added can be removed.');
    trainings.cancelWith(code);
    storage.store.languages.remove(code);
  }),

  /** The app asks when it opens. Until the user chooses a locale, it follows the system's languages. */
  startLocale: operation({ system: z.array(code) }, ({ system }, { storage }) => {
    setLocale(storage.store.settings.get('locale') ?? localeFor(system));
    return locale();
  }),

  chooseLocale: operation({ locale: z.enum(LOCALES) }, ({ locale }, { storage }) => {
    storage.store.settings.set('locale', locale);
    setLocale(locale);
  }),

  chosenPair: operation({}, (_, { storage }) => storage.store.settings.get('pair')),

  choosePair: operation(pair, (chosen, { models, storage }) => {
    models.inUse(chosen);
    storage.store.settings.set('pair', chosen);
  }),
};
