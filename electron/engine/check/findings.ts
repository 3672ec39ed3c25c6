import { flipped } from '../explain/crossing.ts';
import { explain, type Explanation } from '../explain/explanation.ts';
import type { Language } from '../language/language.ts';
import type { KnownSides } from '../order/transfer.ts';
import type { Span } from '../syntax/tree.ts';
import { textOf } from '../text/token.ts';
import type { Correction } from './corrections.ts';

/** Something wrong in a text. Findings never overlap, so each can be applied alone. */
export interface Finding extends Explanation {
  kind: 'order';
  /** In the untouched input, in UTF-16 code units. */
  start: number;
  end: number;
  replacement: string;
  /** Further mistakes in the same words, which the replacement also mends. */
  also: Explanation[];
}

/** The words that a correction moves or respells. A changed space takes in the word before it. */
function changedBy({ wrong, right, mistake }: Correction): Span {
  const changed = wrong.flatMap((word, position) => {
    if (word.gap !== right[position].gap && position > 0) return [position - 1, position];
    return word.form === right[position].form ? [] : position;
  });
  return { from: Math.min(mistake.from, ...changed), to: Math.max(mistake.to - 1, ...changed) + 1 };
}

/** One sentence's corrections as findings; corrections that touch the same words become one. */
export function findingsOf(corrections: Correction[], language: Language, sides: KnownSides): Finding[] {
  const groups: (Span & { members: Correction[] })[] = [];
  for (const span of corrections
    .map((correction) => ({ ...changedBy(correction), members: [correction] }))
    .sort((a, b) => a.from - b.from)) {
    const last = groups.at(-1);
    if (last && span.from < last.to)
      Object.assign(last, { to: Math.max(last.to, span.to), members: [...last.members, ...span.members] });
    else groups.push(span);
  }

  return groups.map(({ from, to, members }) => {
    const [typed, corrected] = [corrections[0].wrong, corrections[corrections.length - 1].right];
    const [first, ...also] = corrections
      .filter((correction) => members.includes(correction))
      .map(({ wrong, right, mistake }) => explain(right, wrong, mistake, language, sides, 'before'))
      .map((explanation) => ({ ...explanation, crossing: flipped(explanation.crossing) }));
    return {
      kind: 'order',
      start: typed[from].start,
      end: typed[to - 1].end,
      replacement: textOf(corrected.slice(from, to)),
      ...first,
      also,
    };
  });
}
