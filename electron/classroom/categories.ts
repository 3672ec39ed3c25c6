/** What a mark is filed under: one of Calque's kinds, or one that only a teacher gives. */
import { KINDS, topicOfKind, type Kind } from '../engine/mistakes/kinds.ts';
import { ruleIn, ruleOfThumb, titleOf, TOPICS } from '../engine/wording/constructions.ts';
import type { Topic } from '../engine/mistakes/topics.ts';
import { strings } from '../engine/wording/strings.ts';

/** `own` goes by a name that the teacher types. A `comment` is no mistake, and is never counted as one. */
const TEACHERS = ['word-choice', 'own', 'comment'] as const;
export const CATEGORIES = [...KINDS, ...TEACHERS] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Filed {
  kind: Category;
  /** A topic; for a teacher's mark that names none, its kind's, or `own:` and the teacher's name for it. */
  construction: string;
}

const OWN = 'own:';
export const ownConstruction = (label: string) => OWN + label;

const isKind = (id: string): id is Kind => (KINDS as readonly string[]).includes(id);
const isTopic = (id: string): id is Topic => (TOPICS as string[]).includes(id);

export function kindOf(construction: string): Category {
  const named = CATEGORIES.find((kind) => topicOfKind(kind) === construction);
  if (named) return named;
  if (construction.startsWith(OWN) || construction === 'taught') return 'own';
  if (/-agreement$|^noun-number$|^case$/.test(construction)) return 'agreement';
  return /^(accents|capitals|chat-spelling|typo)$/.test(construction) ? 'spelling' : 'order';
}

/** A construction alone, or a kind with all of its constructions. */
export const withMembers = (id: string) => [id, ...TOPICS.filter((topic) => kindOf(topic) === id)];

export const categoryName = (kind: Category) => (isKind(kind) ? strings.kinds[kind] : strings.categories.names[kind]);

export function constructionTitle(construction: string, target?: string): string {
  if (isTopic(construction)) return titleOf(construction, target);
  return construction.startsWith(OWN) ? construction.slice(OWN.length) : categoryName(kindOf(construction));
}

/** What there is to learn about a construction. Empty where only the teacher knows the rule, or there is none. */
export function ruleOf(construction: string, target: string): string {
  if (construction === 'other' || construction === 'taught') return '';
  if (isTopic(construction)) return ruleIn(construction, target);
  const rules: Partial<Record<string, string>> = strings.categories.rules;
  return rules[construction] ?? '';
}

/**
 * For one mistake of which only the construction is known. The target's rules on pronouns, say, may be about other
 * pronouns than this one, so the general rule is told instead.
 */
export function ruleForMistake(construction: string, target: string): string {
  const isOfWords = isTopic(construction) && kindOf(construction) !== 'order' && construction !== 'taught';
  return isOfWords ? ruleOfThumb(construction) : ruleOf(construction, target);
}

/** What a teacher writes in the margin. */
export const codeOf = ({ kind, construction }: Filed) =>
  construction.startsWith(OWN) ? construction.slice(OWN.length) : strings.categories.codes[kind];

export type Line = 'solid' | 'wavy' | 'dashed' | 'dotted' | 'double';

/** Kinds that share a colour differ in their line, and every kind has its code. The colours are for white paper. */
export const LOOKS = {
  order: { line: 'wavy', colour: '#0b6b6b' },
  agreement: { line: 'double', colour: '#a8410a' },
  spelling: { line: 'dotted', colour: '#b0203c' },
  article: { line: 'dashed', colour: '#1d56b3' },
  preposition: { line: 'solid', colour: '#1d56b3' },
  pronoun: { line: 'double', colour: '#1d56b3' },
  auxiliary: { line: 'dashed', colour: '#7433a8' },
  'verb-form': { line: 'solid', colour: '#7433a8' },
  contraction: { line: 'dashed', colour: '#b0203c' },
  phrase: { line: 'wavy', colour: '#a8410a' },
  'word-choice': { line: 'solid', colour: '#a8410a' },
  own: { line: 'solid', colour: '#3d6b12' },
  comment: { line: 'dotted', colour: '#55585f' },
} satisfies Record<string, { line: Line; colour: string }>;
