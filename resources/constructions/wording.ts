/** The sentences that explanations are made of. */
import type { ConstructionText } from './texts.ts';

/** How often a language puts a construction's dependent first, or last. */
export interface Habit {
  language: string;
  first: boolean;
  share: number;
}

/** Rounding never turns "nearly always" into "always". */
export const percent = (share: number) => `${share === 1 ? 100 : Math.min(99, Math.round(100 * share))}%`;

export const counted = (count: number, one: string) => `${count.toLocaleString('en')} ${one}${count === 1 ? '' : 's'}`;

const side = (first: boolean) => (first ? 'before' : 'after');

/** Tells a construction from the side of the part that is felt to move. */
export function told({ dependent, head, moves }: ConstructionText, dependentFirst: boolean) {
  return moves === 'head'
    ? { mover: head, side: side(!dependentFirst), anchor: dependent }
    : { mover: dependent, side: side(dependentFirst), anchor: head };
}

function puts(text: ConstructionText, first: boolean): string {
  const { mover, side, anchor } = told(text, first);
  return `puts ${mover} ${side} ${anchor}`;
}

const opening = ({ context }: ConstructionText, language: string) => (context ? `${context}, ${language}` : language);
const rule = (text: ConstructionText, { language, first, share }: Habit) =>
  `${opening(text, language)} ${puts(text, first)} (${percent(share)} of the time).`;

export const wording = {
  rule,
  contrast: (text: ConstructionText, native: Habit, target: Habit) =>
    `${rule(text, native)} ${target.language} puts it ${told(text, target.first).side} (${percent(target.share)}).`,
  stricter: (text: ConstructionText, native: Habit, target: Habit) =>
    `${opening(text, native.language)} often ${puts(text, native.first)} (${percent(native.share)} of the time). ${target.language} puts it ${told(text, target.first).side} (${percent(target.share)}).`,
  byWord: (text: ConstructionText, { language, first, share }: Habit, exceptions: string[]) =>
    `${opening(text, language)} ${puts(text, first)} ${percent(share)} of the time, but some common words go ${told(text, !first).side}: ${exceptions.join(', ')}.`,
  exceptions: (text: ConstructionText, { language, first }: Omit<Habit, 'share'>, words: string[]) =>
    `Usually ${told(text, !first).side} in ${language}: ${words.join(', ')}.`,
  exception: (text: ConstructionText, { language, first, share }: Habit) =>
    `${opening(text, language)} mostly ${puts(text, first)} (${percent(share)} of the time), but not always.`,
  mixed: (text: ConstructionText, language: string) =>
    `${opening(text, language)} puts ${told(text, true).mover} on either side of ${told(text, true).anchor}, depending on the words and the clause.`,
  advice: (mover: string, first: boolean, anchor: string) => `Here, “${mover}” goes ${side(first)} “${anchor}”.`,
};
