import { differInAgreement, entriesFor } from '../languages/lexicon/inflect.ts';
import type { Lexicon } from '../languages/lexicon/lexicon.ts';
import { isVerbal, type Tree, type Word } from '../syntax/tree.ts';
import { plain, unhyphenated } from '../text/letters.ts';

/** A word's usual counterpart in another language, under each of its keys that changes it. */
export type Glosses = Partial<Record<string, string>>;

/** Between a language and English. */
export type GlossPack = Record<'fromEnglish' | 'intoEnglish', Glosses>;

export const glossKey = ({ form }: Pick<Word, 'form'>) => unhyphenated(plain(form));

/** What a word's counterpart will agree with: a modifier's noun, or a verb's subject. */
function partnerOf(tree: Tree, word: Word): Word | undefined {
  if (/^(det|amod|nmod:poss)/.test(word.relation)) return tree[word.head];
  const clause = /^(aux|cop)/.test(word.relation) ? tree[word.head] : word;
  return isVerbal(word) ? tree.find(({ head, relation }) => tree[head] === clause && relation === 'nsubj') : undefined;
}

/** Ever more exact: the word, then with its class, then with its partner too. */
export function glossKeys(tree: Tree, word: Word): string[] {
  const [classed, partner] = [`${glossKey(word)} ${word.tag}`, partnerOf(tree, word)];
  return [glossKey(word), classed, ...(partner ? [`${classed} ${glossKey(partner)}`] : [])];
}

/** A rare form borrows the gloss of another. Empty for a word that has no counterpart of its own, or none that is known. */
export function glossOf(tree: Tree, word: Word, glosses: Glosses, lexicon?: Lexicon): string {
  // Forms of the same tense, or of the same noun.
  const otherForms = entriesFor(word, lexicon)
    .filter(() => isVerbal(word) || word.tag === 'NOUN')
    .flatMap((entry) => lexicon?.formsOf(entry).filter((other) => differInAgreement(entry, other)) ?? []);
  const keys = [...otherForms.map(glossKey), ...glossKeys(tree, word)];
  const key = keys.findLast((key) => Object.hasOwn(glosses, key));
  if (key !== undefined) return glosses[key] ?? '';
  return word.tag === 'PROPN' || word.tag === 'NUM' ? word.form : '';
}
