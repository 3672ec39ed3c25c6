/** Tells whether a learner really made a mistake that a sentence had occasion for. */
import { aligned, spellingOf } from '../../text/align.ts';
import type { Edit } from '../../text/edit.ts';
import { folded } from '../../text/letters.ts';
import type { Swap } from '../../text/swap.ts';
import type { Token } from '../../text/token.ts';

const isSpelt = (token: Token | undefined, form: string) =>
  token !== undefined && folded(spellingOf(token)) === folded(form.split(' ')[0]);

/** Accents never count. */
export function madeIn(written: readonly Token[], right: readonly Token[]): (edit: Edit) => boolean {
  const places = aligned(right, written);
  const placesIn = (from: number, to: number) => places.slice(from, to).filter((place) => place !== undefined);

  /** The two stretches stand the other way round, with no other word of the sentence among them. */
  const wasMoved = ({ from, middle, to }: Swap) => {
    const [first, second] = [placesIn(from, middle), placesIn(middle, to)];
    const turned = [...placesIn(0, from).slice(-1), ...second, ...first, ...placesIn(to, right.length).slice(0, 1)];
    return first.length > 0 && second.length > 0 && turned.every((place, at) => at === 0 || place > turned[at - 1]);
  };

  return (edit) => {
    if (edit.type === 'move') return wasMoved(edit);
    const place = places[edit.at] ?? (edit.at === right.length ? written.length : undefined);
    if (edit.type === 'delete' || place === undefined) return edit.type === 'delete' && place === undefined;
    if (edit.type === 'insert') return !places.includes(place - 1) && isSpelt(written[place - 1], edit.form);
    return isSpelt(written[place], edit.form) && !isSpelt(right[edit.at], edit.form);
  };
}
