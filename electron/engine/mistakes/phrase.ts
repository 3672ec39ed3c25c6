/** "Je suis vingt ans"; "ich bin kalt": an expression carried over word for word, or any other wrong word. */
import type { SetPhrase } from '../languages/pitfalls.ts';
import type { Tree } from '../syntax/tree.ts';
import type { WordEdit } from '../text/edit.ts';
import type { Topic } from './topics.ts';
import { nameOf, paragraphOf } from '../wording/formats.ts';
import { strings } from '../wording/strings.ts';
import { advice, instruction } from './advice.ts';
import type { Advice, Grammar, WordKind } from './word-kind.ts';
import { Matcher } from './matcher.ts';
import type { KnownSides } from './order/transfer.ts';

export const phrase: WordKind = {
  recognises: () => true,
  explain: (change, _, sides) =>
    advice('phrase', { plain: strings.grammar.phrase.other, here: instruction(change) }, sides),
};

/** The language's set phrases that a sentence has wrong, with the edits that mend each. */
export function calquesIn(tree: Tree, grammar: Grammar): { setPhrase: SetPhrase; edits: WordEdit[] }[] {
  const matcher = new Matcher(tree, grammar);
  return grammar.pitfalls.phrases.flatMap((setPhrase) =>
    matcher.matches(setPhrase[0], 'wrong').map(([edits]) => ({ setPhrase, edits })),
  );
}

export function explainCalque(
  [, says, natives]: SetPhrase,
  construction: Topic,
  { native, target }: KnownSides,
): Advice {
  const words = strings.grammar.phrase;
  const source = native && natives.split(' ').includes(native.code) ? native : undefined;
  return {
    construction,
    message: paragraphOf(
      words.says({ language: nameOf(target), says }),
      source && words.wordForWord({ language: nameOf(source) }),
    ),
    matchesNative: source !== undefined,
  };
}
