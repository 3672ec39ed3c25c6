import { FINDING_KINDS, type FindingKind } from '../check/proof.ts';
import type { Language } from '../languages/language.ts';
import { alternativesOf } from './formats.ts';
import { strings } from './strings.ts';

export const isChecked = (kind: FindingKind, language: Language) => kind === 'order' || language[kind] !== undefined;

/** Claims only what was looked for. */
export const noProblemsIn = (language: Language, kinds: readonly FindingKind[] = FINDING_KINDS) =>
  strings.analysis.noProblems({
    kinds: alternativesOf(
      kinds.filter((kind) => isChecked(kind, language)).map((kind) => strings.analysis.checked[kind]),
    ),
  });

/** "2 corrections · 1 likely mistake" */
export const overviewOf = (counts: Record<'findings' | 'mistakes' | 'moves', number>) =>
  (['findings', 'mistakes', 'moves'] as const)
    .flatMap((part) => (counts[part] > 0 ? strings.analysis.counts[part]({ count: counts[part] }) : []))
    .join(' · ') || strings.analysis.counts.none;
