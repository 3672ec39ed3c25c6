/** The standard forms that a typed word may stand for. */
import type { SpellingId } from '../topics.ts';
import type { Language, Spelling } from '../../languages/language.ts';
import type { LexiconEntry, Lexicon } from '../../languages/lexicon/lexicon.ts';
import { readEnclitics } from '../../text/enclitics.ts';
import { folded, isAllCapitals, isCapitalised, plain, withoutAccents } from '../../text/letters.ts';
import type { Token } from '../../text/token.ts';
import { slipsIn } from './slips.ts';
import type { Usage } from './usage.ts';

export interface Candidate {
  form: string;
  construction: SpellingId;
  /** That this form would be typed as the word was, accents aside. */
  chance: number;
  /** It is another tense of the same letters, which the words beside it can hardly tell: "hablo", "habló". */
  changesTense?: boolean;
}

export interface Options {
  /** Whether the word is one as it stands. */
  isWord: boolean;
  others: Candidate[];
}

const SHORTEST_SLIP = 4;
const SHORTEST_PART = 3;
const AS_TYPED: Options = { isWord: true, others: [] };

/** "œ" and "ß" have other standard spellings. */
const unligated = (word: string) => word.replaceAll('œ', 'oe').replaceAll('ß', 'ss');
const accentsIn = (word: string) => word.normalize('NFD').length - withoutAccents(word).length;

const isTensed = ({ features }: LexiconEntry) => features.VerbForm === 'Fin' && features.Mood !== 'Imp';
const isRare = ({ features, isMarked }: LexiconEntry) => isMarked ?? features.Mood === 'Sub';

/** Whether `typed` is `form` with some accents left off. */
const lacksAccents = (typed: string, form: string) =>
  Array.from(unligated(form)).every((letter, at) => [letter, withoutAccents(letter)].includes(unligated(typed)[at]));

const follows = (tokens: readonly Token[], position: number, ending: RegExp) =>
  tokens[position]?.gap === '' && ending.test(tokens[position - 1]?.form ?? '');
const isInAddress = (tokens: readonly Token[], position: number) => follows(tokens, position, /[/@#_.-]$/);

/** It is written as one with its neighbour, as a verb is with its pronouns. */
const isPart = (tokens: readonly Token[], position: number) =>
  follows(tokens, position, /\p{L}$/u) ||
  (follows(tokens, position + 1, /\p{L}$/u) && /^\p{L}/u.test(tokens[position + 1].form));

export class Candidates {
  readonly #language: Language;
  readonly #spelling: Spelling;
  readonly #lexicon: Lexicon;
  readonly #usage: () => Usage;

  constructor(language: Language, lexicon: Lexicon, usage: () => Usage) {
    this.#language = language;
    this.#spelling = language.spelling ?? {};
    this.#lexicon = lexicon;
    this.#usage = usage;
  }

  for(tokens: readonly Token[], position: number): Options {
    const { form } = tokens[position];
    const [typed, hasCapital] = [plain(form), isCapitalised(form)];
    // A capital that the place does not explain marks a name.
    const opens = () => tokens.slice(0, position).every((token) => !/[\p{L}\p{N}]/u.test(token.form));
    const titles = this.#spelling.nounCapitals?.titles;
    const before = tokens.slice(Math.max(0, position - 2), position).findLast((token) => token.form !== '.');
    const isName = hasCapital && (titles ? before && titles.has(before) : !opens());
    if (!/^\p{L}+$/u.test(typed) || isName || isAllCapitals(form) || isInAddress(tokens, position)) return AS_TYPED;

    const chat = (!hasCapital || opens()) && this.#spelling.chat?.get(typed)?.join(' ');
    if (chat) return { isWord: false, others: [{ form: chat, construction: 'chat-spelling', chance: 1 }] };
    if (isPart(tokens, position)) return AS_TYPED;
    const bare = new Set([typed, this.#spelling.standIns?.(typed) ?? typed]);
    const entries = [...bare].flatMap((letters) => this.#lexicon.alike(letters));
    if (entries.length > 0) return this.#spelling.accents ? this.#accented(typed, entries, hasCapital) : AS_TYPED;
    return hasCapital || this.#isPossible(typed) ? AS_TYPED : { isWord: false, others: this.#slips(typed) };
  }

  /** Accents are added or changed, but never taken away: whoever types one has a reason. */
  #accented(typed: string, entries: LexiconEntry[], hasCapital: boolean): Options {
    const written = (word: string) =>
      unligated(hasCapital && this.#spelling.bareCapitals ? withoutAccents(word[0]) + word.slice(1) : word);
    const { true: own = [], false: variants = [] } = Object.groupBy(entries, ({ form }) =>
      String(written(form) === written(typed)),
    );
    const possible = variants.filter(
      ({ form, tag }) =>
        tag !== 'PROPN' &&
        accentsIn(form) >= Math.max(1, accentsIn(typed)) &&
        (!hasCapital || lacksAccents(typed, form) || accentsIn(typed) === 0),
    );
    if (possible.length === 0) return AS_TYPED;

    const isWord = own.length > 0 || this.#usage().has(typed);
    const isVerb = own.some(isTensed);
    const fitting = possible.filter((entry) => !isWord || (!isRare(entry) && lacksAccents(typed, entry.form)));
    const others = Array.from(
      Map.groupBy(fitting, ({ form }) => form),
      ([form, readings]): Candidate => ({
        form,
        construction: 'accents',
        chance: 1,
        changesTense: isVerb && readings.every(isTensed),
      }),
    );
    return { isWord, others };
  }

  /** A word that the lexicon lacks may be too short to judge, in use all the same, or made of words that it has. */
  #isPossible(typed: string): boolean {
    const { enclitics } = this.#language.writing ?? {};
    const host = enclitics && readEnclitics(folded(typed), enclitics)?.host;
    if (typed.length < SHORTEST_SLIP || (host && this.#isListed(host)) || this.#usage().has(typed)) return true;
    for (let cut = SHORTEST_PART; this.#spelling.compounds && cut <= typed.length - SHORTEST_PART; cut++)
      if (this.#isListed(typed.slice(0, cut).replace(/(?<=....)s$/, '')) && this.#isListed(typed.slice(cut)))
        return true;
    return false;
  }

  #slips(typed: string): Candidate[] {
    const chances = new Map<string, number>();
    for (const { meant, chance } of slipsIn(folded(typed)))
      for (const form of this.#usage().accented(meant)) chances.set(form, (chances.get(form) ?? 0) + chance);
    return Array.from(chances, ([form, chance]) => ({ form, construction: 'typo', chance }));
  }

  #isListed(word: string): boolean {
    return this.#lexicon.alike(word).some(({ tag }) => tag !== 'PROPN');
  }
}
