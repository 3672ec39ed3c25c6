import { freedomOf } from '../../check/caution.ts';
import type { Language } from '../../languages/language.ts';
import { keyOf } from '../../mistakes/order/counts.ts';
import { movesOf, orderingsOf, type Move } from '../../mistakes/order/moves.ts';
import { reasonFor } from '../../mistakes/order/reason.ts';
import type { Side } from '../../mistakes/order/transfer.ts';
import type { Reading } from '../../reader/reading.ts';
import { gainOf } from '../../reader/swap-gain.ts';
import { spellingOf } from '../../text/align.ts';
import { move as editOf } from '../../text/edit.ts';
import { reaching, traitOf, type Occasion } from './occasion.ts';

const MOST_PASSED = 4;

function isConceivable(move: Move): boolean {
  // Words between the units belong elsewhere. Only a pronoun that has climbed away from its verb goes back past them.
  const { unit, passed, from, to } = move;
  const isUnbroken = [unit, ...passed].reduce((length, member) => length + member.to - member.from, 0) === to - from;
  if (!isUnbroken && !(unit.role === 'object-pronoun' && passed[0].word === move.phrase.head)) return false;
  // French "ne" is passed by what a learner puts in front of it, and is itself never moved.
  const partsNegation = [unit, ...passed].some(({ role }) => role === 'negative-particle');
  return passed.length <= MOST_PASSED && (!partsNegation || /^(subject|adverb|negation)/.test(unit.role));
}

/** The moves that go against a construction of the target. */
export function orderOccasions(reading: Reading, language: Language, target: Side): Occasion[] {
  const { tree } = reading;
  return movesOf(tree, language).flatMap((moves) =>
    moves.filter(isConceivable).flatMap((move): Occasion | [] => {
      const reason = reasonFor(tree, move, language, { target }, 'before');
      const freedom = reason ? freedomOf(tree, move, language, target) : Infinity;
      if (!reason || freedom === Infinity) return [];

      const { unit, passed, phrase, from, to } = move;
      const last = passed[passed.length - 1];
      const farther = moves.find((other) => other.passed.at(-2) === last);
      const way = `${unit.role} ${unit.from < last.from ? 'on' : 'back'}`;
      const shared = [
        'order',
        reason.construction,
        way,
        `${way} past ${last.role}`,
        `${way} past ${passed.map(({ role }) => role).join(' ')} in ${phrase.setting}`,
        ...passed.map(({ role }) => `past ${role}`),
      ];
      const facts = [
        ...shared,
        ...reaching('units passed', passed.length, [2, 3, 4]),
        ...reaching('words moved', to - from, [3, 5, 8]),
        ...reaching('freedom', freedom, [1]),
        ...reaching('target’s share', reason.target ?? 0.5, [0.5, 0.7, 0.9, 0.97]),
        ...reaching('reader’s liking', gainOf(reading, move), [-14, -12, -10, -8, -6, -4]),
        ...(phrase.setting !== 'phrase' && from === phrase.units[0].from ? [`${way} at the opening`] : []),
        ...[...shared, `${way} ${spellingOf(tree[unit.word])}`].map((fact) => `${language.code} ${fact}`),
      ];
      return {
        kind: 'order',
        topic: reason.construction,
        edits: [editOf(move)],
        traits: facts.map(traitOf),
        contrast: {
          turned: orderingsOf(move).map(keyOf),
          next: farther && keyOf(orderingsOf(farther)[passed.length]),
          opensSentence: phrase.units[0].from === 0,
        },
      };
    }),
  );
}
