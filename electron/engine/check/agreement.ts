/**
 * Two witnesses must agree. The network must doubt a word, and the tree and the lexicon must say what it fails to agree
 * with. The form that they give is then read, and must settle the doubt.
 */
import { demandOn, isMet, type Demand } from '../agreement/demands.ts';
import { InflectedTree } from '../agreement/inflected-tree.ts';
import { otherTensedForms, rightForms } from '../agreement/forms.ts';
import { leastDoubtFor, LEAST_DOUBT, suspectsIn } from '../agreement/suspicion.ts';
import { explainAgreement } from '../explain/forms.ts';
import type { Agreement, Language } from '../languages/language.ts';
import { valueIn } from '../lexicon/cell.ts';
import type { Entry, Lexicon } from '../lexicon/lexicon.ts';
import type { Reading } from '../reader/reader.ts';
import { respelt } from '../mistakes/order/rewrite.ts';
import { clauseOf, isVerbal, ROOT } from '../syntax/tree.ts';
import { keyOf, type Attempt } from './proof.ts';

/** A word that is doubted this much is no guide to its fellows. */
const UNTRUSTED = 0;
/** A new form must be doubted less than the old one was, or as little as this. */
const SETTLED = -1;
/** What counts against a form: each rule that is left broken, each form before it, and the loss of a plural ending, which is seldom typed by accident. */
const COSTS = { breach: 3, rank: 0.5, unpluralised: 2 };
const MOST_FORMS = 4;
const MOST_SUSPECTS = 3;

interface Case {
  reading: Reading;
  language: Language;
  lexicon: Lexicon;
  rules: Agreement;
}

/** A word that has fused with the one before it has no letters to doubt. */
const doubtsOf = ({ tokens, doubts }: Reading) =>
  doubts.map((doubt, at) => (tokens[at].form === '' ? -Infinity : doubt));

const inflectedIn = ({ tree, doubts }: Reading, { lexicon, rules }: Case, untrusted = UNTRUSTED) =>
  new InflectedTree(tree, lexicon, rules, (position) => doubts[position] > untrusted);

function meritOf(result: Reading, context: Case): number {
  const inflected = inflectedIn(result, context, Infinity);
  const breaches = result.tree
    .map((_, position) => demandOn(inflected, position))
    .filter((demand) => demand && !isMet(demand));
  const doubt = doubtsOf(result).reduce((sum, each) => sum + Math.log1p(Math.exp(each)), 0);
  return -Math.log(doubt) - COSTS.breach * breaches.length;
}

function attempt(
  position: number,
  form: Entry,
  cost: number,
  context: Case,
  demandIn: (result: Reading) => Demand | undefined,
): Attempt {
  const { tree: wrong, doubts } = context.reading;
  const right = respelt(wrong, position, form.form, context.language);
  return {
    result: right,
    judge(result) {
      const isSettled = doubtsOf(result)[position] < Math.min(UNTRUSTED, Math.max(SETTLED, doubts[position]));
      const demand = isSettled && demandIn(result);
      if (!demand) return undefined;
      const [span, key] = [
        { from: position, to: position + 1 },
        keyOf('agreement', [wrong[position], wrong[demand.cue]]),
      ];
      const explain = () => explainAgreement(wrong, result.tree, position, demand, form);
      return {
        merit: meritOf(result, context) - cost,
        correction: { kind: 'agreement', wrong, right, span, key, explain },
      };
    },
  };
}

function mendings(position: number, demand: Demand | undefined, context: Case): Attempt[] {
  if (!demand || isMet(demand)) return [];
  const isUnpluralised = demand.construction === 'noun-number' && valueIn(demand.allowed, 'number') === 'sg';
  const attempts = rightForms(demand, context.lexicon)
    .slice(0, MOST_FORMS)
    .map((form, rank) =>
      attempt(position, form, COSTS.rank * rank + (isUnpluralised ? COSTS.unpluralised : 0), context, () => demand),
    );
  // The right form may be written like the wrong one here: "mon amie", "el agua".
  return attempts.every(({ result }) => result[position].form !== context.reading.tokens[position].form)
    ? attempts
    : [];
}

/** A verb that does not agree may not have been read as a verb at all: "the analyses plans to". */
function misreadVerb(suspect: number, inflected: InflectedTree, context: Case): Attempt[] {
  const { reading, language, lexicon } = context;
  if (!language.needsSubject || reading.doubts[suspect] <= LEAST_DOUBT.misreadVerb) return [];
  const { tree } = reading;
  if (
    tree.some(
      (word, position) =>
        isVerbal(word) && tree[clauseOf(tree, position)].head === ROOT && demandOn(inflected, position),
    )
  )
    return [];
  const typed = lexicon.entriesOf(tree[suspect].form).filter(({ kind }) => kind === 'verb');
  return otherTensedForms(typed, lexicon).map((form, rank) =>
    attempt(suspect, form, COSTS.rank * rank, context, (result) => {
      const demand = demandOn(inflectedIn(result, context), suspect);
      const isMended =
        demand?.construction === 'verb-agreement' && isMet(demand) && !isMet({ ...demand, entries: typed });
      return isMended && demand.cue < suspect && result.tree[clauseOf(result.tree, suspect)].head === ROOT
        ? demand
        : undefined;
    }),
  );
}

/** The forms that could mend the most doubted of the words that break a rule. */
export function reinflections(reading: Reading, language: Language, lexicon: Lexicon): Attempt[] {
  if (!language.agreement) return [];
  const doubts = doubtsOf(reading);
  const doubted = suspectsIn(reading.tree, doubts, language);
  if (doubted.length === 0) return [];

  const context = { reading, language, lexicon, rules: language.agreement };
  const inflected = inflectedIn(reading, context);
  const bySuspect = doubted.values().map((position) => {
    const demand = demandOn(inflected, position);
    if (!demand || doubts[position] <= leastDoubtFor(reading.tree, position, demand, language)) return [];
    const own = mendings(position, demand, context);
    // Between a noun and its determiner, the rest of the sentence decides which gives way.
    const isMutual = own.length > 0 && /^(noun|determiner)/.test(demand.construction);
    return isMutual
      ? [...own, ...mendings(demand.cue, demandOn(inflectedIn(reading, context, Infinity), demand.cue), context)]
      : own;
  });
  const attempts = [...bySuspect.filter(({ length }) => length > 0).take(MOST_SUSPECTS)].flat();
  return attempts.length > 0 ? attempts : misreadVerb(doubted[0], inflected, context);
}
