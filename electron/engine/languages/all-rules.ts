import { chineseRules } from './chinese/rules.ts';
import { dutchRules } from './dutch/rules.ts';
import { englishRules } from './english/rules.ts';
import { frenchRules } from './french/rules.ts';
import { germanRules } from './german/rules.ts';
import { italianRules } from './italian/rules.ts';
import { japaneseRules } from './japanese/rules.ts';
import { lithuanianRules } from './lithuanian/rules.ts';
import { portugueseRules } from './portuguese/rules.ts';
import { russianRules } from './russian/rules.ts';
import { spanishRules } from './spanish/rules.ts';
import { swedishRules } from './swedish/rules.ts';
import type { RuleId, Rules } from './rules.ts';
import { plain } from '../text/letters.ts';

export const RULES: Partial<Record<string, Rules>> = {
  en: englishRules,
  fr: frenchRules,
  es: spanishRules,
  de: germanRules,
  it: italianRules,
  pt: portugueseRules,
  nl: dutchRules,
  sv: swedishRules,
  ru: russianRules,
  lt: lithuanianRules,
  zh: chineseRules,
  ja: japaneseRules,
};

/** In the language's own order. A language that Calque cannot read has none. */
export const rulesOf = (code: string) => Object.keys(RULES[code] ?? {}) as RuleId[];

/** The words that a language gives a rule, in their groups. */
export function wordsOfRule(id: RuleId, code: string): string[][] {
  const given = RULES[code]?.[id];
  return Array.isArray(given) ? given[0].split(' / ').map((group) => plain(group).split(/, |、/)) : [];
}
