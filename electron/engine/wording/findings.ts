import { KINDS, type Kind } from '../mistakes/kinds.ts';
import type { Language } from '../languages/language.ts';
import { alternativesOf } from './formats.ts';
import { strings } from './strings.ts';

/** Spelling needs a dictionary, and a language without articles has no mistakes in them. */
export const isChecked = (kind: Kind, { spelling, articles }: Language) =>
  kind === 'spelling' ? spelling !== undefined : kind !== 'article' || articles !== undefined;

/** Claims only what was looked for. */
export function noProblemsIn(language: Language, kinds: readonly Kind[] = KINDS): string {
  const { checked } = strings.analysis;
  const nameOf = (kind: Kind) =>
    kind === 'order' || kind === 'spelling'
      ? checked[kind]
      : kinds === KINDS
        ? checked.grammar
        : strings.kinds[kind].toLowerCase();
  const names = new Set(kinds.filter((kind) => isChecked(kind, language)).map(nameOf));
  return strings.analysis.noProblems({ kinds: alternativesOf([...names]) });
}

export const uncheckedIn = (language: Language) =>
  isChecked('spelling', language) ? strings.analysis.unchecked : strings.analysis.uncheckedWithSpelling;

/** "2 corrections · 1 likely mistake" */
export const overviewOf = (counts: Record<'findings' | 'mistakes' | 'moves', number>) =>
  (['findings', 'mistakes', 'moves'] as const)
    .flatMap((part) => (counts[part] > 0 ? strings.analysis.counts[part]({ count: counts[part] }) : []))
    .join(' · ') || strings.analysis.counts.none;
