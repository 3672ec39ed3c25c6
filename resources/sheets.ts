/** The words of the guide, the class report and the worksheet. */
import type { ExerciseKind } from '../electron/engine/classroom/exercise-set.ts';
import { counted } from './constructions/wording.ts';

/** Of real learners' order mistakes, in round terms; docs/accuracy.md has the measurements. */
const MISSED: Partial<Record<string, string>> = {
  de: 'about half',
  es: 'about half',
  sv: 'about three in five',
  en: 'about four in five',
  it: 'about three in four',
  zh: 'about nine in ten',
};

export const sheetWords = {
  guide: {
    title: (native: string, target: string) => `${target} word order for speakers of ${native}`,
    intro: 'The differences most likely to cause mistakes, the worst first.',
    none: 'No construction differs clearly between these two.',
    footer: 'Made with Calque from counted sentences. The examples are model-written.',
  },

  report: {
    title: (name: string) => `Word order in ${name}`,
    summary: (essays: number, words: number, findings: number) =>
      `${counted(essays, 'text')}, ${counted(words, 'word')}, ${counted(findings, 'mistake')}.`,
    unreviewed: (count: number) =>
      `${counted(count, 'finding')} not yet reviewed ${count === 1 ? 'is' : 'are'} included.`,
    misses: (code: string, language: string) =>
      MISSED[code]
        ? `In real learners’ ${language}, Calque misses ${MISSED[code]} of the word-order corrections that a marker would make, so these counts are low.`
        : `How much Calque misses in real learners’ ${language} has not been measured. Expect these counts to be low.`,
    teachNext: 'Teach next',
    reach: (count: number, learners: number) =>
      count === 0
        ? 'Not seen yet, but expected of these learners'
        : `${counted(count, 'mistake')} by ${counted(learners, 'learner')}`,
    byConstruction: 'By construction',
    construction: 'Construction',
    found: 'Mistakes found',
    expected: 'Expected from native languages',
    byLearner: 'By learner',
    learner: 'Learner',
    native: 'Speaks',
    rate: 'In 100 words',
    progress: 'Over time',
    progressLabel: (rates: string[]) => `Mistakes in 100 words, text by text: ${rates.join(', ')}`,
    sentencesByConstruction: 'The sentences, by construction',
    sentencesByLearner: 'The sentences, by learner',
  },

  worksheet: {
    title: (language: string) => `${language} word order`,
    name: 'Name',
    date: 'Date',
    instructions: {
      choose: 'Tick the sentence that is right.',
      order: 'Put the words in order.',
      find: 'Each sentence has a mistake. Write it correctly.',
    } satisfies Record<ExerciseKind, string>,
    key: 'Answer key',
    keyNote: 'Where a learner’s order differs from the key, it may still be right.',
    also: 'Also right:',
  },
};
