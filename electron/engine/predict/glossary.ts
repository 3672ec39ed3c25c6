/** What is safe to say of a native sentence's words in the target language. */
import { calquesIn } from '../mistakes/phrase.ts';
import type { TransferModel } from '../mistakes/order/transfer.ts';
import type { Grammar } from '../mistakes/word-kind.ts';
import type { Tree, Word } from '../syntax/tree.ts';
import { isPunctuation } from '../text/token.ts';
import { nameOf } from '../wording/formats.ts';
import { strings } from '../wording/strings.ts';
import { glossKey, glossOf, type Glosses } from './glosses.ts';

/** For a pair with English. */
export interface Glossary {
  glosses: Glosses;
  /** From the target into the native language. */
  back: Glosses;
  target: Grammar;
}

/** Small words are the ones that do not carry over, so only these are glossed. */
const CONTENT = /^(NOUN|VERB|ADJ|ADV)$/;

const lemmasOf = (form: string, { lexicon }: Grammar) => [
  form,
  ...(lexicon?.entriesOf(form) ?? []).map(({ lemma }) => lemma),
];

/** Empty unless it is a content word whose gloss leads back to it. */
export function sureGlossOf(tree: Tree, word: Word, { glosses, back }: Glossary, native: Grammar): string {
  const { negation, questionWords } = native.language;
  if (!CONTENT.test(word.tag) || negation?.has(word) || questionWords?.has(word)) return '';
  const gloss = glossOf(tree, word, glosses, native.lexicon);
  const key = glossKey({ form: gloss });
  const own = lemmasOf(glossKey(word), native);
  const leadsBack = (each: string) =>
    Object.hasOwn(back, each) &&
    lemmasOf(glossKey({ form: back[each] ?? '' }), native).some((lemma) => own.includes(lemma));
  return gloss !== '' && [key, `${key} ${word.tag}`].some(leadsBack) ? gloss : '';
}

const sources = new WeakMap<Glosses, Map<string, string[]>>();

/** For each gloss, the words that have it. */
function sourcesIn(glosses: Glosses): Map<string, string[]> {
  const known =
    sources.get(glosses) ??
    Map.groupBy(
      Object.keys(glosses).filter((key) => !key.includes(' ')),
      (key) => glossKey({ form: glosses[key] ?? '' }),
    );
  sources.set(glosses, known);
  return known;
}

/** "Twenty years old". */
const isMeasured = (tree: Tree, word: Word) =>
  tree.some(({ tag, head }) => tag === 'NUM' && tree[tree[head]?.head] === word);

/**
 * Warnings of the target's set phrases that the sentence would get wrong word for word, in either order. An adjective
 * that the target has no use for, like "old" in "twenty years old", must not hide the phrase.
 */
export function setPhrasesIn(
  orders: Tree[],
  { glosses, back, target }: Glossary,
  native: Grammar,
  sides: TransferModel,
) {
  const literal = (tree: Tree): Tree =>
    tree.map((word) => ({
      ...word,
      form: isPunctuation(word) ? word.form : glossOf(tree, word, glosses, native.lexicon) || '_',
    }));
  // A learner may pick any counterpart of a pronoun or of "to be": "toi" for "you", "soy" for "am".
  const withCounterparts = (tree: Tree) => {
    const words = literal(tree);
    const others = tree.flatMap((word, at) =>
      (/^(PRON|AUX)$/.test(word.tag) ? (sourcesIn(back).get(glossKey(word)) ?? []) : []).map((form) =>
        words.with(at, { ...words[at], form }),
      ),
    );
    return [words, ...others];
  };
  const variants = [...new Set(orders)]
    .map((tree) =>
      tree.map((word): Word => (word.tag === 'ADJ' && isMeasured(tree, word) ? { ...word, tag: 'X' } : word)),
    )
    .flatMap(withCounterparts);
  const phrases = variants
    .flatMap((tree) => calquesIn(tree, target))
    .filter(({ setPhrase: [, , natives] }) => natives.split(' ').includes(sides.native.code));
  const says = new Set(phrases.map(({ setPhrase: [, says] }) => says));
  return Array.from(says, (says) => strings.grammar.phrase.says({ language: nameOf(sides.target), says }));
}
