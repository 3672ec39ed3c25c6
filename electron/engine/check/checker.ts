import type { LessonEffects } from './lessons/effects.ts';
import type { Grammar } from '../mistakes/word-kind.ts';
import { KINDS, type Kind } from '../mistakes/kinds.ts';
import type { KnownSides } from '../mistakes/order/transfer.ts';
import type { Reader } from '../reader/reader.ts';
import type { Reading } from '../reader/reading.ts';
import type { Speller } from '../mistakes/spelling/speller.ts';
import { identify, type Profiles } from '../text/identify.ts';
import { textOf, type Token } from '../text/token.ts';
import { weighed, type Calibration } from './confidence.ts';
import { findingsOf, type Finding } from './findings.ts';
import { orderSuggestions } from './order.ts';
import { phraseProposals } from './phrases.ts';
import { Corrector } from './corrector.ts';
import type { RuleWeights } from './rules.ts';
import { respellings } from './spelling.ts';
import { wordSuggestions } from './words.ts';

/** All that checking one language needs. */
export interface Checker<Sides extends KnownSides = KnownSides> extends Grammar {
  reader: Reader;
  calibration: Calibration;
  ruleWeights: RuleWeights;
  sides: Sides;
  profiles: Profiles;
  speller?: Speller;
  taught?: LessonEffects;
}

export interface CheckedSentence {
  findings: Finding[];
  /** After its corrections. */
  reading: Reading;
}

const MOST_ROUNDS = 10;

const hasWords = (kinds: readonly Kind[]) => kinds.some((kind) => kind !== 'order');

/** For a sentence that has had so many corrections. */
export const suggestionsFor = (
  reading: Reading,
  corrected: number,
  checker: Checker,
  kinds: readonly Kind[] = KINDS,
) => [
  ...(kinds.includes('order') ? orderSuggestions(reading, checker, corrected) : []),
  ...(hasWords(kinds) ? wordSuggestions(reading, checker, corrected) : []),
];

/** The one place that asks whether a sentence is wrong. All sentences go through each round together. */
export async function correctSentences(
  sentences: (readonly Token[])[],
  checker: Checker,
  kinds: readonly Kind[] = KINDS,
): Promise<Corrector[]> {
  const { language, reader, speller, taught, calibration } = checker;
  const isExcused: LessonEffects['excuses'] = (...about) => taught?.excuses(...about) ?? false;
  const propose = ({ reading, corrections: { length } }: Corrector) => [
    ...(hasWords(kinds) ? phraseProposals(reading, checker) : []),
    ...suggestionsFor(reading, length, checker, kinds).flatMap((suggestion) =>
      weighed(suggestion, calibration, length === 0 ? calibration.first : calibration.further),
    ),
  ];

  const isOpen = sentences.map((tokens) => !taught?.settles(tokens));
  const respelt = sentences.map((tokens, index) => {
    const own = taught?.correctionsOf(tokens, kinds) ?? [];
    if (!speller || !kinds.includes('spelling') || !isOpen[index]) return own;
    return [...own, ...respellings(own.at(-1)?.right ?? tokens, language, speller, isExcused)];
  });
  const readings = await reader.read(sentences.map((tokens, index) => respelt[index].at(-1)?.right ?? tokens));
  const correctors = readings.map((reading, index) => new Corrector(reading, respelt[index]));
  for (
    let [round, open] = [0, correctors.filter((_, index) => isOpen[index])];
    round < MOST_ROUNDS && open.length > 0;
    round++
  ) {
    const attempts = open.flatMap((corrector) => {
      const tokens = corrector.attempt(propose, language);
      return tokens ? { corrector, tokens } : [];
    });
    const results = await reader.read(attempts.map(({ tokens }) => tokens));
    attempts.forEach(({ corrector }, index) => corrector.judge(results[index], kinds, isExcused));
    open = attempts.map(({ corrector }) => corrector);
  }
  return correctors;
}

export async function checkSentences(
  sentences: (readonly Token[])[],
  checker: Checker,
  kinds: readonly Kind[] = KINDS,
): Promise<CheckedSentence[]> {
  const { language, reader, profiles } = checker;
  const correctors = await correctSentences(sentences, checker, kinds);
  return Promise.all(
    correctors.map(async ({ reading, corrections }, index) => {
      const tokens = sentences[index];
      // A quotation in another language is not a mistake.
      if (corrections.length > 0 && identify(textOf(tokens), [language.code], profiles) !== language.code)
        return { findings: [], reading: (await reader.read([tokens]))[0] };
      return { findings: findingsOf(corrections), reading };
    }),
  );
}
