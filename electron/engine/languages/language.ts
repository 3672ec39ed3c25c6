import type { ConstructionId } from '../mistakes/order/constructions.ts';
import { isVerbal, ROOT, type Tree, type Word } from '../syntax/tree.ts';
import { folded, unhyphenated } from '../text/letters.ts';

/** A closed class of words, matched whatever their capitals, accents or joining hyphen. */
export interface WordList {
  has(word: Pick<Word, 'form'>): boolean;
}

export function words(list: string): WordList {
  const members = new Set(list.trim().split(/\s+/).map(folded));
  return { has: ({ form }) => members.has(unhyphenated(folded(form))) };
}

/** Reads `'du=de+le au=à+le'` as a table from a written form to its parts. */
export function table(entries: string): Map<string, string[]> {
  const pairs = entries.trim().split(/\s+/);
  return new Map(pairs.map((pair) => pair.split('=')).map(([form, parts]) => [form, parts.split('+')]));
}

/** All that the engine knows of one language, apart from what its pack has learned. */
export interface Language {
  code: string;
  /** These lists fill in for treebanks that leave the matching feature out. */
  negation?: WordList;
  questionWords?: WordList;
  demonstratives?: WordList;
  possessives?: WordList;
  degreeWords?: WordList;
  articles?: WordList;
  /** The commonest first. */
  prepositions?: string[];
  /** An auxiliary with no meaning of its own, for questions and negations. */
  emptyAuxiliary?: WordList;
  /** Some verbs make their perfect with "be", and the others with "have". */
  hasTwoPerfects?: true;
  /** Names take endings as nouns do, so a name's form can be a mistake. */
  declinesNames?: true;
  /** Prefixes that leave their verb in a main clause. */
  separablePrefixes?: WordList;
  /** Only a command can do without a subject. */
  needsSubject?: true;
  /** The unstressed half of a two-part negation, such as French _ne_. */
  negativeParticles?: WordList;
  /** Pronouns that stand with the verb like an object, whatever their relation. */
  clitics?: WordList;
  /** Particles that treebanks file with the adpositions. */
  notAdpositions?: WordList;
  /** Says which neighbour a word cannot be parted from, if any. */
  leansOn?(word: Word, head: Word | undefined): 'previous' | 'next' | undefined;
  /** Restates a word that this language's treebanks annotate unlike all others. */
  restate?(word: Word, tree: Tree): Partial<Word> | undefined;
  /** Whether an auxiliary is one that other languages do without. */
  isEmptyHelper?(auxiliary: Word, verb: Word): boolean;
  /** Constructions whose other order is marked but correct, though the counts lean hard one way. */
  variableOrders?: ConstructionId[];
  /** In speech a statement can be asked as it stands, so its order is never flagged, whatever the rule for questions. */
  asksByVoice?: true;
  /** In a language of free order, the only constructions that can be wrong at all. */
  onlyFixed?: ConstructionId[];
  /** Whether a sentence is just as right with these two stretches the other way round, however rare that is in text. */
  allowsSwap?(first: Tree, second: Tree, before: Tree): boolean;
  /** Whether an adjective that mostly stands before its noun is right after it too, with another sense or stress. */
  mayFollowNoun?(adjective: Word, noun: Word): boolean;
  /** Whether a word is right as it is, though it does not agree with its cue in form. */
  agreesBySense?(word: Word, cue: Word, tree: Tree): boolean;
  /** Constructions that can be counted in its treebanks but mean nothing in the language. */
  lacks?: ConstructionId[];
  senses?: Senses;
  /** Present for the languages whose spelling Calque checks. */
  spelling?: Spelling;
  /** Present for the languages that Calque can read. */
  writing?: Writing;
}

/** The words that tell what a phrase means in its clause. */
export interface Senses {
  /** Nouns and adverbs. */
  time: WordList;
  /** Adpositions and adverbs. */
  place: WordList;
  recipient?: WordList;
  /** Auxiliaries that make a participle passive, where none of them also makes a perfect; and the adposition of its doer. */
  passive?: WordList;
  agent?: WordList;
}

/** How the language is typed in haste. */
export interface Spelling {
  /** Its words are wrong without their accents. */
  accents?: true;
  /** A capital may go without its accent. */
  bareCapitals?: true;
  /** Every noun has a capital, which then marks a name only after one of these titles. */
  nounCapitals?: { titles: WordList };
  /** Words are freely written together. */
  compounds?: true;
  /** Drops the letters that stand in for accents. */
  standIns?(word: string): string;
  /** Short forms that are no word of the language, or none that a learner would mean. */
  chat?: Map<string, string[]>;
}

/** What is left of word order in a language whose case endings say who does what. */
export const FREE_ORDER = {
  onlyFixed: [
    'adposition',
    'subordinator',
    'negation',
    'negation-and-auxiliary',
    'subordinate-negation',
    'relative-clause',
    'adjective',
    'possessor',
  ],
  variableOrders: ['adjective', 'possessor'],
} satisfies Partial<Language>;

/** Where an object pronoun goes wherever its verb does, and an indirect object that is a noun has a preposition. */
export const CLITIC_OBJECTS = { lacks: ['indirect-object', 'pronoun-and-adverb'] } satisfies Partial<Language>;

export interface Writing {
  /** No spaces between words: the pack's segmenter finds them. */
  unspaced?: true;
  /** Matches, with no width, wherever one written word divides into several. */
  divides?: RegExp;
  /** Pronouns that are written as part of the verb before them. */
  enclitics?: Enclitics;
  /** Treebanks list a verb and its attached pronouns as one token of several words. */
  groupsEnclitics?: true;
  /** Without their final stop. */
  abbreviations?: WordList;
  /** An adposition and an article, read as one word and taken apart only in CoNLL-U. */
  fusedArticles?: Map<string, string[]>;
  /** Those of them that a correction never makes, because the two words are as good. */
  optionalFusions?: WordList;
  /** The two words are wrong only where a list says so, though a correction writes them as one: "in dem Haus" points at the house. */
  allowsUnfused?: true;
  /** An adposition and a pronoun, read as one word. */
  fusedPronouns?: Map<string, string[]>;
  /** The stressed forms that learners give to a pronoun when they leave it after its verb. */
  stressedPronouns?: Map<string, string[]>;
  /** Whether a word other than a name has a capital in the middle of a sentence. */
  keepsCapital?(word: Word): boolean;
  /** Respells two words that have just become neighbours. */
  join?(junction: Junction): Joint | undefined;
}

export interface Enclitics {
  /** Captures the verb, then each pronoun, in a folded word. */
  pattern: RegExp;
  /** Verb forms that take pronouns, known by their ending alone. */
  host: RegExp;
  /** The verb that stands alone as this host does before a pronoun. */
  freeForms(host: string): string[];
}

/** A word with its spelling made plain. */
export type Neighbour = Word & { plain: string; position: number };

/** At either end of a sentence, the missing neighbour is an empty punctuation mark. */
export interface Junction {
  left: Neighbour;
  right: Neighbour;
  tree: Tree;
}

/** Plain spellings for the words at a junction; what is left out stays as it is, with a space between. */
export interface Joint {
  left?: string;
  right?: string;
  gap?: '';
}

/** Whether a pronoun directly follows the verb that it belongs to, or another of that verb's pronouns. */
export function followsItsVerb({ left, right, tree }: Junction): boolean {
  if (right.tag !== 'PRON') return false;
  if (left.tag === 'VERB') return right.head <= left.position && right.head !== ROOT;
  return left.tag === 'AUX'
    ? right.head === left.head
    : left.tag === 'PRON' && isAttached(left, tree) && left.head === right.head;
}

const isAttached = ({ gap, position }: Neighbour, tree: Tree) =>
  gap === '' && /\p{L}$/u.test(tree[position - 1]?.form ?? '');

/** The gender and number of the noun that a determiner or adjective belongs to. */
export const agreementOf = (word: Word, tree: Tree) => ({ ...word.features, ...tree[word.head]?.features });

/** Whether `left` is a verb that was typed with a pronoun attached. */
export const lostItsPronoun = ({ left, tree }: Junction) =>
  isVerbal(left) && tree.some(({ tag, start }) => tag === 'PRON' && start === left.end);
