/** "De le"; "parce que ils"; "a hour": the right words, which were not fitted to each other. */
import { asForms, conflicts } from '../languages/lexicon/inflect.ts';
import { refitting } from '../languages/rewrite.ts';
import type { Word } from '../syntax/tree.ts';
import { spellingOf } from '../text/align.ts';
import { replace } from '../text/edit.ts';
import { folded } from '../text/letters.ts';
import { textOf } from '../text/token.ts';
import { strings } from '../wording/strings.ts';
import { advice } from './advice.ts';
import { addsArticleTo, halvesOf } from './article.ts';
import { named, opposed, ownRule } from './word-fit.ts';
import { slip, type Grammar, type WordKind } from './word-kind.ts';
import { listedKindOf } from './listed.ts';

const isElisionOf = (short: Word, full: Word) =>
  spellingOf(short).endsWith("'") && spellingOf(full).slice(0, -1) === spellingOf(short).slice(0, -1);

/** "Mon" for "ma" is a matter of sound before "amie", and of gender before "frère". */
const isOfGender = (wrong: Word, right: Word, next: Word | undefined, { lexicon }: Grammar) => {
  const forms = asForms(spellingOf(wrong), right, lexicon);
  const differs = forms && conflicts(forms.wrong.features, forms.right.features).includes('Gender');
  return differs && !/^[aeiouyh]/.test(folded(next?.form ?? ''));
};

export const contraction: WordKind = {
  slips: (tree, grammar) =>
    tree.flatMap((word, at) => {
      const halves =
        !grammar.language.writing?.allowsUnfused &&
        word.tag === 'ADP' &&
        !grammar.language.writing?.optionalFusions?.has(word) &&
        halvesOf(word, grammar);
      return halves ? slip('unfused', 3, replace(at, halves.join(' '))) : [];
    }),

  recognises(change, grammar) {
    const { wrong, right, before } = change;
    if (!wrong || !right) return false;
    // "De" for "du" has nothing to fuse with: its article is missing.
    const next = before.at(before.indexOf(wrong) + 1);
    if (addsArticleTo(right, wrong, grammar) && next?.tag !== 'DET' && !(next && grammar.language.articles?.has(next)))
      return false;
    const [refitted] = refitting(before, before.indexOf(wrong), grammar.language);
    const isRefitted = refitted?.type === 'replace' && refitted.form.startsWith(spellingOf(right));
    return (
      isRefitted ||
      isElisionOf(right, wrong) ||
      isElisionOf(wrong, right) ||
      (listedKindOf(change, grammar) === 'contraction' && !isOfGender(wrong, right, next, grammar))
    );
  },

  explain({ wrong, right, before, after }, grammar, sides) {
    // Each is quoted with the words after it, up to the first that the two share.
    const [typed, corrected] = [before.slice(before.indexOf(wrong as Word)), after.slice(after.indexOf(right as Word))];
    const shared = corrected
      .slice(1)
      .find((word) => typed.some(({ start, form }) => start === word.start && form === word.form));
    const upTo = (words: Word[]) =>
      textOf(words.slice(0, words.findIndex(({ start }) => start === shared?.start) + 1 || 1));
    const [was, is] = [wrong, right] as Word[];
    const rule = ownRule(grammar, {
      fusion: halvesOf(is, grammar)?.[0] === spellingOf(was),
      elision: isElisionOf(is, was) && !halvesOf(is, grammar),
      anBeforeVowel: opposed(wrong, right),
      articleBySound: opposed(wrong, right),
      conjunctionBySound: opposed(wrong, right),
      prepositionBySound: named(right),
    });
    const here = strings.grammar.contraction({ wrong: upTo(typed), right: upTo(corrected) });
    return advice('contraction', { rule, here }, sides);
  },
};
