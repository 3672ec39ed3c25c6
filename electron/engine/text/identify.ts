/** Tells languages apart by naive Bayes over words and letter triples, accents ignored. */
import { bucketOf } from './hash.ts';
import { folded } from './letters.ts';
import { remembered } from './remembered.ts';

export interface Profiles {
  codes: string[];
  /** [bucket, language]: how surprising the bucket is in the language, in units of `COST_UNIT` nats. */
  costs: Uint8Array;
}

export const PROFILE_SIZE = 2 ** 16;
export const COST_UNIT = 0.25;

/** More than this says nothing new. */
const SAMPLE = 3000;

export function bucketsOf(text: string): number[] {
  const buckets: number[] = [];
  for (const [word] of folded(text).matchAll(/[\p{L}\p{M}]+'?/gu)) {
    const isIdeographic = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word);
    const [letters, length] = isIdeographic ? [word, 1] : [` ${word} `, 3];
    for (let at = 0; at + length <= letters.length; at++)
      buckets.push(bucketOf(length, letters.slice(at, at + length), PROFILE_SIZE));
    // A whole word counts double: it is the best clue that a short sentence has.
    if (!isIdeographic) buckets.push(bucketOf(0, word, PROFILE_SIZE), bucketOf(0, word, PROFILE_SIZE));
  }
  return buckets;
}

/** For gibberish, and languages with no profile. A text in its own language costs about 8 nats a bucket. */
export const UNKNOWN = 'und';
const UNKNOWN_COST = 10.2;

/** By how many nats the first of `expected` is favoured; and how far another language must lead to be believed. */
const FAVOUR = 4;
const LEAD = { fixed: 14, perBucket: 0.35 };

/** The letters that a language is written in, where its usual script alone does not say. */
const SCRIPTS: Partial<Record<string, string[]>> = {
  ja: ['Han', 'Hiragana', 'Katakana'],
  zh: ['Han'],
  yue: ['Han'],
  ko: ['Hangul', 'Han'],
  sr: ['Latin', 'Cyrillic'],
};
const lettersOf = remembered((code) => {
  const scripts = SCRIPTS[code] ?? [new Intl.Locale(code).maximize().script ?? 'Latin'];
  return new RegExp(`[${scripts.map((script) => `\\p{sc=${script}}`).join('')}]`, 'gu');
});

const LEAST_IN_SCRIPT = 0.25;

/** A few words are too few clues, but their script is enough. An ideograph says as much as three letters. */
function isInScriptOf(code: string, text: string): boolean {
  const weighed = text.replace(/\P{L}/gu, '').replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, '$&$&$&');
  return (weighed.match(lettersOf(code))?.length ?? 0) >= LEAST_IN_SCRIPT * weighed.length;
}

/**
 * Which of the `expected` languages a text is in, the first being favoured. Names another language only when that is
 * plainly better, since learners' sentences are short and far from typical.
 */
export function identify(text: string, expected: string[], { codes, costs }: Profiles): string {
  const sample = text.slice(0, SAMPLE);
  const buckets = bucketsOf(sample);
  const totals = new Float64Array(codes.length);
  for (const bucket of buckets)
    for (let language = 0; language < codes.length; language++)
      totals[language] += costs[bucket * codes.length + language];

  const handicap = (code: string) =>
    code === expected[0] ? -FAVOUR : expected.includes(code) ? 0 : LEAD.fixed + LEAD.perBucket * buckets.length;
  const scores = codes.map((code, language) =>
    expected.includes(code) && !isInScriptOf(code, sample) ? Infinity : COST_UNIT * totals[language] + handicap(code),
  );
  const best = Math.min(...scores);
  return best < UNKNOWN_COST * buckets.length + handicap(UNKNOWN) ? codes[scores.indexOf(best)] : UNKNOWN;
}
