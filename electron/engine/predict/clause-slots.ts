/** Where verbs close the clause, all else has its usual slot before them. Counts of two roles at a time do not show these. */
import type { Language } from '../languages/language.ts';
import type { Move } from '../mistakes/order/moves.ts';
import type { Unit } from '../mistakes/order/phrases.ts';
import type { Role } from '../mistakes/order/terms.ts';
import type { Side } from '../mistakes/order/transfer.ts';
import type { Tree } from '../syntax/tree.ts';
import { hasVerbBracket, isVerbFinal } from './restate.ts';

type Slot = Role | 'time' | 'definite-object' | 'closing-verb';

/** The roles of one slot keep their order. A role that has none is left to the counts. */
const BRACKET: Slot[][] = [
  ['subject-pronoun'],
  ['object-pronoun'],
  ['time', 'indirect-object'],
  ['definite-object'],
  ['adverb', 'negation'],
  ['oblique', 'object', 'predicate', 'complement'],
  ['particle', 'infinitive-marker'],
  ['main-verb'],
  ['second-auxiliary'],
  ['closing-verb'],
];

const BESIDE_VERB: Slot[][] = [['subject-pronoun'], ['negation']];

const VERB_FINAL: Slot[][] = [
  ['adverbial-clause', 'subject', 'subject-pronoun', 'question-subject'],
  ['time'],
  ['oblique', 'indirect-object', 'adverb'],
  ['object-pronoun', 'definite-object', 'object', 'question-word'],
  ['object-clause', 'infinitive-clause', 'complement'],
  ['verb', 'main-verb', 'predicate', 'particle'],
  ['second-auxiliary'],
  ['auxiliary', 'copula', 'negation'],
  ['subordinator', 'infinitive-marker'],
];

function slotOf({ role, word, from, to }: Unit, tree: Tree, language: Language): Slot {
  if (/^(adverb|oblique)$/.test(role) && language.senses?.time?.has(tree[word])) return 'time';
  const isDefinite = tree
    .slice(from, to)
    .some(
      ({ tag, features }) =>
        tag === 'PROPN' || features.Definite === 'Def' || features.Poss || features.PronType === 'Dem',
    );
  return role === 'object' && isDefinite ? 'definite-object' : role;
}

/** For each unit that a move passes: above 0 if that leads towards their slots, below if away, and 0 if slots do not say. */
export function slotVerdicts({ phrase, unit, passed }: Move, tree: Tree, language: Language, target: Side): number[] {
  const slots = isVerbFinal(target) ? VERB_FINAL : hasVerbBracket(target) ? BRACKET : BESIDE_VERB;
  const isIntroduced = phrase.units.some(({ role }) => /^(subordinator|relative-word)$/.test(role));
  const closes = ({ role }: Unit) =>
    slots === BRACKET &&
    /^(verb|auxiliary|copula)$/.test(role) &&
    (/^(non-finite|indirect-question)$/.test(phrase.setting) || (phrase.setting === 'subordinate' && isIntroduced));
  const rankOf = (each: Unit) =>
    slots.findIndex((slot) => slot.includes(closes(each) ? 'closing-verb' : slotOf(each, tree, language)));
  // What opens a clause was put there on purpose.
  const isOpening = (each: Unit) => each.from === phrase.units[0].from && /^(adverb|oblique)$/.test(each.role);
  const hasSlot = (each: Unit) => phrase.setting !== 'phrase' && rankOf(each) >= 0 && !isOpening(each);
  return passed.map((other) =>
    hasSlot(unit) && hasSlot(other) ? (rankOf(unit) - rankOf(other)) * (other.from - unit.from) : 0,
  );
}
