import type { Language } from '../languages/language.ts';
import { rewrite } from '../languages/rewrite.ts';
import { explainSpelling } from '../mistakes/spelling/kind.ts';
import type { Speller } from '../mistakes/spelling/speller.ts';
import { ROOT, type Tree } from '../syntax/tree.ts';
import { replace } from '../text/edit.ts';
import { withCapitalsOf } from '../text/letters.ts';
import type { Token } from '../text/token.ts';
import { correctionKey, type Correction } from './correction.ts';

/** The letters that a word is written together with, if it is the end of one: the "do" of "dont". */
const openingOf = (tokens: readonly Token[], position: number) =>
  tokens[position].gap === '' ? (/\p{L}*$/u.exec(tokens[position - 1]?.form ?? '')?.[0] ?? '') : '';

/** What word lists alone can mend, before the sentence is read. One correction a word, from the last to the first. */
export function respellings(
  typed: readonly Token[],
  language: Language,
  speller: Speller,
  isExcused: (key: string, tokens: readonly Token[], position: number) => boolean,
): Correction[] {
  let right: Tree = typed.map((token) => ({ ...token, tag: 'X', features: {}, head: ROOT, relation: 'dep' }));
  return speller
    .restorationsIn(typed)
    .reverse()
    .flatMap(({ position, form, construction }): Correction | [] => {
      const [wrong, key, edits] = [right, correctionKey('spelling', [typed[position]]), [replace(position, form)]];
      if (isExcused(key, typed, position)) return [];
      right = rewrite(wrong, edits, language, { joins: false });
      const [opening, written] = [openingOf(typed, position), typed[position].form];
      const explain = () => explainSpelling(construction, opening + written, opening + withCapitalsOf(written, form));
      return { kind: 'spelling', edits, wrong, right, key, explain };
    });
}
