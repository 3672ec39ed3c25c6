import { EXAMPLES } from '../../../resources/examples.ts';
import { MISORDERED, OTHER_WAY } from '../../../resources/misordered.ts';
import { CONSTRUCTIONS, type ConstructionId } from '../mistakes/order/constructions.ts';
import { RULE_SHARE } from '../mistakes/order/evidence.ts';
import { ORDER_RULES } from '../mistakes/order/rules.ts';
import type { Side, TransferModel } from '../mistakes/order/transfer.ts';
import { spellingOf } from '../text/align.ts';
import { crossingBetween, type Crossing } from '../text/crossing.ts';
import { ADDED, type Token } from '../text/token.ts';
import { sideOf } from '../wording/constructions.ts';
import { orderRulesOn } from '../wording/rules.ts';

export interface Example {
  right: string;
  /** Left out where the other order is correct too. */
  wrong?: string;
  crossing?: Crossing;
}

export type Examples = Partial<Record<ConstructionId, Example>>;

type Tokenize = (text: string) => Token[];

/** Links each word of the wrong sentence to the same word in the right one. */
function drawn(right: string, bracketed: string, tokenize: Tokenize): Example {
  const wrong = bracketed.replace(/[[\]]/g, '');
  const [from, to] = [bracketed.indexOf('['), bracketed.indexOf(']') - 1];
  const [before, typed] = [tokenize(right), tokenize(wrong)];
  const isMoved = ({ start, end }: Token) => end > from && start < to;
  const free = new Set(before);
  const after = typed.map((token) => {
    const same = free.values().find((other) => spellingOf(other) === spellingOf(token));
    if (same) free.delete(same);
    return { ...token, ...(same ? { start: same.start, end: same.end } : ADDED) };
  });
  const moved = after.filter((_, at) => isMoved(typed[at]));
  return { right, wrong, crossing: crossingBetween(before, after, { moved }) };
}

/** The side on which a language has the moving part at least this often, if any. */
function sideIn({ evidence }: Side, id: ConstructionId, least: number) {
  const share = evidence[id]?.share;
  return share !== undefined && Math.max(share, 1 - share) >= least ? sideOf(id, share > 0.5) : undefined;
}

function exampleOf(id: ConstructionId, { native, target }: TransferModel, tokenize: Tokenize): Example | undefined {
  const right = EXAMPLES[target.code]?.[id];
  const [wrong, otherWay] = [MISORDERED[target.code]?.[id], OTHER_WAY[target.code]?.[id]];
  if (!right || !wrong) return right ? { right } : undefined;
  const { side } = ORDER_RULES[orderRulesOn(id, target.code)[0]];
  // The user's own texts may make a rule of the very order that would be crossed out.
  const counted = sideIn(target, id, RULE_SHARE);
  if (counted && counted !== side) return otherWay ? drawn(...otherWay, tokenize) : { right };
  return otherWay && !counted && sideIn(native, id, 0.5) === side
    ? drawn(...otherWay, tokenize)
    : drawn(right, wrong, tokenize);
}

/** Each construction's example, broken in the way that this native language invites. */
export const examplesFor = (model: TransferModel, tokenize: Tokenize): Examples =>
  Object.fromEntries(
    CONSTRUCTIONS.map(({ id }) => [id, exampleOf(id, model, tokenize)] as const).filter(([, example]) => example),
  );
