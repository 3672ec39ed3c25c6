/**
 * The orderings that a teacher would name. Each is defined once, for all languages, and serves ranking, prediction and
 * correction alike. Its words are in resources/messages. Where several describe one mistake equally well, the
 * earlier one names it.
 */
import { SETTINGS, type Setting } from './terms.ts';
import type { Role } from './terms.ts';

export interface Construction<Id extends string = ConstructionId> {
  id: Id;
  dependent: Role[];
  head: Role[];
  /** Set where a teacher would speak of moving the head, not the dependent. */
  moves?: 'head';
  /** The kinds of clause in which it applies. */
  settings: readonly Setting[];
  /** Narrows the settings that its shares are counted in, where the others would blur them. */
  countedIn?: Setting[];
  /** Dependents that it also names in a mistake, but does not count. */
  alike?: Role[];
  /** What is counted instead, in a language that hardly uses the usual dependent or head here. */
  standIn?: { dependent: Role[] } | { head: Role[] };
  /** Particular words may have an order of their own. */
  goesByWord?: true;
  /** The general rule of which this is a case. It earns a place in a ranking only by departing from that rule. */
  refines?: Id;
  /** It says nothing of a move that also takes one of the two past a word with this role. */
  unlessPast?: Role;
}

const construction = <const Id extends string, const Parent extends string = never>(
  definition: Omit<Construction<Id>, 'settings' | 'refines'> & { settings?: Setting[]; refines?: Parent },
) => ({ settings: SETTINGS, ...definition });

const SUBJECTS: Role[] = ['subject', 'subject-pronoun'];
const FULL_VERBS: Role[] = ['verb', 'main-verb'];
const HELPING_VERBS: Role[] = ['auxiliary', 'copula'];
const TENSED_VERBS: Role[] = ['verb', ...HELPING_VERBS];
const VERB_PARTNERS: Role[] = ['object', 'indirect-object', 'oblique', 'complement'];
const LIGHT_PARTNERS: Role[] = ['object-pronoun', 'adverb', 'negation', 'particle'];

const QUESTIONS: Setting[] = ['yes-no-question', 'open-question'];
export const MAIN_CLAUSES: Setting[] = ['statement', 'fronted', ...QUESTIONS];
const SUBORDINATE_CLAUSES: Setting[] = ['subordinate', 'indirect-question'];
export const TENSED_CLAUSES: Setting[] = [...MAIN_CLAUSES, ...SUBORDINATE_CLAUSES];
const UNMARKED_CLAUSES: Setting[] = ['statement', 'subordinate'];

const catalogue = [
  // Pronouns. "Donne-lui" is not an exception to "il lui donne" but another rule.
  construction({ id: 'object-pronoun', dependent: ['object-pronoun'], head: TENSED_VERBS, settings: TENSED_CLAUSES }),
  construction({
    id: 'pronoun-and-infinitive',
    dependent: ['object-pronoun'],
    head: FULL_VERBS,
    settings: ['non-finite'],
    refines: 'object-pronoun',
  }),
  construction({
    id: 'pronoun-in-command',
    dependent: ['object-pronoun'],
    head: ['verb'],
    settings: ['command'],
    refines: 'object-pronoun',
  }),

  // The frame of the clause.
  construction({ id: 'object', dependent: ['object'], alike: ['complement', 'indirect-object'], head: FULL_VERBS }),
  construction({
    id: 'verb-second',
    dependent: SUBJECTS,
    head: TENSED_VERBS,
    moves: 'head',
    settings: ['fronted'],
    refines: 'subject',
  }),
  construction({
    id: 'subject',
    dependent: SUBJECTS,
    head: TENSED_VERBS,
    settings: ['statement', 'fronted', 'subordinate'],
  }),
  construction({ id: 'copula', dependent: ['copula'], head: ['predicate'], countedIn: ['statement', 'fronted'] }),
  construction({
    id: 'auxiliary',
    dependent: ['auxiliary'],
    alike: ['second-auxiliary'],
    head: ['main-verb'],
    countedIn: MAIN_CLAUSES,
  }),

  // Negation and adverbs. English negates through "do", so its negation is counted against the main verb.
  construction({
    id: 'negation',
    dependent: ['negation'],
    head: ['verb'],
    standIn: { head: ['main-verb'] },
    countedIn: ['statement', 'fronted'],
  }),
  construction({
    id: 'negation-and-auxiliary',
    dependent: ['negation'],
    head: HELPING_VERBS,
    countedIn: ['statement', 'fronted'],
    refines: 'negation',
  }),
  construction({
    id: 'subordinate-negation',
    dependent: ['negation'],
    alike: ['adverb'],
    head: TENSED_VERBS,
    settings: SUBORDINATE_CLAUSES,
    refines: 'negation-and-auxiliary',
  }),
  construction({
    id: 'adverb',
    dependent: ['adverb'],
    head: ['verb'],
    standIn: { head: ['main-verb'] },
    goesByWord: true,
    countedIn: ['statement'],
  }),
  construction({
    id: 'adverb-and-auxiliary',
    dependent: ['adverb'],
    head: HELPING_VERBS,
    countedIn: ['statement'],
    goesByWord: true,
    refines: 'adverb',
  }),
  construction({
    id: 'time-and-place',
    dependent: ['oblique'],
    head: FULL_VERBS,
    countedIn: UNMARKED_CLAUSES,
  }),

  // Where the verbs go, in languages that part them.
  construction({
    id: 'verb-last',
    dependent: [...VERB_PARTNERS, 'predicate'],
    alike: [...LIGHT_PARTNERS, 'main-verb', 'second-auxiliary', 'infinitive-clause'],
    head: TENSED_VERBS,
    moves: 'head',
    settings: SUBORDINATE_CLAUSES,
    refines: 'object',
  }),
  construction({
    id: 'verb-bracket',
    dependent: ['object', 'indirect-object', 'complement'],
    alike: ['oblique', ...LIGHT_PARTNERS],
    head: ['main-verb'],
    moves: 'head',
    settings: MAIN_CLAUSES,
    refines: 'object',
  }),
  construction({
    id: 'infinitive-last',
    dependent: ['object', 'indirect-object', 'complement'],
    alike: ['oblique', ...LIGHT_PARTNERS],
    head: FULL_VERBS,
    moves: 'head',
    settings: ['non-finite'],
    refines: 'object',
  }),
  construction({
    id: 'separable-particle',
    dependent: ['object', 'object-pronoun'],
    alike: ['oblique', 'indirect-object', 'adverb', 'negation', ...SUBJECTS],
    head: ['particle'],
    moves: 'head',
  }),

  // Questions.
  construction({
    id: 'yes-no-question',
    dependent: SUBJECTS,
    head: TENSED_VERBS,
    moves: 'head',
    settings: ['yes-no-question'],
    refines: 'subject',
  }),
  construction({
    id: 'open-question',
    dependent: SUBJECTS,
    head: TENSED_VERBS,
    moves: 'head',
    settings: ['open-question'],
    refines: 'subject',
  }),
  construction({
    id: 'indirect-question',
    dependent: SUBJECTS,
    head: TENSED_VERBS,
    moves: 'head',
    settings: ['indirect-question'],
    refines: 'subject',
  }),
  construction({
    id: 'question-word',
    dependent: ['question-word'],
    head: SUBJECTS,
    countedIn: ['open-question'],
  }),

  // The rest of the clause.
  construction({ id: 'subordinator', dependent: ['subordinator'], head: [...FULL_VERBS, 'predicate', ...SUBJECTS] }),
  construction({ id: 'indirect-object', dependent: ['indirect-object'], alike: ['object-pronoun'], head: ['object'] }),
  construction({
    id: 'adverb-and-participle',
    dependent: ['adverb'],
    alike: ['negation'],
    head: ['main-verb', 'predicate'],
    goesByWord: true,
    countedIn: UNMARKED_CLAUSES,
    refines: 'adverb',
  }),
  construction({
    id: 'object-and-circumstance',
    dependent: ['oblique'],
    head: ['object'],
    countedIn: UNMARKED_CLAUSES,
    refines: 'time-and-place',
  }),
  construction({
    id: 'adverb-and-object',
    dependent: ['adverb'],
    alike: ['negation'],
    head: ['object', 'infinitive-clause'],
    countedIn: ['statement'],
    goesByWord: true,
    refines: 'adverb',
  }),
  construction({
    id: 'pronoun-and-adverb',
    dependent: ['object-pronoun'],
    alike: ['subject-pronoun'],
    head: ['adverb', 'oblique'],
    countedIn: ['statement'],
    refines: 'object-pronoun',
  }),

  // Inside a phrase.
  construction({
    id: 'adjective',
    dependent: ['adjective'],
    alike: ['long-adjective'],
    head: ['noun'],
    goesByWord: true,
  }),
  construction({ id: 'adposition', dependent: ['adposition'], head: ['noun'], goesByWord: true }),
  construction({ id: 'numeral', dependent: ['numeral'], head: ['noun'] }),
  construction({ id: 'demonstrative', dependent: ['demonstrative'], head: ['noun'] }),
  construction({ id: 'possessive', dependent: ['possessive'], head: ['noun'] }),
  construction({ id: 'determiner', dependent: ['determiner'], head: ['noun'], refines: 'demonstrative' }),
  construction({
    id: 'noun-complement',
    dependent: ['noun-complement'],
    alike: ['noun-modifier'],
    head: ['noun'],
    refines: 'possessor',
  }),
  construction({
    id: 'possessor',
    dependent: ['possessor'],
    head: ['noun'],
    standIn: { dependent: ['noun-complement'] },
  }),
  construction({ id: 'relative-clause', dependent: ['relative-clause'], alike: ['noun-clause'], head: ['noun'] }),
  construction({
    id: 'adjective-order',
    dependent: ['adjective', 'demonstrative'],
    alike: ['determiner', 'possessive', 'numeral'],
    head: ['adjective'],
    unlessPast: 'noun',
    refines: 'demonstrative',
  }),
  construction({ id: 'degree', dependent: ['degree'], head: ['graded'], goesByWord: true }),
];

export type ConstructionId = (typeof catalogue)[number]['id'];
export const CONSTRUCTIONS: readonly Construction[] = catalogue;
