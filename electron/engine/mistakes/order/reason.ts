import type { Language } from '../../languages/language.ts';
import { CONSTRUCTIONS, type Construction, type ConstructionId } from './constructions.ts';
import { orderingsIn } from './counts.ts';
import { phrasesOf, type Phrase, type Unit } from './phrases.ts';
import { positionAfter, type Swap } from '../../text/swap.ts';
import type { KnownSides, Side } from './transfer.ts';
import type { Tree } from '../../syntax/tree.ts';

/** The construction that a swap goes against. */
export interface Reason {
  construction: ConstructionId;
  dependent: Unit;
  head: Unit;
  phrase: Phrase;
  /** The dependent is one that the construction's shares were counted on. */
  isCounted: boolean;
  /** In the target's order. */
  dependentFirst: boolean;
  /** How often each language orders the construction that way, where it is known. */
  target?: number;
  native?: number;
}

/** Of two units of a phrase, which is the construction's dependent and which its head, if it covers them at all. */
function rolesIn(construction: Construction, target: Side, { setting }: Phrase, units: [Unit, Unit]) {
  if (!construction.settings.includes(setting)) return undefined;
  const standIn = target.evidence[construction.id]?.usesStandIn ? construction.standIn : undefined;
  const { dependent: counted, alike = [], head } = standIn ? { ...construction, ...standIn } : construction;
  const side = units.findIndex(
    ({ role }, at) => (counted.includes(role) || alike.includes(role)) && head.includes(units[1 - at].role),
  );
  return side < 0
    ? undefined
    : { dependent: units[side], head: units[1 - side], isCounted: counted.includes(units[side].role) };
}

/** An explanation must be this much better to displace one that stands earlier in the catalogue. */
const CLEARLY_BETTER = 0.1;

/** The best explanation has the target firmly for the right order, and the native language for the wrong one. */
const merit = ({ target = 0.5, native = 0.5, isCounted }: Reason) =>
  target + (target > 0.5 ? 0.35 * (1 - native) : 0) - (isCounted ? 0 : 2 * CLEARLY_BETTER);

export const bestOf = <Candidate extends Reason>(reasons: Candidate[]) =>
  reasons.reduce<Candidate | undefined>(
    (best, reason) => (!best || merit(reason) > merit(best) + CLEARLY_BETTER ? reason : best),
    undefined,
  );

/** Which order is the target's: that of the tree, or the one after the swap. */
export type InTargetOrder = 'before' | 'after';

/** Every construction that a swap turns round, in the catalogue's order. */
export function reasonsFor(
  tree: Tree,
  swap: Swap,
  language: Language,
  sides: KnownSides,
  inTargetOrder: InTargetOrder,
): Reason[] {
  const turned = phrasesOf(tree, language).flatMap((phrase) =>
    orderingsIn(phrase)
      .filter(({ units: [first, second] }) => positionAfter(swap, first.word) > positionAfter(swap, second.word))
      .map(({ units }) => ({ phrase, units })),
  );
  return CONSTRUCTIONS.flatMap((construction) =>
    turned.flatMap(({ phrase, units }): Reason | [] => {
      const roles = rolesIn(construction, sides.target, phrase, units);
      const goesPast = (other: (typeof turned)[number]) =>
        other.phrase === phrase && other.units.some(({ role }) => role === construction.unlessPast);
      if (!roles || turned.some(goesPast)) return [];
      const dependentFirst = roles.dependent.word < roles.head.word === (inTargetOrder === 'before');
      const shareIn = (side?: Side) => {
        const share = side?.evidence[construction.id]?.share;
        return share === undefined || dependentFirst ? share : 1 - share;
      };
      const [target, native] = [shareIn(sides.target), shareIn(sides.native)];
      return { construction: construction.id, ...roles, phrase, dependentFirst, target, native };
    }),
  );
}

/** A construction names words that it was not counted on only where its counts hold for them. */
const isBorneOut = ({ isCounted, target, dependentFirst }: Reason) =>
  isCounted || (target === undefined ? !dependentFirst : target > 0.5);

/** The construction that a swap goes against, by the counts alone. */
export const reasonFor = (...question: Parameters<typeof reasonsFor>) =>
  bestOf(reasonsFor(...question).filter(isBorneOut));
