/** "Ecole" and "a" for "à"; "resturant"; a German noun without its capital. */
import { distance } from 'fastest-levenshtein';
import type { SpellingId } from '../topics.ts';
import type { Word } from '../../syntax/tree.ts';
import { spellingOf } from '../../text/align.ts';
import { replace } from '../../text/edit.ts';
import { capitalise, folded, isCapitalised, withoutAccents } from '../../text/letters.ts';
import type { Token } from '../../text/token.ts';
import { strings } from '../../wording/strings.ts';
import { slip, type Advice, type Grammar, type Slip, type WordKind } from '../word-kind.ts';

const SHORTEST_MISSPELT = 5;
/** Letters that are written for one another by ear. */
const SOUNDALIKES = ['aeo', 'eiy', 'ou', 'csz', 'ckq', 'bv', 'fv', 'dt', 'gj', 'mn'];

function misspellingsOf(word: string): string[] {
  return Array.from(word.slice(1), (letter, index) => {
    const [before, after] = [word.slice(0, index + 1), word.slice(index + 2)];
    const byEar = SOUNDALIKES.filter((group) => group.includes(letter)).flatMap((group) => [...group]);
    return [...byEar, '', letter + letter]
      .map((other) => before + other + after)
      .concat(before + after.slice(0, 1) + letter + after.slice(1));
  }).flat();
}

function slipsOn(word: Word, at: number, { language: { spelling }, lexicon, usage }: Grammar): Slip[] {
  if (!lexicon || word.tag === 'PROPN' || !/^\p{L}+$/u.test(word.form)) return [];
  const typed = spellingOf(word);
  const alike = new Set([
    ...lexicon
      .alike(typed)
      .filter(({ tag }) => tag !== 'PROPN')
      .map(({ form }) => form),
    withoutAccents(typed),
  ]);
  const hasAccents = spelling?.accents && !(spelling.bareCapitals && isCapitalised(word.form));
  // A few of them, since looking each one up would cost more than all the rest.
  const typos =
    usage && typed.length >= SHORTEST_MISSPELT
      ? misspellingsOf(typed).filter((_, index) => (index + word.start) % 7 === 0)
      : [];
  // A small word that its accent alone tells from another is a confusion of its own: "a" and "à".
  const sourceOf = (form: string) =>
    form.length < SHORTEST_MISSPELT && lexicon.entriesOf(form).length > 0 ? `${form} for ${typed}` : 'accents';
  return [
    ...[...alike].flatMap((form) =>
      hasAccents && form !== typed
        ? slip(sourceOf(form), form === withoutAccents(typed) ? 3 : 0.3, replace(at, form))
        : [],
    ),
    ...typos.flatMap((form) =>
      lexicon.alike(form).length > 0 ? [] : slip('typo', 2 / typos.length, replace(at, form)),
    ),
    ...(spelling?.nounCapitals && at > 0
      ? [
          isCapitalised(word.form)
            ? slip('capital', word.tag === 'NOUN' ? 3 : 0, replace(at, typed))
            : slip('capital', 0.2, replace(at, capitalise(typed))),
        ]
      : []),
  ];
}

export const explainSpelling = (construction: SpellingId, wrong: string, right: string): Advice => ({
  construction,
  message: strings.grammar.spelling[construction]({ wrong, right }),
});

const idOf = (wrong: Token, right: Token): SpellingId =>
  spellingOf(wrong) === spellingOf(right) ? 'capitals' : folded(wrong.form) === folded(right.form) ? 'accents' : 'typo';

export const spelling: WordKind = {
  slips: (tree, grammar) => tree.flatMap((word, at) => slipsOn(word, at, grammar)),

  recognises({ wrong, right }, { lexicon }) {
    if (!wrong || !right) return false;
    const typed = spellingOf(wrong);
    if (idOf(wrong, right) !== 'typo') return true;
    const isNonWord =
      /^\p{L}+$/u.test(typed) && lexicon?.entriesOf(typed).length === 0 && lexicon.behind(typed).length === 0;
    return isNonWord && distance(folded(typed), folded(right.form)) <= 2;
  },

  explain({ wrong, right }) {
    const [typed, meant] = [wrong, right] as Word[];
    return explainSpelling(idOf(typed, meant), typed.form, meant.form);
  },
};
