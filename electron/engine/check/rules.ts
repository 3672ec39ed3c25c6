/**
 * The edits that rules suggest: a language's listed confusions, its ways of fitting a word to the next, and agreement. A rule whose
 * wrong side is hardly ever seen in correct text is strong evidence, and adds to the reader's doubt.
 */
import { refitting } from '../languages/rewrite.ts';
import { candidatesFor } from '../mistakes/candidates.ts';
import { concordsIn } from '../mistakes/clashes.ts';
import { confusionsOf } from '../mistakes/listed.ts';
import { Matcher } from '../mistakes/matcher.ts';
import type { Grammar } from '../mistakes/word-kind.ts';
import type { Reading } from '../reader/reading.ts';
import type { Tree } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { replace, type WordEdit } from '../text/edit.ts';
import { isAllCapitals } from '../text/letters.ts';
import { clamped } from './confidence.ts';
import { logOdds, mainOf, type Scored, type WordContext } from './word-edits.ts';

/** By rule, in log-odds: from how much oftener correct text has its right side than its wrong one. Weak rules are left out. */
export type RuleWeights = Partial<Record<string, number>>;

/** In log-odds. The reader may never have learned a mistake, so its trust in a word counts no farther than this. */
const LEAST_DOUBT = -4;
const FIRM_RULE = 2.5;

/** An irregular word with a regular ending: "prendu", "childs". */
export const REGULARISED = 'regularised';

interface RuleMatch {
  rule: string;
  family: 'listedRule' | 'joiningRule' | 'agreementRule' | 'regularEnding';
  variants: WordEdit[][];
  /** Other words whose doubt speaks for it. */
  witnesses?: number[];
}

/** Where each rule finds its wrong side, with the ways to mend it. */
export function ruleMatchesIn(tree: Tree, grammar: Grammar, isWanted: (rule: string) => boolean): RuleMatch[] {
  const matcher = new Matcher(tree, grammar);
  const listed = confusionsOf(grammar.pitfalls)
    .filter(({ pattern }) => isWanted(pattern))
    .flatMap(({ pattern }) =>
      matcher
        .matches(pattern, 'wrong')
        .map((variants): RuleMatch => ({ rule: pattern, family: 'listedRule', variants })),
    );
  const refitted = (grammar.language.writing?.allowsUnfused ? [] : tree).flatMap((word, at): RuleMatch | [] => {
    // Names, abbreviations and foreign words are often left unjoined.
    const edits =
      /^(PROPN|X|NUM|SYM)$/.test(tree[at + 1]?.tag) || isAllCapitals(tree[at + 1]?.form ?? '')
        ? []
        : refitting(tree, at, grammar.language);
    const rule = edits[0]?.type === 'replace' && `${spellingOf(word)} → ${edits[0].form}`;
    return rule && isWanted(rule) ? { rule, family: 'joiningRule', variants: [edits] } : [];
  });
  const clashing = concordsIn(tree, grammar.lexicon)
    .filter(({ rule }) => isWanted(rule))
    .flatMap(({ rule, cures, witnesses }) =>
      cures.map((forms): RuleMatch => ({
        rule,
        family: 'agreementRule',
        witnesses,
        variants: forms.map((edit) => [edit]),
      })),
    );
  const regularised = (isWanted(REGULARISED) ? tree : []).flatMap((word, at): RuleMatch | [] => {
    const isUnlisted = !/^(PROPN|X)$/.test(word.tag) && grammar.lexicon?.alike(spellingOf(word)).length === 0;
    const meant = isUnlisted ? (grammar.lexicon?.behind(spellingOf(word)) ?? []) : [];
    return meant.length > 0
      ? { rule: REGULARISED, family: 'regularEnding', variants: meant.map(({ form }) => [replace(at, form)]) }
      : [];
  });
  return [...listed, ...refitted, ...clashing, ...regularised];
}

/** Of the words that a rule allows, the one that the reader would choose. */
function likeliest(variants: WordEdit[][], reading: Reading, context: WordContext): WordEdit[] {
  const { type, at } = mainOf(variants[0]);
  if (variants.length === 1 || type === 'delete') return variants[0];
  const chosen = context.reader.choose(
    reading,
    at,
    type,
    type === 'replace' ? candidatesFor(reading.tokens[at].form, context) : [],
  );
  const hasForm = (form: string) => (edits: WordEdit[]) =>
    edits.some((edit) => edit.type !== 'delete' && spellingOf(edit) === form);
  return (
    chosen
      .values()
      .map(({ form }) => variants.find(hasForm(form)))
      .find(Boolean) ?? variants[0]
  );
}

export const ruledEdits = (reading: Reading, context: WordContext, weights: RuleWeights): Scored[] =>
  ruleMatchesIn(reading.tree, context, (rule) => rule in weights).map(({ rule, family, variants, witnesses = [] }) => {
    const doubt = Math.max(
      ...variants[0].map(({ type, at }) => reading.doubts[at][type]),
      ...witnesses.map((at) => reading.doubts[at].replace),
    );
    const [weight = 0, suspicion] = [weights[rule], clamped(logOdds(doubt), LEAST_DOUBT, 7)];
    // The reader may feel that a word is wrong or missing, and not know which is right: “_ is raining”.
    const settlesChoice = variants.length === 1 && weight >= FIRM_RULE;
    return {
      edits: likeliest(variants, reading, context),
      score: suspicion + weight,
      signals: { [family]: weight, doubt: suspicion, ...(settlesChoice && { choice: suspicion }) },
    };
  });
