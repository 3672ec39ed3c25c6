/** The positional tags of the EAGLES scheme, which the Spanish and Portuguese dictionaries share. */
import { tagBy, valuesOf } from './recipe.ts';

const AGREEMENT = { M: 'Masc', F: 'Fem', C: 'Masc/Fem', S: 'Sing', P: 'Plur', N: 'Sing/Plur', 1: '1', 2: '2', 3: '3' };
// prettier-ignore
const TENSES: Partial<Record<string, string>> = {
  IP: 'Ind Pres', II: 'Ind Tense=Imp', IS: 'Ind Past', IF: 'Ind Fut', IM: 'Ind Pqp', IC: 'Cnd', M0: 'Imp',
  SP: 'Sub Pres', SI: 'Sub Tense=Imp', SF: 'Sub Fut',
};
// prettier-ignore
const TAGS = {
  PROPN: /^NP/, ADV: /^R/, ADP: /^S/, CCONJ: /^CC/, SCONJ: /^CS/, DET: /^D/, PRON: /^P/, INTJ: /^I/, NUM: /^Z/,
};

function verbCells(tag: string): string {
  const agreement = valuesOf(tag.slice(4, 7), AGREEMENT);
  const tense = TENSES[tag.slice(2, 4)];
  // V in the place of number is a form that goes with "vos".
  if (tense) return `Fin ${tense} ${agreement} ${tag[5] === 'V' ? 'Sing marked' : ''}`;
  return `${valuesOf(tag[2], { N: 'Inf', G: 'Ger', P: 'Part Past' })} ${agreement}`;
}

export function eaglesCells(tag: string): string[] {
  // The tokenizer takes attached pronouns off their verb.
  if (tag.startsWith('V')) return tag.includes(':') ? [] : [`VERB ${verbCells(tag)}`];
  if (tag.startsWith('NC')) return [`NOUN ${valuesOf(tag.slice(2, 4), AGREEMENT)}`];
  if (/^A[QO]/.test(tag)) return [`ADJ ${valuesOf(tag.slice(3, 5), AGREEMENT)} ${/[AS]/.test(tag[2]) ? 'Abs' : ''}`];
  return [tagBy(tag, TAGS)];
}
