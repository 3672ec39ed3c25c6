/** Which of the target's own rules about single words, if any, holds for a change. */
import { rulesOf, wordsOfRule } from '../languages/all-rules.ts';
import { entriesFor } from '../languages/lexicon/inflect.ts';
import type { Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { ruleText } from '../wording/rules.ts';
import type { Grammar } from './word-kind.ts';
import type { WordRuleId } from './word-rules.ts';

/** Whether a rule fits. One that names words is asked with `groupOf`, which gives -1 for a word that it does not name. */
type Fit = boolean | undefined | ((groupOf: (word?: Word) => number) => boolean);

/** Fits if the rule names any of these. */
export const named =
  (...words: (Word | undefined)[]): Fit =>
  (groupOf) =>
    words.some((word) => groupOf(word) >= 0);

/** Fits if the rule sets these two against each other. */
export const opposed =
  (first?: Word, second?: Word): Fit =>
  (groupOf) =>
    groupOf(first) >= 0 && groupOf(second) >= 0 && groupOf(first) !== groupOf(second);

/** The first group that has the word as it is written, or else the first that has its dictionary form. */
function groupIn(groups: string[][], word: Word | undefined, { lexicon }: Grammar): number {
  if (!word) return -1;
  const written = groups.findIndex((group) => group.includes(spellingOf(word)));
  // Lexicons file unlike pronouns and articles under one form.
  const lemmas = word.tag === 'PRON' ? [] : entriesFor(word, lexicon).map(({ lemma }) => lemma);
  return written >= 0 ? written : groups.findIndex((group) => lemmas.some((lemma) => group.includes(lemma)));
}

/** Whether a word belongs to one of the language's classes. */
export const isOfClass = (name: string, word: Word | undefined, grammar: Grammar) =>
  name in grammar.pitfalls.classes && groupIn([grammar.pitfalls.classes[name].split(/\s+/)], word, grammar) === 0;

/** The first of these rules that fits and that the language has, as it is told. */
export function ownRule(grammar: Grammar, fits: Partial<Record<WordRuleId, Fit>>): string | undefined {
  const { code } = grammar.language;
  const id = (Object.keys(fits) as WordRuleId[]).find((id) => {
    const fit = rulesOf(code).includes(id) && fits[id];
    return typeof fit === 'function' ? fit((word) => groupIn(wordsOfRule(id, code), word, grammar)) : fit;
  });
  return id && ruleText(id, code);
}
