/** How a pair's two languages differ on the point of a mistake. The ranker sees this, and never a native language's name. */
import { gapOn, POINTS, type Point } from '../../languages/marking.ts';
import { orderingOf, reversed, type Ordering } from '../../mistakes/order/counts.ts';
import type { Habits } from '../../mistakes/order/habits.ts';
import type { Setting } from '../../mistakes/order/terms.ts';
import { habitsOf, type TransferModel } from '../../mistakes/order/transfer.ts';
import { reaching, traitOf, type Contrast } from './occasion.ts';

const isOfSubject = ({ first, second }: Ordering) => first.startsWith('subject') || second.startsWith('subject');

/** The target as a learner first knows it: a question in the order of one, wherever it stands, and inversion after "and". */
function overused(target: Habits, opensSentence: boolean): Habits {
  const takenFor: Partial<Record<Setting, Setting>> = {
    'indirect-question': 'open-question',
    statement: opensSentence ? 'statement' : 'fronted',
  };
  return (ordering) => {
    return target({ ...ordering, setting: (isOfSubject(ordering) && takenFor[ordering.setting]) || ordering.setting });
  };
}

/** Whatever opens a clause was counted as standing before all else, which says nothing of where it stands otherwise. */
function unfronted(ordering: Ordering): Ordering {
  const hasCircumstance = [ordering.first, ordering.second].some((role) => role === 'oblique' || role === 'adverb');
  return ordering.setting === 'fronted' && hasCircumstance ? { ...ordering, setting: 'statement' } : ordering;
}

/** Both languages order something one way at least this often. */
const SHARED_HABIT = 0.8;
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
const SOME_GAP = 0.12;
const GAPS = [-0.3, SOME_GAP, 0.35, 0.7];
/** To leave out a word that one's own language would have too is a slip, which nothing invites. */
const UNINVITED = 0.1;

const pullFacts = (pull: number, isFirm: boolean) =>
  ['native pull', ...(isFirm ? ['native pull against a firm rule'] : [])].flatMap((name) =>
    reaching(name, pull, SHARES),
  );
const gapFacts = (point: Point, gap: number) => ['gap', `gap in ${point}`].flatMap((name) => reaching(name, gap, GAPS));

/** The traits that say how far the native language leads towards a mistake. */
export const CAUSES = new Set([...pullFacts(1, true), ...POINTS.flatMap((point) => gapFacts(point, 1))].map(traitOf));

/** What a pair adds to an occasion. */
export interface Bearing {
  facts: string[];
  /** The log of the chance that a learner is led to it at all. The weights say what share of those go wrong. */
  exposure: number;
}

/** A rule of the target must be met before it can be overused, so it leads fewer astray than their own language does. */
const OVERUSE = 0.4;

function bearingOnOrder(contrast: Extract<Contrast, { turned: unknown }>, sides: TransferModel): Bearing | undefined {
  const [native, target] = [habitsOf(sides.native), overused(habitsOf(sides.target), contrast.opensSentence)];
  const turned = contrast.turned.map(orderingOf).map(unfronted);
  const isShared = (ordering: Ordering) => Math.min(native(ordering), target(ordering)) >= SHARED_HABIT;
  // A subject that goes against both languages is part of a set phrase, learned whole: "est-ce que".
  const isSetPhrase = (ordering: Ordering) => isOfSubject(ordering) && isShared(reversed(ordering));
  if (turned.some((ordering) => isShared(ordering) || isSetPhrase(ordering))) return undefined;

  const pullOf = (habits: Habits) => Math.min(...turned.map((ordering) => habits(reversed(ordering))));
  const onward = contrast.next ? native(reversed(unfronted(orderingOf(contrast.next)))) : 0;
  const facts = [
    ...pullFacts(pullOf(native), pullOf(target) <= 1 - SHARED_HABIT),
    ...reaching('pull of an overused rule', pullOf(target), SHARES),
    ...reaching('native pull to go farther', onward, SHARES),
  ];
  const led = Math.max(pullOf(native) * (1 - onward / 2), OVERUSE * pullOf(target));
  return { facts, exposure: Math.log(led) };
}

/** Nothing, where the pair gives a learner no cause at all. */
export function bearingOn(contrast: Contrast | undefined, sides: TransferModel): Bearing | undefined {
  if (contrast && 'turned' in contrast) return bearingOnOrder(contrast, sides);
  if (contrast && 'point' in contrast) {
    const gap = gapOn(contrast.point, sides) * (contrast.adds ? -1 : 1);
    return {
      facts: gapFacts(contrast.point, gap),
      exposure: contrast.omits && gap < SOME_GAP ? Math.log(UNINVITED) : 0,
    };
  }
  return !contrast || contrast.natives.split(' ').includes(sides.native.code) ? { facts: [], exposure: 0 } : undefined;
}
