import { crossingBetween } from '../text/crossing.ts';
import type { Explanation } from '../mistakes/explanation.ts';
import { KINDS, type Kind } from '../mistakes/kinds.ts';
import type { Span } from '../syntax/tree.ts';
import { isPunctuation, textOf, type Token } from '../text/token.ts';
import { titleOf } from '../wording/constructions.ts';
import type { Correction } from './correction.ts';

/** Something wrong in a text. Findings never overlap, so each can be applied alone. */
export interface Finding extends Explanation {
  kind: Kind;
  /** In the untouched input, in UTF-16 code units. */
  start: number;
  end: number;
  replacement: string;
  /** Further mistakes in the same words, of any kind, which the replacement also mends. */
  also: Explanation[];
}

const isSame = (a: Token, b: Token) => a.form === b.form && a.gap === b.gap && a.start === b.start;

/**
 * The words of `wrong` that a correction changes. There is at least one on each side, so that a missing word has
 * something to underline; and a changed space takes in the word before it.
 */
function changedBy({ wrong, right }: Correction): Span {
  const shorter = Math.min(wrong.length, right.length);
  let [from, kept] = [0, 0];
  while (from < shorter && isSame(wrong[from], right[from])) from++;
  while (from + kept < shorter && isSame(wrong[wrong.length - 1 - kept], right[right.length - 1 - kept])) kept++;
  if (from + kept === shorter) {
    if (kept > 0 && (from === 0 || !isPunctuation(wrong[wrong.length - kept]))) kept--;
    else from--;
  }
  if (from > 0 && wrong[from].gap !== right[from].gap) from--;
  return { from, to: wrong.length - kept };
}

/** Words that corrections have changed: where they are now, and how many more of them there are than were typed. */
interface Region extends Span {
  growth: number;
  corrections: Correction[];
}

const growthOf = (regions: Region[]) => regions.reduce((sum, { growth }) => sum + growth, 0);

/** Corrections that touch the same words share a region. */
function withCorrection(regions: Region[], correction: Correction): Region[] {
  const { from, to } = changedBy(correction);
  const growth = correction.right.length - correction.wrong.length;
  const touched = regions.filter((region) => region.from < to && from < region.to);
  return [
    ...regions.filter((region) => region.to <= from),
    {
      from: Math.min(from, ...touched.map((region) => region.from)),
      to: Math.max(to, ...touched.map((region) => region.to)) + growth,
      growth: growthOf(touched) + growth,
      corrections: [...touched.flatMap(({ corrections }) => corrections), correction],
    },
    ...regions
      .filter((region) => region.from >= to)
      .map((region) => ({ ...region, from: region.from + growth, to: region.to + growth })),
  ];
}

/** One sentence's corrections as findings, each named after its gravest mistake. */
export function findingsOf(corrections: Correction[]): Finding[] {
  return corrections.reduce(withCorrection, []).flatMap((region, index, regions) => {
    const [typed, corrected] = [corrections[0].wrong, corrections[corrections.length - 1].right];
    const from = region.from - growthOf(regions.slice(0, index));
    const written = typed.slice(from, from + region.to - region.from - region.growth);
    const replacement = textOf(corrected.slice(region.from, region.to));
    if (replacement === textOf(written)) return [];

    // A sentence that is marked as right must not show its other mistakes, so those are drawn mended.
    const before = corrected.toSpliced(region.from, region.to - region.from, ...written);
    const gravestFirst = region.corrections.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
    const [first, ...also] = gravestFirst.map((correction): Explanation => {
      const { cue, moved, ...advice } = correction.explain();
      return {
        title: titleOf(advice.construction),
        matchesNative: false,
        ...advice,
        crossing: crossingBetween(before, corrected, { cue, moved }),
      };
    });
    return {
      kind: gravestFirst[0].kind,
      start: written[0].start,
      end: written[written.length - 1].end,
      replacement,
      ...first,
      also,
    };
  });
}
